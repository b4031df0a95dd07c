/** A binary min-heap. */
export class Heap<Item> {
  readonly #items: Item[] = [];

  constructor(private readonly precedes: (a: Item, b: Item) => boolean) {}

  push(item: Item): void {
    const items = this.#items;
    let at = items.length;
    for (; at > 0 && this.precedes(item, items[(at - 1) >> 1] as Item); at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1] as Item;
    }
    items[at] = item;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const [first] = items;
    const item = items.pop();
    if (item === undefined || items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.precedes(items[child + 1] as Item, items[child] as Item)) child++;
      if (!this.precedes(items[child] as Item, item)) break;
      items[at] = items[child] as Item;
    }
    items[at] = item;
    return first;
  }
}
