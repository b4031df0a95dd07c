import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '@prefixlint/core';

/** The encoding that a file's byte order mark names, if it starts with one. */
export const encodingOf = (bytes: Uint8Array): string | null => getBOMEncoding(bytes);

/** A whole file's bytes as UTF-8 with no byte order mark. */
export function toUtf8(bytes: Buffer): Buffer {
  const encoding = encodingOf(bytes);
  const utf8 = encoding ? Buffer.from(new TextDecoder(encoding).decode(bytes)) : bytes;
  if (!isUtf8(utf8) || utf8.subarray(0, 64).includes(0))
    throw new InputError('this is not UTF-8 text. Save it as UTF-8.');
  return utf8;
}

/** The line and column, from 1, of a byte in UTF-8 text. */
export function placeOf(bytes: Buffer, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let at = bytes.indexOf(10); at >= 0 && at < offset; at = bytes.indexOf(10, lineStart)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: bytes.toString('utf8', lineStart, offset).length + 1 };
}
