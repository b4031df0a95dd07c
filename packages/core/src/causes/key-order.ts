import stableStringify from 'fast-json-stable-stringify';
import type { Explain } from './cause.js';

/** Whether two JSON values differ in nothing but the order of their keys. */
export const sameButForKeyOrder = (before: unknown, after: unknown): boolean =>
  stableStringify(before) === stableStringify(after);

/** Whether a position in a text lies in a quoted key. */
export const isInKey = (text: string, at: number): boolean =>
  /[{,]\s{0,40}\\?["'][^"'\n]{0,60}$/.test(text.slice(Math.max(0, at - 100), at)) &&
  /^[^"'\n]{0,60}["']\s?:/.test(text.slice(at, at + 64));

export const explain: Explain = ({ level, variant }) => {
  if (variant === 'unsorted') {
    return {
      message: 'these JSON keys are not sorted, so the cache depends on the order in which they were set',
      fix: 'if the keys come from a map, a database or concurrent work, write them with a stable stringify',
    };
  }
  const fixes = {
    tools: 'build the schema once and reuse it, or keep its keys in one fixed order',
    system: 'write this JSON with a stable stringify, such as fast-json-stable-stringify',
    messages: 'store the turn as the text that was sent: jsonb columns and DynamoDB maps reorder keys',
  };
  return { message: 'the cache ends where the keys of the same JSON were reordered', fix: fixes[level ?? 'system'] };
};
