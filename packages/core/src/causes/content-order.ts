import type { Explain } from './cause.js';

export interface WordHashes {
  /** The same for the same words in any order. */
  set: number;
  sequence: number;
}

export const isWordChar = (code: number): boolean =>
  (code >= 97 && code <= 122) ||
  (code >= 65 && code <= 90) ||
  (code >= 48 && code <= 57) ||
  (code >= 0xc0 && (code < 0x2000 || code > 0x303f));

/** Hashes the words of a stretch of text, without its punctuation and spacing, which move when a list is reordered. */
export function hashWords(text: string, start: number, end: number): WordHashes {
  let set = 0;
  let sequence = 0;
  let word = 0;
  for (let index = start; index <= end; index++) {
    const code = index < end ? text.charCodeAt(index) : 0;
    if (isWordChar(code)) word = Math.imul(word ^ code, 0x01000193) + 1;
    else if (word !== 0) {
      word = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
      set = (set + (word ^ (word >>> 13))) | 0;
      sequence = (Math.imul(sequence, 31) + word) | 0;
      word = 0;
    }
  }
  return { set, sequence };
}

export const explain: Explain = ({ level, variant }) => ({
  message: 'the cache ends where the same content was reordered',
  fix:
    variant === 'results'
      ? 'put parallel tool results in the order of their calls before they are first sent, and store them in that order'
      : level === 'messages'
        ? 'store the turns with their position, and replay them in the order in which they were sent'
        : 'sort these items by a fixed key before they are written into the prompt',
});
