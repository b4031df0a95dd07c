import type { TokenFamily } from '../models/model.js';
import { TEXT_WEIGHTS, type TextWeights } from './weights.js';

// The estimate is a state machine over the classes of UTF-8 bytes, so that a text costs one table look-up a byte.
type ByteClass = 'small' | 'capital' | 'digit' | 'punctuation' | 'newline' | 'blank' | 'alphabet' | 'other' | 'inner';

/** Ranges of bytes. A later one overrides an earlier one. */
const RANGES: [ByteClass, from: number, to: number][] = [
  ['blank', 0, 0x21],
  ['newline', 0x0a, 0x0b],
  ['punctuation', 0x21, 0x80],
  ['digit', 0x30, 0x3a],
  ['capital', 0x41, 0x5b],
  ['small', 0x61, 0x7b],
  ['inner', 0x80, 0xc0],
  ['alphabet', 0xc0, 0xe0],
  ['other', 0xe0, 0x100],
];
/** Fills the last words of a text, and counts for nothing. */
const PADDING = 0x80;

// A state that counts a run is followed by one state for each further length.
const START = 0;
const IN_WORD = 1;
const IN_CAPITALS = 7;
const IN_DIGITS = 13;
const IN_PUNCTUATION = 16;
const AFTER_BLANK = 17;
const IN_GAP = 18;
const STATES = 19;
const FREE_LETTERS = 6;

/** Accented Latin, Greek, Cyrillic, Hebrew and Arabic, whose words are not split into letters. Assumed, not fitted. */
const ALPHABET_WEIGHT = 0.45;

function transition(state: number, char: ByteClass, weights: TextWeights): [next: number, tokens: number] {
  const within = (first: number, length: number): boolean => state >= first && state < first + length;
  const nextLetter = (first: number): [number, number] =>
    state === first + FREE_LETTERS - 1 ? [state, weights.longLetter] : [state + 1, 0];
  switch (char) {
    case 'small':
      if (within(IN_WORD, FREE_LETTERS)) return nextLetter(IN_WORD);
      if (within(IN_CAPITALS, FREE_LETTERS)) return [IN_WORD + 1, state === IN_CAPITALS ? 0 : weights.piece];
      return [IN_WORD, weights.piece];
    case 'capital':
      return within(IN_CAPITALS, FREE_LETTERS) ? nextLetter(IN_CAPITALS) : [IN_CAPITALS, weights.piece];
    case 'digit':
      return within(IN_DIGITS, weights.digitsPerGroup - 1) ? [state + 1, 0] : [IN_DIGITS, weights.digitGroup];
    case 'punctuation':
      return [IN_PUNCTUATION, state === IN_PUNCTUATION ? weights.morePunctuation : weights.punctuation];
    case 'newline':
      return [IN_GAP, state === IN_GAP ? 0 : weights.gap];
    case 'blank':
      if (state === IN_GAP) return [IN_GAP, 0];
      return state === AFTER_BLANK ? [IN_GAP, weights.gap] : [AFTER_BLANK, 0];
    case 'alphabet':
      return [within(IN_WORD, FREE_LETTERS) ? state : START, ALPHABET_WEIGHT];
    case 'other':
      return [START, 1];
    case 'inner':
      return [state, 0];
  }
}

/** The encoder writes every lone surrogate as U+FFFD, whose first byte sets this bit. */
const MAYBE_REPLACED = 1;

const tables = new Map<TokenFamily, Int32Array>();

/** A cell holds hundredths of a token from bit 13 up, and below that the row of the next state. */
function tableOf(family: TokenFamily): Int32Array {
  let table = tables.get(family);
  if (table) return table;
  table = new Int32Array(STATES << 8);
  for (let state = 0; state < STATES; state++) {
    for (const [char, from, to] of RANGES) {
      const [next, tokens] = transition(state, char, TEXT_WEIGHTS[family]);
      table.fill((Math.round(tokens * 100) << 13) | (next << 8), (state << 8) + from, (state << 8) + to);
    }
  }
  for (let state = 0; state < STATES; state++) (table[(state << 8) | 0xef] as number) |= MAYBE_REPLACED;
  tables.set(family, table);
  return table;
}

