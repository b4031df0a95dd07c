import { dig, InputError, isObject, readTime, type Skipped } from '@prefixlint/core';
import type { JsonReader } from '../json/reader.js';
import { OPEN_ARRAY, OPEN_OBJECT, QUOTE } from '../json/scan.js';
import type { FormatContext } from './format.js';
import { FORMATS, RECORD_LISTS } from './formats/index.js';
import { sight, type Sighting } from './sighting.js';

/** What the files of one timeline share. */
export interface Surroundings extends Pick<FormatContext, 'nest' | 'note'> {
  json: JsonReader;
  skip(skipped: Skipped): void;
}

/** CloudWatch exports and container logs put the time before each line. */
const TIME_PREFIX = /^\d{4}-\d\d-\d\dT[\d:.]+Z[ \t]+(?=\{)/;
const BLANK_START = /^(?:[\0-\x20]|\xef\xbb\xbf)*/;
const PREFIX_BYTES = 256;
const MAX_WRAPPINGS = 4;

/** Turns the records of one file into sightings of calls, and reports the records that it cannot read. */
export class Interpreter implements FormatContext {
  readonly session: FormatContext['session'] = {};
  readonly nest: FormatContext['nest'];
  readonly note: FormatContext['note'];
  #sightings: Sighting[] = [];

  constructor(
    readonly path: string,
    private readonly around: Surroundings,
  ) {
    ({ nest: this.nest, note: this.note } = around);
  }

  parse(text: string | Buffer): unknown {
    return this.around.json.read(typeof text === 'string' ? Buffer.from(text) : text);
  }

  unquote(value: unknown): unknown {
    if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
    try {
      // As a body's input, the messages or tools of a list are parsed only once however often they recur.
      return value.startsWith('[') ? dig(this.parse(`{"input":${value}}`), 'input') : this.parse(value);
    } catch (error) {
      if (error instanceof InputError) return value;
      throw error;
    }
  }

  record(bytes: Buffer, line: number): void {
    const json = withoutPrefix(bytes);
    if (json.length === 0) return;
    if (json[0] !== OPEN_OBJECT && json[0] !== OPEN_ARRAY && json[0] !== QUOTE) {
      this.skip(line, 'not a JSON object');
      return;
    }
    try {
      this.#interpret(this.parse(json), line, bytes.length, 0);
    } catch (error) {
      this.#refuse(error, line);
    }
  }

  interaction(value: unknown, line: number, bytes: number): void {
    this.#attempt(value, line, bytes, 0);
  }

  skip(line: number, reason: string): void {
    this.around.skip({ file: this.path, line, reason });
  }

  /** The sightings since the last call. */
  take(): Sighting[] {
    return this.#sightings.splice(0);
  }

  #attempt(value: unknown, line: number, bytes: number, wrappings: number): void {
    try {
      this.#interpret(value, line, bytes, wrappings);
    } catch (error) {
      this.#refuse(error, line);
    }
  }

  #refuse(error: unknown, line: number): void {
    if (!(error instanceof InputError)) throw error;
    this.skip(line, error.message);
  }

  #interpret(value: unknown, line: number, bytes: number, wrappings: number): void {
    const format = isObject(value) && FORMATS.find((candidate) => candidate.recognises(value, this));
    if (!format) {
      const inner = wrappings < MAX_WRAPPINGS ? (RECORD_LISTS.recordsOf(value) ?? this.#quotedIn(value)) : undefined;
      if (!inner) throw new InputError('not a request, nor a record of a known log format');
      for (const record of inner) this.#attempt(record, line, bytes / inner.length, wrappings + 1);
      return;
    }
    this.session.format = format;
    const call = format.read(value, this);
    if (!call || (call.request === undefined && !call.usage && !call.result)) return;
    const time = readTime(call.time);
    if (time === undefined && call.time != null) {
      this.note('Some times were ignored, as they are ambiguous or unreadable. Write them as ISO 8601 or epoch times.');
    }
    this.#sightings.push(sight(call, { file: this.path, line, time, bytes }));
  }

  /** A log service keeps the record as text under `message`, as CloudWatch does. */
  #quotedIn(value: unknown): unknown[] | undefined {
    const text = isObject(value) ? (value.message ?? value['@message']) : value;
    return typeof text === 'string' && text.startsWith('{') ? [this.parse(text)] : undefined;
  }
}

function withoutPrefix(bytes: Buffer): Buffer {
  let rest = bytes;
  while (rest.length > 0 && rest[0] !== OPEN_OBJECT) {
    const start = rest.toString('latin1', 0, PREFIX_BYTES);
    const prefix = TIME_PREFIX.exec(start)?.[0] ?? BLANK_START.exec(start)?.[0];
    if (!prefix) break;
    rest = rest.subarray(prefix.length);
  }
  return rest;
}
