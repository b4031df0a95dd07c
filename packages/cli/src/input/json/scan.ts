import { InputError } from '@prefixlint/core';

export const MAX_DEPTH = 256;

export const QUOTE = 0x22;
export const BACKSLASH = 0x5c;
export const OPEN_OBJECT = 0x7b;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_OBJECT = 0x7d;
export const CLOSE_ARRAY = 0x5d;
export const COMMA = 0x2c;
export const COLON = 0x3a;

/** Broken JSON, with the byte at which it breaks. */
export class JsonError extends InputError {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function unexpected(bytes: Buffer, at: number, wanted: string): JsonError {
  if (at >= bytes.length) return new JsonError('the JSON is cut off', bytes.length);
  return new JsonError(`invalid JSON: ${bytes[at] === 0x2f ? 'comments are not allowed' : `expected ${wanted}`}`, at);
}

export const tooDeep = (at: number): JsonError =>
  new JsonError(`the JSON is nested more than ${MAX_DEPTH} levels deep`, at);

const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
const isSpace = (byte = 0): boolean => byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;

export function skipSpace(bytes: Buffer, at: number): number {
  while (at < bytes.length && isSpace(bytes[at])) at++;
  return at;
}

// A native search pays off only on long stretches without a quote.
const NEAR = 32;

function skipString(bytes: Buffer, start: number): number {
  for (let at = start + 1; at < bytes.length;) {
    for (const near = Math.min(bytes.length, at + NEAR); at < near; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) return at + 1;
      if (byte === BACKSLASH) at++;
    }
    const quote = bytes.indexOf(QUOTE, at);
    if (quote < 0) break;
    let escapes = quote;
    while (bytes[escapes - 1] === BACKSLASH) escapes--;
    if ((quote - escapes) % 2 === 0) return quote + 1;
    at = quote + 1;
  }
  throw unexpected(bytes, bytes.length, 'a quote');
}

function skipLiteral(bytes: Buffer, at: number): number {
  for (; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === COMMA || byte === CLOSE_OBJECT || byte === CLOSE_ARRAY || isSpace(byte)) break;
  }
  return at;
}

/** Set by `skipValue`: whether `JSON.parse` would move a key or respell a number in that value. */
export const lastValue = { alteredByParsing: false };

/** Returns the end of the value that starts at `start`. It checks nesting, and leaves the grammar to the parser. */
export function skipValue(bytes: Buffer, start: number, depth = 0): number {
  lastValue.alteredByParsing = false;
  if (bytes[start] === QUOTE) return skipString(bytes, start);
  if (bytes[start] !== OPEN_OBJECT && bytes[start] !== OPEN_ARRAY) return skipLiteral(bytes, start);
  let open = 0;
  for (let at = start; at < bytes.length;) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      const numeric = isDigit(bytes[at + 1]);
      at = skipString(bytes, at);
      if (numeric && bytes[skipSpace(bytes, at)] === COLON) lastValue.alteredByParsing = true;
    } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (depth + ++open > MAX_DEPTH) throw tooDeep(at);
      at++;
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
      at++;
      if (--open === 0) return at;
    } else if (isDigit(byte)) {
      const end = skipLiteral(bytes, at);
      const literal = end - at > 2 ? bytes.toString('latin1', at, end) : '0';
      if (String(Number(literal)) !== literal) lastValue.alteredByParsing = true;
      at = end;
    } else at++;
  }
  throw unexpected(bytes, bytes.length, 'the end of the value');
}

function eachItem(bytes: Buffer, start: number, close: number, visit: (at: number, index: number) => number): number {
  let at = skipSpace(bytes, start + 1);
  if (bytes[at] === close) return at + 1;
  for (let index = 0; ; index++) {
    at = skipSpace(bytes, visit(at, index));
    if (bytes[at] === close) return at + 1;
    if (bytes[at] !== COMMA) throw unexpected(bytes, at, `"," or "${String.fromCharCode(close)}"`);
    const comma = at;
    at = skipSpace(bytes, at + 1);
    if (bytes[at] === close) throw new JsonError('invalid JSON: a trailing comma is not allowed', comma);
  }
}

/** Walks the array at `start`. `visit` returns the end of its element, and this returns the end of the array. */
export function eachElement(bytes: Buffer, start: number, visit: (at: number, index: number) => number): number {
  return eachItem(bytes, start, CLOSE_ARRAY, visit);
}

/** Parses a string, number or keyword. */
export function readScalar(bytes: Buffer, start: number, end: number): unknown {
  try {
    return JSON.parse(bytes.toString('utf8', start, end));
  } catch {
    if (bytes[start] !== QUOTE) throw unexpected(bytes, end === bytes.length ? end : start, 'a value');
    throw new JsonError('invalid JSON: this string holds a raw line break, a control character or a bad escape', start);
  }
}

/** Walks the object at `start`, like `eachElement`. */
export function eachMember(bytes: Buffer, start: number, visit: (key: string, at: number) => number): number {
  return eachItem(bytes, start, CLOSE_OBJECT, (at) => {
    if (bytes[at] !== QUOTE) throw unexpected(bytes, at, 'a key in double quotes');
    const end = skipString(bytes, at);
    const colon = skipSpace(bytes, end);
    if (bytes[colon] !== COLON) throw unexpected(bytes, colon, '":"');
    return visit(readScalar(bytes, at, end) as string, skipSpace(bytes, colon + 1));
  });
}
