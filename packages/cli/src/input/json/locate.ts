import { pointerKeys } from '@prefixlint/core';
import { BACKSLASH, eachElement, eachMember, OPEN_ARRAY, OPEN_OBJECT, QUOTE, skipSpace, skipValue } from './scan.js';

/** Ends a walk early. */
const FOUND = new Error('found');

function child(bytes: Buffer, start: number, step: string): number | undefined {
  let found: number | undefined;
  const visit = (key: string, at: number): number => {
    if (key !== step) return skipValue(bytes, at);
    found = at;
    throw FOUND;
  };
  try {
    if (bytes[start] === OPEN_OBJECT) eachMember(bytes, start, visit);
    else if (bytes[start] === OPEN_ARRAY) eachElement(bytes, start, (at, index) => visit(String(index), at));
  } catch (error) {
    if (error !== FOUND) throw error;
  }
  return found;
}

/** The byte at which a UTF-16 unit of a string's decoded text is written. */
function inString(bytes: Buffer, quote: number, unit: number): number {
  let at = quote + 1;
  for (let passed = 0; passed < unit && at < bytes.length && bytes[at] !== QUOTE; passed++) {
    const byte = bytes[at] ?? 0;
    if (byte === BACKSLASH) at += bytes[at + 1] === 0x75 ? 6 : 2;
    else at += byte < 0x80 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
    if (byte >= 0xf0) passed++;
  }
  return at;
}

/** The byte offset of a pointer's value in valid JSON, or of its nearest ancestor that exists. */
export function locate(bytes: Buffer, pointer: string, unit?: number): number {
  let at = skipSpace(bytes, 0);
  for (const step of pointerKeys(pointer)) {
    const inner = child(bytes, at, step);
    if (inner === undefined) return at;
    at = inner;
  }
  return unit !== undefined && bytes[at] === QUOTE ? inString(bytes, at, unit) : at;
}
