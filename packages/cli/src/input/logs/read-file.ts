import { InputError } from '@prefixlint/core';
import { openContent, readAt, type ChunkOptions, type Content } from './bytes.js';
import type { LogFile } from './files.js';
import { RECORD_LISTS } from './formats/index.js';
import type { Interpreter } from './interpreter.js';
import type { Sighting } from './sighting.js';
import type { Splitter } from './split/cursor.js';
import { JsonSplitter } from './split/json.js';

export type Batches = AsyncGenerator<Sighting[], void>;

const CASSETTE = /^\uFEFF?(?:(?:http_)?interactions|requests):/m;
const SPREADSHEET = /^\uFEFF?(?:"?[\w .]{1,60}"?[,;\t]){3}/;

async function splitterFor({ head }: Content, interpreter: Interpreter): Promise<Splitter> {
  const start = head.toString();
  if (!/^\s*[[{]/.test(start) && !start.includes('\n{')) {
    if (CASSETTE.test(start)) return new (await import('./split/yaml.js')).CassetteSplitter(interpreter);
    if (head.includes(0)) throw new InputError('not a text file: only gzip is unpacked, and UTF-16 needs its mark');
    if (SPREADSHEET.test(start)) throw new InputError('CSV is not read: export the log as JSON or JSONL');
  }
  return new JsonSplitter(interpreter, RECORD_LISTS);
}

/** The calls of a file in the order of its records, one batch for each chunk. */
export async function* readForwards(file: LogFile, interpreter: Interpreter, options: ChunkOptions): Batches {
  const content = await openContent(file, options);
  let splitter: Splitter | undefined;
  try {
    splitter = await splitterFor(content, interpreter);
    for await (const chunk of content.chunks) {
      splitter.push(chunk);
      yield interpreter.take();
    }
    splitter.end();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    interpreter.skip(splitter?.line ?? 1, error.message);
  }
  yield interpreter.take();
}

/** For exports that list the newest call first. One pass finds the records, and a second reads them from the end. */
export async function* readBackwards(file: LogFile, interpreter: Interpreter, options: ChunkOptions): Batches {
  const content = await openContent(file, { ...options, advance: () => undefined });
  if (!content.seekable || CASSETTE.test(content.head.toString())) {
    yield* readForwards(file, interpreter, options);
    return;
  }
  const places: { line: number; offset: number; length: number }[] = [];
  const splitter = new JsonSplitter(
    {
      record: ({ length }, line, offset) => places.push({ line, offset, length }),
      skip: interpreter.skip.bind(interpreter),
    },
    RECORD_LISTS,
  );
  for await (const chunk of content.chunks) splitter.push(chunk);
  splitter.end();

  let end = file.size ?? 0;
  for (let last = places.at(-1); last; last = places.at(-1)) {
    const shared = options.buffer();
    const buffer = last.length > shared.length ? Buffer.allocUnsafe(last.length) : shared;
    const start = Math.max(0, last.offset + last.length - buffer.length);
    const chunk = readAt(file.path, start, buffer);
    for (; last && last.offset >= start; places.pop(), last = places.at(-1)) {
      interpreter.record(chunk.subarray(last.offset - start, last.offset - start + last.length), last.line);
    }
    options.advance(end - start);
    end = start;
    yield interpreter.take();
  }
  options.advance(end);
}
