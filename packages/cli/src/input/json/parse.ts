import { asSent } from '@prefixlint/core';
import {
  eachElement,
  eachMember,
  MAX_DEPTH,
  OPEN_ARRAY,
  OPEN_OBJECT,
  QUOTE,
  readScalar,
  skipValue,
  tooDeep,
} from './scan.js';

export function setMember(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key === '__proto__')
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  else object[key] = value;
}

/**
 * The slow, exact parser. It names the place of any fault, and records in `asSent` the text of each object and array
 * with keys and numbers as they were written.
 */
export function parseExactly(bytes: Buffer, start: number, depth = 0): { value: unknown; text: string; end: number } {
  const first = bytes[start];
  if (first !== OPEN_OBJECT && first !== OPEN_ARRAY) {
    const end = skipValue(bytes, start);
    const value = readScalar(bytes, start, end);
    return { value, text: first === QUOTE ? JSON.stringify(value) : bytes.toString('latin1', start, end), end };
  }
  if (depth >= MAX_DEPTH) throw tooDeep(start);
  const list: unknown[] = [];
  const object: Record<string, unknown> = {};
  let inner = '';
  const read = (at: number, key?: string): number => {
    const item = parseExactly(bytes, at, depth + 1);
    if (key === undefined) list.push(item.value);
    else setMember(object, key, item.value);
    inner += `${inner && ','}${key === undefined ? '' : `${JSON.stringify(key)}:`}${item.text}`;
    return item.end;
  };
  const end =
    first === OPEN_ARRAY
      ? eachElement(bytes, start, (at) => read(at))
      : eachMember(bytes, start, (key, at) => read(at, key));
  const [value, text] = first === OPEN_ARRAY ? [list, `[${inner}]`] : [object, `{${inner}}`];
  asSent.set(value, text);
  return { value, text, end };
}
