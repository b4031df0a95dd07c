import { Generations } from '@prefixlint/core';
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

const HEAD_BYTES = 128;
const SAME_HEAD_KEPT = 6;
const GENERATION_BYTES = 12 << 20;
const BYTES_PER_ENTRY = 300;

interface Seen {
  raw: Buffer;
  value: unknown;
  /** What followed it last time, which is what most likely follows it now. */
  next: Seen | undefined;
  generation: number;
}

function hashHead(bytes: Buffer, start: number): number {
  let hash = 0;
  for (let at = start, end = Math.min(bytes.length, start + HEAD_BYTES); at < end; at++) {
    hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  }
  return hash >> 2;
}

function startsWith(bytes: Buffer, at: number, { raw }: Seen): boolean {
  const end = at + raw.length;
  return end <= bytes.length && bytes[end - 1] === raw[raw.length - 1] && raw.compare(bytes, at, end) === 0;
}

/**
 * Parses JSON documents, keeping keys and numbers as sent. A tool or message whose bytes it has read before comes back
 * as the same object, unparsed, so callers must not change what it returns.
 */
export class JsonReader {
  readonly #byHead = new Generations<number, Seen[]>();
  #generation = 0;
  #generationBytes = 0;
  #value: unknown;

  /** Throws a `JsonError` unless `bytes` hold exactly one JSON value. */
  read(bytes: Buffer): unknown {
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
      else memberEnd = at + this.#element(bytes, at, depth).raw.length;
      setMember(object, key, this.#value);
      return memberEnd;
    });
    this.#value = object;
    return end;
  }

  #list(bytes: Buffer, start: number, depth: number): number {
    const list: unknown[] = [];
    let previous: Seen | undefined;
    const end = eachElement(bytes, start, (at) => {
      const guess = previous?.next;
      const seen =
        guess?.generation === this.#generation && startsWith(bytes, at, guess)
          ? guess
          : this.#element(bytes, at, depth);
      if (previous) previous.next = seen;
      previous = seen;
      list.push(seen.value);
      return at + seen.raw.length;
    });
    this.#value = list;
    return end;
  }

  #element(bytes: Buffer, start: number, depth: number): Seen {
    const head = hashHead(bytes, start);
    const alike = this.#byHead.get(head) ?? [];
    let seen = alike.find((candidate) => startsWith(bytes, start, candidate));
    if (!seen) {
      const raw = Buffer.from(bytes.subarray(start, this.#plain(bytes, start, depth)));
      seen = { raw, value: this.#value, next: undefined, generation: -1 };
      // A number does not say where it ends, so its bytes prove nothing about the next one.
      if (typeof seen.value === 'number') return seen;
    }
    if (seen.generation !== this.#generation) this.#keep(seen, head, alike);
    this.#value = seen.value;
    return seen;
  }

  #keep(seen: Seen, head: number, alike: Seen[]): void {
    if (this.#generationBytes > GENERATION_BYTES) {
      this.#byHead.age();
      this.#generation++;
      this.#generationBytes = 0;
    }
    this.#generationBytes += seen.raw.length + BYTES_PER_ENTRY;
    seen.generation = this.#generation;
    // Links and neighbours from older generations would keep those alive.
    seen.next = undefined;
    const recent = alike.filter((other) => other !== seen && other.generation >= this.#generation - 1);
    this.#byHead.set(head, [seen, ...recent.slice(0, SAME_HEAD_KEPT - 1)]);
  }

  #plain(bytes: Buffer, start: number, depth: number): number {
    const end = skipValue(bytes, start, depth);
    this.#value = lastValue.alteredByParsing
      ? parseExactly(bytes, start).value
      : JSON.parse(bytes.toString('utf8', start, end));
    return end;
  }
}
