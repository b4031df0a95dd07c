import { KnownValues, type Known } from './known-values.js';
import { parseExactly, setMember } from './parse.js';
import {
  eachElement,
  eachMember,
  lastValue,
  OPEN_ARRAY,
  OPEN_OBJECT,
  skipSpace,
  skipValue,
  unexpected,
} from './scan.js';

/** Objects that hold a request or a part of one. */
const ENVELOPES = new Set([
  'request',
  'body',
  'params',
  'config',
  'toolConfig',
  'input',
  'inputBodyJson',
  'model_parameters',
]);
const MAX_ENVELOPES = 4;
/** What consecutive requests mostly repeat. */
const REPEATED = new Set([
  'tools',
  'system',
  'messages',
  'input',
  'contents',
  'instructions',
  'systemInstruction',
  'system_instruction',
]);

/**
 * Parses JSON documents, keeping keys and numbers as sent. A tool or message whose bytes it has read before comes back
 * as the same object, unparsed, so callers must not change what it returns.
 */
export class JsonReader {
  readonly #known: KnownValues;
  #value: unknown;

  /** `files` stay as they are, so it keeps them. The chunks of a `stream` are reused, so it copies what it needs. */
  constructor(source: 'files' | 'stream' = 'stream') {
    this.#known = new KnownValues(source === 'stream');
  }

  /** Throws a `JsonError` unless `bytes` hold exactly one JSON value. */
  read(bytes: Buffer): unknown {
    this.#known.tidy();
    const start = skipSpace(bytes, 0);
    let end: number;
    try {
      end = bytes[start] === OPEN_OBJECT ? this.#envelope(bytes, start, 1) : this.#plain(bytes, start, 0);
    } catch (error) {
      // The fast path knows that something is wrong, and the exact parser knows where.
      parseExactly(bytes, start);
      throw error;
    }
    end = skipSpace(bytes, end);
    if (end < bytes.length) throw unexpected(bytes, end, 'nothing after the first value');
    return this.#value;
  }

  // Each of these leaves its result in `#value` and returns where it ends.

  #envelope(bytes: Buffer, start: number, depth: number): number {
    const object: Record<string, unknown> = {};
    const end = eachMember(bytes, start, (key, at) => {
      let memberEnd: number;
      if (bytes[at] === OPEN_OBJECT && depth < MAX_ENVELOPES && ENVELOPES.has(key))
        memberEnd = this.#envelope(bytes, at, depth + 1);
      else if (!REPEATED.has(key)) memberEnd = this.#plain(bytes, at, depth);
      else if (bytes[at] === OPEN_ARRAY) memberEnd = this.#list(bytes, at, depth + 1);
      else memberEnd = at + (this.#element(bytes, at, depth)?.length ?? skipValue(bytes, at) - at);
      setMember(object, key, this.#value);
      return memberEnd;
    });
    this.#value = object;
    return end;
  }

  #list(bytes: Buffer, start: number, depth: number): number {
    const list: unknown[] = [];
    let previous: Known | undefined;
    const end = eachElement(bytes, start, (at) => {
      const known = this.#element(bytes, at, depth, previous);
      if (previous) previous.next = known;
      previous = known;
      list.push(this.#value);
      return known ? at + known.length : skipValue(bytes, at);
    });
    this.#value = list;
    return end;
  }

  #element(bytes: Buffer, start: number, depth: number, previous?: Known): Known | undefined {
    const known = this.#known.find(bytes, start, previous);
    if (known) this.#value = known.value;
    const end = known ? 0 : this.#plain(bytes, start, depth);
    return known ?? (typeof this.#value === 'number' ? undefined : this.#known.add(bytes, start, end, this.#value));
  }

  #plain(bytes: Buffer, start: number, depth: number): number {
    const end = skipValue(bytes, start, depth);
    this.#value = lastValue.alteredByParsing
      ? parseExactly(bytes, start).value
      : JSON.parse(bytes.toString('utf8', start, end));
    return end;
  }
}
