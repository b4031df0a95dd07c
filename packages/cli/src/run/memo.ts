export function memoised<Value>(compute: (text: string, count: number) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (!known.has(text)) known.set(text, compute(text, known.size));
    return known.get(text) as Value;
  };
}

/** Gives each distinct text a number, so that long texts make short keys. */
export const numbering = (): ((text: string) => number) => memoised((_, count) => count);

/** Returns a test that passes each list of texts once. */
export function onceEach(): (texts: string[]) => boolean {
  const numberOf = numbering();
  const seen = new Set<string>();
  return (texts) => seen.size < seen.add(texts.map(numberOf).join()).size;
}