export interface Scan {
  tokens: number;
  /** 53 bits that stand for the text. */
  hash: number;
}

const ROW = 0x1f00;
// Short stretches let the engine optimise the loop early, and keep its sums in 32 bits.
const STRETCH_CHARS = 4096;
const encoder = new TextEncoder();
const bytes = new Uint8Array(3 * STRETCH_CHARS + 8);
const words = new Int32Array(bytes.buffer);
/** The two halves of the hash, carried from one stretch to the next. */
const halves = new Int32Array(2);
let flags = 0;

/** Returns hundredths of a token. Each look-up waits for the one before, so two halves are read side by side. */
function scanStretch(half: number, table: Int32Array): number {
  let low = halves[0] ?? 0;
  let high = halves[1] ?? 0;
  let first = START << 8;
  // The second half goes on from the byte before it, so that a word that is cut there counts once.
  let second = (table[bytes[half * 4 - 1] ?? 0] ?? 0) & ROW;
  let hundredths = 0;
  let seen = 0;
  for (let index = 0; index < half; index++) {
    const one = words[index] ?? 0;
    const two = words[index + half] ?? 0;
    for (let shift = 0; shift < 32; shift += 8) {
      first = table[(first & ROW) | ((one >> shift) & 255)] as number;
      second = table[(second & ROW) | ((two >> shift) & 255)] as number;
      seen |= first | second;
      hundredths = (hundredths + (first >> 13) + (second >> 13)) | 0;
    }
    low = (Math.imul(((low << 15) | (low >>> 17)) ^ one, 0x9e3779b1) + two) | 0;
    high = (Math.imul(((high << 13) | (high >>> 19)) ^ two, 0x85ebca6b) + low) | 0;
  }
  flags |= seen;
  halves[0] = low;
  halves[1] = high;
  return hundredths;
}

const join = (low: number, high: number): number => (high >>> 0) * 2 ** 21 + (low >>> 11);

/** Estimates and hashes a text in one pass, since reading it is most of the cost of either. */
export function scan(text: string, family: TokenFamily): Scan {
  const table = tableOf(family);
  let hundredths = 0;
  halves[0] = halves[1] = text.length;
  flags = 0;
  for (let start = 0; start < text.length;) {
    // A stretch never ends between the halves of a surrogate pair.
    let end = Math.min(text.length, start + STRETCH_CHARS);
    if (end < text.length && (text.charCodeAt(end) & 0xfc00) === 0xdc00) end--;
    let length = encoder.encodeInto(text.slice(start, end), bytes).written;
    while (length & 7) bytes[length++] = PADDING;
    hundredths += scanStretch(length >> 3, table);
    start = end;
  }
  for (const [lone] of flags & MAYBE_REPLACED ? text.matchAll(/\p{Cs}/gu) : [])
    halves[0] = Math.imul(halves[0], 31) + lone.charCodeAt(0);
  const low = halves[0] ^ (halves[0] >>> 15);
  return { tokens: hundredths / 100, hash: join(Math.imul(low, 0xc2b2ae35), halves[1] ^ (low << 7)) };
}

export const hashText = (text: string): number => scan(text, 'gpt-4o').hash;

/** A hash cut to what engines keep as a small integer, which makes a far quicker key of a map. */
export const smallKey = (hash: number): number => hash & 0x3fffffff;

/** The hash of one thing followed by another. */
export function chain(first: number, second: number): number {
  let low = Math.imul(first | 0, 0x9e3779b1) ^ (second | 0);
  let high = Math.imul((first / 2 ** 32) | 0, 0x85ebca6b) + Math.imul((second / 2 ** 32) | 0, 0x27d4eb2f);
  low = Math.imul(low ^ (low >>> 15), 0xc2b2ae35) + high;
  high = Math.imul(high ^ (low >>> 13) ^ (low << 19), 0x165667b1);
  return join(Math.imul(low ^ (low >>> 16), 0x9e3779b1), high ^ (high >>> 15));
}

/** An offline estimate of the tokens in a text. */
export const estimateTokens = (text: string, family: TokenFamily): number => Math.round(scan(text, family).tokens);
