import { Generations } from '../generations.js';
import { lifetimeFor } from '../models/policy.js';
import { lookUp, writtenBreakpoints } from '../prompt/breakpoints.js';
import { smallKey } from '../tokens/scan.js';
import { mayReachMinimum, tokensBefore, type Prompt, type Segment } from '../prompt/prompt.js';

interface Entry {
  prefix: number;
  /** Another entry under the same small key. */
  sibling: Entry | undefined;
  /** On a cache without markers, the entry that is one block shorter. */
  parent: Entry | undefined;
  /** When it was last looked up by its key, which is what keeps it from being forgotten. */
  generation: number;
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
  return lifetimeFor(policy, long).ms;
}

/** How long the entry at a request's end lives. */
export const lastLifetimeOf = (prompt: Prompt): number => lifetimeOf(prompt, prompt.breakpoints.at(-1)?.long ?? false);

function renew(entry: Entry, time: number, lifetime: number): void {
  if (entry.expires < time) entry.lifetime = lifetime;
  entry.lifetime = Math.max(entry.lifetime, lifetime);
  entry.expires = Math.max(entry.expires, time + lifetime);
}

/** A provider's cache: the entries that requests wrote, by the hash of their prefix. */
export class Cache {
  readonly #entries = new Generations<number, Entry>();
  readonly #alwaysLong: boolean;
  #generation = 0;

  /** With `alwaysLong`, every write asks for the long lifetime where there is one. */
  constructor(alwaysLong = false) {
    this.#alwaysLong = alwaysLong;
  }

  get recentEntries(): number {
    return this.#entries.recent;
  }

  /** Forgets what has not been used since the call before. Returns whether any of it was still alive. */
  age(time: number): boolean {
    this.#generation++;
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
    // OpenAI bills a new write when a longer lifetime is asked for what it holds.
    const upgraded = target.policy.implicitBreakpoint
      ? (prompt.breakpoints.findLast(({ long }) => long)?.segment ?? -1)
      : -1;
    const hit = lookUp(prompt, (index) => {
      const segment = segments[index];
      const entry = segment && this.#find(segment.prefix);
      if (!entry || (index <= upgraded && entry.lifetime < lifetimeOf(prompt, true))) return false;
      outcome.stored ||= segment.end;
      if (entry.expires < time) return false;
      // A short read never restarts one of OpenAI's long entries.
      renew(entry, time, target.policy.implicitBreakpoint ? lifetimeOf(prompt, false) : entry.lifetime);
      outcome.read = segment.end;
      return true;
    });
    for (const breakpoint of writtenBreakpoints(prompt)) {
      const segment = segments[breakpoint.segment];
      if (!segment || !mayReachMinimum(prompt, breakpoint.segment)) continue;
      const long = (breakpoint.long || this.#alwaysLong) && target.policy.lifetimes.long !== undefined;
      renew(this.#find(segment.prefix) ?? this.#create(segment.prefix), time, lifetimeOf(prompt, long));
      if (breakpoint.segment <= hit) continue;
      outcome.written = segment.end - outcome.read;
      if (long) outcome.writtenLong = outcome.written;
    }
    return outcome;
  }

  #sendUnmarked(prompt: Prompt, time: number, overlap: Overlap | undefined): Outcome {
    const { segments, options, target } = prompt;
    const { wholeUnits = false, lifetimes } = target.policy;
    const long =
      lifetimes.long !== undefined &&
      (this.#alwaysLong || (options.ttl?.name ?? options.automatic?.ttl) === lifetimes.long.name);
    const lifetime = lifetimeOf(prompt, long);
    let stored = overlap && !wholeUnits ? readable(prompt, overlap.segment, overlap.tokens) : 0;
    let read = overlap && overlap.time + lifetime >= time ? stored : 0;
    const writes = writesPrefixes(prompt) && mayReachMinimum(prompt, segments.length - 1);
    let longer: Entry | undefined;
    let hit = false;
    for (let index = segments.length - 1; index >= 0 && (writes || !hit); index--) {
      const { prefix, end } = segments[index] as Segment;
      const known: Entry | undefined =
        (longer?.parent?.generation === this.#generation ? longer.parent : undefined) ?? this.#find(prefix);
      if (known && !known.partial && !hit) {
        stored = Math.max(stored, readable(prompt, index, end));
        hit = known.expires >= time;
        if (hit) read = Math.max(read, readable(prompt, index, end));
      }
      if (!writes) continue;
      const entry: Entry = known ?? this.#create(prefix);
      entry.partial = wholeUnits && !known && index < segments.length - 1;
      renew(entry, time, lifetime);
      if (longer) longer.parent = entry;
      longer = entry;
    }
    const written = writes
      ? Math.max(0, readable(prompt, segments.length - 1, tokensBefore(prompt, segments.length)) - read)
      : 0;
    return { read, stored, written, writtenLong: long ? written : 0 };
  }

  #find(prefix: number): Entry | undefined {
    let entry = this.#entries.get(smallKey(prefix));
    while (entry && entry.prefix !== prefix) entry = entry.sibling;
    if (entry) entry.generation = this.#generation;
    return entry;
  }

  #create(prefix: number): Entry {
    const sibling = this.#entries.get(smallKey(prefix));
    const entry = {
      prefix,
      sibling,
      parent: undefined,
      generation: this.#generation,
      expires: -Infinity,
      lifetime: 0,
      partial: false,
    };
    this.#entries.set(smallKey(prefix), entry);
    return entry;
  }
}
