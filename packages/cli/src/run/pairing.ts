import { memoised, numbering } from './memo.js';

/** How many unpaired candidates, nearest in order first, are weighed against one item. */
const CANDIDATES = 200;
/** Items that share less than this part of their words are different requests. */
const MIN_SIMILARITY = 0.4;

function similarity(first: Set<number>, second: Set<number>): number {
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  return shared / Math.max(first.size, second.size, 1);
}

/**
 * Pairs each item of `before` with the item of `after` that is the same request, whatever their order. `textsOf` gives
 * an item's parts. Equal items pair first, then those that differ only in order and in words that the other side never
 * uses (times and ids), and then the most alike.
 */
export function pairUp<Item>(before: Item[], after: Item[], textsOf: (item: Item) => string[]): Map<Item, Item> {
  const partners = new Map<Item, Item>();
  const taken = new Set<Item>();
  const open = (): [Item[], Item[]] => [
    before.filter((item) => !partners.has(item)),
    after.filter((item) => !taken.has(item)),
  ];
  const join = (first: Item, second: Item): void => {
    partners.set(first, second);
    taken.add(second);
  };

  function pairBy(keyOf: (item: Item) => string | Item): void {
    const [left, right] = open();
    const waiting = new Map<string | Item, Item[]>();
    for (const item of right.reverse()) {
      const key = keyOf(item);
      if (!waiting.get(key)?.push(item)) waiting.set(key, [item]);
    }
    for (const item of left) {
      const partner = waiting.get(keyOf(item))?.pop();
      if (partner) join(item, partner);
    }
  }

  const textNumber = numbering();
  pairBy((item) => textsOf(item).map(textNumber).join());
  if (open().some((side) => side.length === 0)) return partners;

  const wordNumber = numbering();
  const wordsIn = memoised((text) => text.split(/[\s",]+|\\n/).map(wordNumber));
  const [leftTexts = new Set<string>(), rightTexts = new Set<string>()] = open().map(
    (side) => new Set(side.flatMap(textsOf)),
  );
  // Most of a prompt is sent verbatim by both sides, and need not be split into words.
  const isShared = (text: string): boolean => leftTexts.has(text) && rightTexts.has(text);
  const [leftWords, rightWords] = [leftTexts, rightTexts].map((texts) => {
    const words = new Set<number>();
    for (const text of texts) if (!isShared(text)) for (const word of wordsIn(text)) words.add(word);
    return words;
  });
  const inBoth = (word: number): boolean => Boolean(leftWords?.has(word) && rightWords?.has(word));

  const steadyPart = memoised((text) => {
    if (isShared(text)) return { id: textNumber(text), share: 1 };
    const steady = wordsIn(text).filter(inBoth);
    // A sum of scrambled numbers stands for the words in any order.
    const id = steady.reduce((sum, word) => sum + Math.trunc(Math.sin(word + 1) * 2 ** 30), 0.5);
    return { id, share: steady.length / wordsIn(text).length };
  });
  pairBy((item) => {
    const texts = textsOf(item);
    const surplus = texts.reduce((sum, text) => sum + (steadyPart(text).share - MIN_SIMILARITY) * text.length, 0);
    // An item that is its own key pairs with nothing.
    return surplus < 0
      ? item
      : Float64Array.from(texts, (text) => steadyPart(text).id)
          .sort()
          .join();
  });

  const [left, right] = open();
  const sets = new Map([...left, ...right].map((item) => [item, new Set(textsOf(item).flatMap(wordsIn))]));
  const endOf = (item: Item): number => steadyPart(textsOf(item).at(-1) ?? '').id;
  const scored = left.flatMap((first, index) => {
    const start = Math.max(0, Math.min(index - CANDIDATES / 2, right.length - CANDIDATES));
    return right.slice(start, start + CANDIDATES).map((second, offset) => ({
      first,
      second,
      score: similarity(sets.get(first) ?? new Set(), sets.get(second) ?? new Set()),
      misfit: Math.abs(textsOf(first).length - textsOf(second).length),
      sameEnd: Number(endOf(first) === endOf(second)),
      distance: Math.abs(start + offset - index),
    }));
  });
  scored.sort((a, b) => a.misfit - b.misfit || b.sameEnd - a.sameEnd || b.score - a.score || a.distance - b.distance);
  for (const { first, second, score } of scored) {
    if (score >= MIN_SIMILARITY && !partners.has(first) && !taken.has(second)) join(first, second);
  }
  return partners;
}
