import type { ElementReader } from '../apis/api.js';
import { Generations } from '../generations.js';
import type { TokenFamily } from '../models/model.js';
import { measure } from '../tokens/block.js';
import type { Block } from './prompt.js';

interface Rendered {
  element: unknown;
  read: ElementReader;
  family: TokenFamily;
  blocks: Block[];
  /** What was asked for after it last time. Checking that is much quicker than a look-up. */
  next: Rendered | undefined;
}

const SAME_LENGTH_KEPT = 4;
/** What a part costs in memory beside its text. */
const CHARS_PER_PART = 150;

/** Renders and measures each tool or message once, however many requests repeat it. */
export class BlockMemo {
  readonly #objects = new Generations<unknown, Rendered>();
  // Keyed by length: engines hash long strings by their length alone, so a map of them would degrade to a list.
  readonly #strings = new Generations<number, Rendered[]>();

  readonly #linked: Rendered[] = [];
  #last: Rendered | undefined;

  /** The size of all that was rendered afresh, which is what this and retained prompts can hold. */
  freshChars = 0;

  /** Forgets what was not used since the call before. */
  age(): void {
    // Links would keep what they lead to from being looked up, and alive.
    for (const rendered of this.#linked.splice(0)) rendered.next = undefined;
    this.#objects.age();
    this.#strings.age();
  }

  blocksOf(element: unknown, read: ElementReader, family: TokenFamily): Block[] {
    const last = this.#last;
    const guess = last?.next;
    let known = guess && guess.element === element ? guess : this.#find(element);
    if (known?.read !== read || known.family !== family) known = this.#render(element, read, family);
    if (last && known !== guess) {
      if (!guess) this.#linked.push(last);
      last.next = known;
    }
    this.#last = known;
    return known.blocks;
  }

  #find(element: unknown): Rendered | undefined {
    return typeof element === 'string'
      ? this.#strings.get(element.length)?.find((other) => other.element === element)
      : this.#objects.get(element);
  }

  #render(element: unknown, read: ElementReader, family: TokenFamily): Rendered {
    const blocks: Block[] = [];
    for (const spec of read(element)) {
      blocks.push(measure(spec, family));
      for (const { text } of spec.parts) this.freshChars += text.length + CHARS_PER_PART;
    }
    const rendered = { element, read, family, blocks, next: undefined };
    if (typeof element !== 'string') this.#objects.set(element, rendered);
    else
      this.#strings.set(element.length, [
        rendered,
        ...(this.#strings.get(element.length) ?? []).slice(0, SAME_LENGTH_KEPT - 1),
      ]);
    return rendered;
  }
}
