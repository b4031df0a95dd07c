import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { InputError } from '@prefixlint/core';
import { encodingOf } from '../text.js';
import type { LogFile } from './files.js';

type Chunks = AsyncGenerator<Buffer, void>;

export interface ChunkOptions {
  /** The buffer for the next read. Files share it, so a chunk is valid only until any file is read again. */
  buffer: () => Buffer;
  /** Told of the bytes taken from the file, before decompression. */
  advance: (bytes: number) => void;
}

export interface Content {
  /** The first bytes, which `chunks` gives again. */
  head: Buffer;
  chunks: Chunks;
  /** An offset in the chunks is the same offset in the file. */
  seekable: boolean;
}

const HEAD_BYTES = 2048;
/** Compressed input is taken in smaller steps, so that a step's output is about one chunk. */
const USUAL_COMPRESSION = 8;

/** Holds no descriptor between reads, so that any number of files can be merged. */
export function readAt(path: string, position: number, buffer: Buffer): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position));
  } finally {
    closeSync(descriptor);
  }
}

async function* storedChunks({ path, size }: LogFile, { buffer, advance }: ChunkOptions): Chunks {
  if (size === undefined) {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      advance(chunk.length);
      yield chunk;
    }
    return;
  }
  for (let position = 0; position < size;) {
    const chunk = readAt(path, position, buffer());
    if (chunk.length === 0) throw new InputError('the file shrank while it was read');
    position += chunk.length;
    advance(chunk.length);
    yield chunk;
  }
}

async function peek(rest: Chunks): Promise<{ head: Buffer; chunks: Chunks }> {
  let head = Buffer.alloc(0);
  let failure: Error | undefined;
  try {
    while (head.length < HEAD_BYTES) {
      const { done, value } = await rest.next();
      if (done) break;
      head = Buffer.concat([head, value]);
    }
  } catch (error) {
    failure = error as Error;
  }
  async function* chunks(): Chunks {
    try {
      yield head;
      if (failure) throw failure;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head: head.subarray(0, HEAD_BYTES), chunks: chunks() };
}

/** Driven by hand because a piped stream discards its buffered output when it meets a cut-off end. */
async function* gunzipped(source: Chunks, chunkSize: number): Chunks {
  const gunzip = (await import('node:zlib')).createGunzip({ chunkSize });
  const output: Buffer[] = [];
  let settle: (error?: Error | null) => void;
  gunzip.on('data', (chunk: Buffer) => output.push(chunk));
  gunzip.on('error', (error) => {
    settle(error);
  });
  const inflate = (input?: Buffer): Promise<Error | null | undefined> =>
    new Promise((resolve) => {
      settle = resolve;
      if (input) gunzip.write(input, resolve);
      else if (gunzip.readableEnded) resolve(null);
      else gunzip.end().once('end', resolve);
    });

  try {
    let error;
    reading: for await (const shared of source) {
      const input = Buffer.from(shared);
      const step = Math.ceil(chunkSize / USUAL_COMPRESSION);
      for (let start = 0; start < input.length; start += step) {
        // The next step inflates on another thread while this one's output is parsed.
        const ready = output.splice(0);
        const inflating = inflate(input.subarray(start, start + step));
        yield* ready;
        if ((error = await inflating)) break reading;
      }
    }
    error ??= await inflate();
    yield* output.splice(0);
    if (error) throw new InputError('the gzip data is cut off or damaged from here on');
  } finally {
    gunzip.destroy();
  }
}

async function* transcoded(source: Chunks, encoding: string): Chunks {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of source) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** A file's text as UTF-8 chunks, whether it is stored plain, gzipped or as UTF-16. */
export async function openContent(file: LogFile, options: ChunkOptions): Promise<Content> {
  const stored = await peek(storedChunks(file, options));
  const gzipped = stored.head.toString('hex', 0, 2) === '1f8b';
  const plain = gzipped ? await peek(gunzipped(stored.chunks, options.buffer().length)) : stored;
  const encoding = encodingOf(plain.head);
  const text = encoding?.startsWith('utf-16') ? await peek(transcoded(plain.chunks, encoding)) : plain;
  return { ...text, seekable: text === stored && file.size !== undefined };
}
