import { Generations } from '../generations.js';
import { lookupPoints, writtenBreakpoints } from '../prompt/breakpoints.js';
import { mayReachMinimum, tokensBefore, type Prompt } from '../prompt/prompt.js';

interface Entry {
  expires: number;
  lifetime: number;
  /** Sent only once, and not as a whole request: too little for a cache of whole units. */
  partial: boolean;
}

export interface Outcome {
  read: number;
  /** What would have been read had nothing expired. */
  stored: number;
  written: number;
  writtenLong: number;
}

/** The earlier prompt shares this many tokens with the later one, and was sent at this time. */
export interface Overlap {
  tokens: number;
  /** The segment in which the two part. */
  segment: number;
  time: number;
}

const BRIEF_RETENTION_MS = 10 * 60_000;

/** What a provider reads of a shared prefix that ends in a segment. */
export function readable(prompt: Prompt, segment: number, tokens: number): number {
  const { step, kind } = prompt.target.policy;
  if (kind === 'none' || !mayReachMinimum(prompt, segment, tokens)) return 0;
  return step > 1 ? Math.floor(tokens / step) * step : tokens;
}

/** Whether a request on a cache without markers stores anything. */
export const writesPrefixes = ({ options, target: { policy } }: Prompt): boolean =>
  policy.kind === 'prefix' &&
  !(policy.automatic === 'required' && !options.automatic) &&
  !(options.optOut && policy.optOutStopsWrites);

export function lifetimeOf({ target: { policy }, options }: Prompt, long: boolean): number {
  if (options.briefRetention && policy.kind === 'prefix') return BRIEF_RETENTION_MS;
  return ((long ? policy.lifetimes.long : undefined) ?? policy.lifetimes.short).ms;
}

/** A provider's cache: the entries that requests wrote, by the hash of their prefix. */
export class Cache {
  readonly #entries = new Generations<number, Entry>();
  readonly #alwaysLong: boolean;

  /** With `alwaysLong`, every write asks for the long lifetime where there is one. */
  constructor(alwaysLong = false) {
    this.#alwaysLong = alwaysLong;
  }

  get recentEntries(): number {
    return this.#entries.recent;
  }

  /** Forgets what has not been used since the call before. Returns whether any of it was still alive. */
  age(time: number): boolean {
    return this.#entries.age(({ expires }) => expires >= time);
  }

  /** Reads and writes as the provider would. `overlap` lets a cache without markers match inside a block. */
  send(prompt: Prompt, time: number, overlap?: Overlap): Outcome {
    const { kind } = prompt.target.policy;
    if (kind === 'none') return { read: 0, stored: 0, written: 0, writtenLong: 0 };
    // History that the server holds ends in an entry of its own, which needs no marker.
    return kind === 'markers' && !prompt.options.held
      ? this.#sendMarked(prompt, time)
      : this.#sendUnmarked(prompt, time, overlap);
  }

  #sendMarked(prompt: Prompt, time: number): Outcome {
    const { segments, target } = prompt;
    const outcome = { read: 0, stored: 0, written: 0, writtenLong: 0 };
    let hit = -1;
    for (const index of lookupPoints(prompt)) {
      const segment = segments[index];
      const entry = segment && this.#entries.get(segment.prefix);
      if (!entry) continue;
      outcome.stored ||= segment.end;
      if (entry.expires < time) continue;
      this.#write(segment.prefix, time, entry.lifetime);
      outcome.read = segment.end;
      hit = index;
      break;
    }
    for (const breakpoint of writtenBreakpoints(prompt)) {
      const segment = segments[breakpoint.segment];
      if (!segment || !mayReachMinimum(prompt, breakpoint.segment)) continue;
      const long = (breakpoint.long || this.#alwaysLong) && target.policy.lifetimes.long !== undefined;
      this.#write(segment.prefix, time, lifetimeOf(prompt, long));
      if (breakpoint.segment <= hit) continue;
      outcome.written = segment.end - outcome.read;
      if (long) outcome.writtenLong = outcome.written;
    }
    return outcome;
  }

  #sendUnmarked(prompt: Prompt, time: number, overlap: Overlap | undefined): Outcome {
    const { segments, options, target } = prompt;
    const longName = target.policy.lifetimes.long?.name;
    const long =
      longName !== undefined && (this.#alwaysLong || (options.ttl?.name ?? options.automatic?.ttl) === longName);
    const lifetime = lifetimeOf(prompt, long);
    const { wholeUnits = false } = target.policy;
    let stored = overlap && !wholeUnits ? readable(prompt, overlap.segment, overlap.tokens) : 0;
    let read = overlap && overlap.time + lifetime >= time ? stored : 0;
    const writes = writesPrefixes(prompt) && mayReachMinimum(prompt, segments.length - 1);
    let found = false;
    for (let index = segments.length - 1; index >= 0; index--) {
      const segment = segments[index];
      if (!segment) continue;
      const entry: Entry | undefined = found ? undefined : this.#entries.get(segment.prefix);
      if (entry && !entry.partial) {
        const tokens = readable(prompt, index, segment.end);
        stored = Math.max(stored, tokens);
        found = entry.expires >= time;
        if (found) read = Math.max(read, tokens);
      }
      if (writes) this.#write(segment.prefix, time, lifetime, wholeUnits && index < segments.length - 1);
    }
    const written = writes
      ? Math.max(0, readable(prompt, segments.length - 1, tokensBefore(prompt, segments.length)) - read)
      : 0;
    return { read, stored, written, writtenLong: long ? written : 0 };
  }

  #write(prefix: number, time: number, lifetime: number, partial = false): void {
    const known = this.#entries.get(prefix);
    const entry = known ?? { expires: 0, lifetime, partial };
    if (known) known.partial = false;
    if (entry.expires < time + lifetime) {
      entry.expires = time + lifetime;
      entry.lifetime = lifetime;
    }
    this.#entries.set(prefix, entry);
  }
}
