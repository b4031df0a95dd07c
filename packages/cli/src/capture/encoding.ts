import zlib from 'node:zlib';
import { InputError } from '@prefixlint/core';

/** Larger bodies are not analysed. The providers refuse them too. */
export const MAX_BODY_BYTES = 128 * 1024 * 1024;

type Decoder = (bytes: Uint8Array, options: { maxOutputLength: number }) => Buffer;

const DECODERS = new Map<string, Decoder | undefined>([
  ['gzip', zlib.unzipSync],
  ['deflate', zlib.unzipSync],
  ['br', zlib.brotliDecompressSync],
  ['zstd', Reflect.get(zlib, 'zstdDecompressSync') as Decoder | undefined],
]);

/** A body without its `content-encoding`. */
export function decompress(bytes: Buffer, encoding = 'identity'): Buffer {
  if (encoding === 'identity') return bytes;
  const decode = DECODERS.get(encoding.toLowerCase());
  if (!decode) throw new InputError(`this version of Node cannot read the content encoding "${encoding}"`);
  return decode(bytes, { maxOutputLength: MAX_BODY_BYTES });
}
