import { createReadStream, readFileSync, statSync } from 'node:fs';
import { InputError } from '@prefixlint/core';
import { JsonError } from './json/scan.js';
import { placeOf, toUtf8 } from './text.js';

const LARGEST_FILE_MB = 256;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission to read it was denied',
};

export const displayName = (path: string): string => (path === '-' ? '<stdin>' : path);

function refuseLarge(size: number): void {
  if (size > LARGEST_FILE_MB << 20) throw new InputError(`the file is larger than the limit of ${LARGEST_FILE_MB} MB`);
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    refuseLarge((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Puts the file, and the place in it where that is known, ahead of an error's message. */
export function inFile(
  error: unknown,
  name: string,
  bytes?: Buffer,
  offset = error instanceof JsonError ? error.offset : undefined,
): unknown {
  const reason = error instanceof InputError ? error.message : REASONS[(error as NodeJS.ErrnoException).code ?? ''];
  if (reason === undefined) return error;
  const place = bytes && offset !== undefined ? placeOf(bytes, offset) : undefined;
  const pointer = error instanceof InputError && error.path ? ` at ${error.path}` : '';
  return new InputError(`${name}${place ? `:${place.line}:${place.column}` : ''}: ${reason}${pointer}`);
}

/** A whole file, or standard input for `-`, as UTF-8. */
export async function readWhole(path: string): Promise<Buffer> {
  try {
    if (path === '-') return toUtf8(await readStream(process.stdin));
    const stats = statSync(path);
    refuseLarge(stats.size);
    return toUtf8(stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path)));
  } catch (error) {
    throw inFile(error, displayName(path));
  }
}
