import type { TokenFamily } from '../models/model.js';
import { TEXT_WEIGHTS, type TextWeights } from './weights.js';

// The estimate is a state machine over character classes, so that a text costs one table look-up a character.
const CLASSES = ['small', 'capital', 'digit', 'punctuation', 'newline', 'blank', 'alphabet', 'other'] as const;
type CharClass = (typeof CLASSES)[number];
const ALPHABET = CLASSES.indexOf('alphabet');
const OTHER = CLASSES.indexOf('other');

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

const ASCII_CLASS = Uint8Array.from({ length: 128 }, (_, code) => {
  if (code >= 97 && code <= 122) return CLASSES.indexOf('small');
  if (code >= 65 && code <= 90) return CLASSES.indexOf('capital');
  if (code >= 48 && code <= 57) return CLASSES.indexOf('digit');
  return CLASSES.indexOf(code === 10 ? 'newline' : code <= 32 ? 'blank' : 'punctuation');
});

function transition(state: number, char: CharClass, weights: TextWeights): [next: number, tokens: number] {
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
  }
}

const tables = new Map<TokenFamily, Uint16Array>();

/** A cell holds hundredths of a token above its low five bits, and the next state in them. */
function tableOf(family: TokenFamily): Uint16Array {
  let table = tables.get(family);
  if (!table) {
    table = Uint16Array.from({ length: STATES * 8 }, (_, cell) => {
      const [next, tokens] = transition(cell >> 3, CLASSES[cell & 7] ?? 'other', TEXT_WEIGHTS[family]);
      return (Math.round(tokens * 100) << 5) | next;
    });
    tables.set(family, table);
  }
  return table;
}

export interface Scan {
  tokens: number;
  /** 53 bits that stand for the text. */
  hash: number;
}

// State, token hundredths and the hash's two halves, carried from one stretch to the next.
const carry = new Int32Array(4);
// Short stretches let the engine optimise the loop early and keep its sums in 32 bits.
const STRETCH = 4096;

function scanStretch(text: string, start: number, end: number, table: Uint16Array): void {
  let state = carry[0] ?? 0;
  let low = carry[2] ?? 0;
  let high = carry[3] ?? 0;
  let hundredths = 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    const cell = table[(state << 3) | (code < 128 ? (ASCII_CLASS[code] ?? 0) : code < 0x800 ? ALPHABET : OTHER)] ?? 0;
    state = cell & 31;
    hundredths += cell >> 5;
    low = Math.imul(low ^ code, 0x9e3779b1);
    high = Math.imul(((high << 13) | (high >>> 19)) ^ code, 0x85ebca6b);
  }
  carry[0] = state;
  carry[1] = hundredths;
  carry[2] = low;
  carry[3] = high;
}

const join = (low: number, high: number): number => (high >>> 0) * 2 ** 21 + (low >>> 11);

/** Estimates and hashes a text in one pass, since reading it is most of the cost of either. */
export function scan(text: string, family: TokenFamily): Scan {
  const table = tableOf(family);
  let hundredths = 0;
  carry[0] = START;
  carry[2] = carry[3] = text.length;
  for (let start = 0; start < text.length; start += STRETCH) {
    scanStretch(text, start, Math.min(text.length, start + STRETCH), table);
    hundredths += carry[1] ?? 0;
  }
  return { tokens: hundredths / 100, hash: join(carry[2], carry[3]) };
}

export const hashText = (text: string): number => scan(text, 'gpt-4o').hash;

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
