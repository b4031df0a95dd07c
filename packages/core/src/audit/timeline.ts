import { ratesOf, usageOf } from '../analysis/price.js';
import { configured, toReport } from '../analysis/report.js';
import { comparePrompts } from '../analysis/server-state.js';
import { Cache, lastLifetimeOf, type Overlap } from '../cache/cache.js';
import { InputError } from '../errors.js';
import type { Usage } from '../exchange.js';
import { withUsualBreakpoints } from '../prompt/breakpoints.js';
import type { Prompt } from '../prompt/prompt.js';
import { Renderer, type RenderOptions } from '../prompt/renderer.js';
import type { Report } from '../report.js';
import type { LogEntry } from './entry.js';
import { explainRead, hidesMarkers } from './explain.js';
import { Predecessors } from './predecessors.js';
import { isOtherPrompt } from './side-call.js';
import type { Step } from './step.js';
import { UsageThreads } from './usage-only.js';

export interface TimelineOptions extends RenderOptions {
  /** Epoch milliseconds, for the prices of requests that have no time. */
  time?: number;
}

/** Between one and two of each of these are remembered. */
const GENERATION_CHARS = 14_000_000;
const GENERATION_ENTRIES = 120_000;
const CHARS_PER_SEGMENT = 16;

type Replayed = Omit<Step, 'entry' | 'prompt' | 'usage' | 'rates'>;

/** Replays requests, in time order, against one cache. It finds each one's predecessor by content alone. */
export class Timeline {
  /** Whether the bound on memory has dropped something that a later request could still have used. */
  forgot = false;

  readonly #options: TimelineOptions;
  readonly #renderer: Renderer;
  readonly #predecessors = new Predecessors();
  readonly #threads = new UsageThreads();
  readonly #caches = { base: new Cache(), longLifetime: new Cache(true), betterBreakpoints: new Cache() };
  #now = 0;
  #segmentsSeen = 0;
  #agedAt = 0;
  #prompts = 0;

  constructor(options: TimelineOptions = {}) {
    this.#options = options;
    this.#renderer = new Renderer(options);
  }

  /** Throws an `InputError` for an entry that is no request. Its `request` must not be changed afterwards. */
  add(entry: LogEntry): Step {
    const { request, url, model, usage: billed, batch } = entry;
    const time = (this.#now = entry.time ?? this.#now);
    if (request === undefined && !billed) throw new InputError('the record has neither a request nor usage');
    const prompt =
      request === undefined
        ? this.#renderer.blank({ model, url }, billed?.total ?? 0)
        : this.#renderer.render({ request, url, model, billedTokens: billed?.total });
    const replayed =
      request === undefined && billed
        ? { ...this.#threads.add(entry, billed, prompt), promptId: 0, coldStart: 0 }
        : this.#replay(entry, prompt, time);
    return {
      entry,
      prompt,
      promptId: replayed.promptId,
      predecessor: replayed.predecessor,
      usage: billed ?? replayed.replays.base,
      rates: ratesOf(prompt, entry.time ?? this.#options.time, batch),
      misses: configured(replayed.misses, this.#options.config),
      coldStart: replayed.coldStart,
      replays: replayed.replays,
    };
  }

  /** A step as `compare` would report it. */
  report({ prompt, usage, misses, entry }: Step): Report {
    return toReport({ prompt, usage, misses, time: entry.time ?? this.#options.time, notes: [] }, undefined);
  }

  #replay(entry: LogEntry, logged: Prompt, time: number): Replayed {
    const prompt =
      logged.breakpoints.length === 0 && hidesMarkers(entry, logged) ? withUsualBreakpoints(logged) : logged;
    const found = this.#predecessors.find(prompt);
    const compared = found && comparePrompts(found.prompt, prompt);
    const comparison = compared && !isOtherPrompt(compared) ? compared : undefined;
    const previous = comparison && found;
    const overlap = found && compared?.overlapAt(found.time);
    const outcome = this.#caches.base.send(prompt, time, overlap);
    const replays = this.#whatIf(prompt, time, overlap, usageOf(prompt, outcome));
    const { misses, coldStart } = explainRead({ entry, prompt: logged, time, outcome, previous, comparison });

    const promptId = previous?.promptId ?? ++this.#prompts;
    const predecessor = previous && { file: previous.file, line: previous.line };
    const expires = time + lastLifetimeOf(prompt);
    const rewrote = misses.some(({ rule }) => rule === 'history-rewrite');
    this.#predecessors.add({ prompt, file: entry.file, line: entry.line, time, expires, promptId, rewrote }, previous);
    this.#bound(previous?.prompt === prompt ? 0 : prompt.segments.length, time);
    return { promptId, predecessor, misses, coldStart, replays };
  }

  #whatIf(prompt: Prompt, time: number, overlap: Overlap | undefined, base: Usage): Step['replays'] {
    const { kind, lifetimes } = prompt.target.policy;
    const { longLifetime, betterBreakpoints } = this.#caches;
    return {
      base,
      longLifetime: lifetimes.long ? usageOf(prompt, longLifetime.send(prompt, time, overlap)) : base,
      betterBreakpoints:
        kind === 'markers' ? usageOf(prompt, betterBreakpoints.send(withUsualBreakpoints(prompt), time)) : base,
    };
  }

  /** `segments` is how many more are retained now. A request that takes its predecessor's place adds none. */
  #bound(segments: number, time: number): void {
    this.#segmentsSeen += segments + 8;
    const weight = this.#renderer.memo.freshChars + this.#segmentsSeen * CHARS_PER_SEGMENT;
    if (weight - this.#agedAt > GENERATION_CHARS) {
      this.#agedAt = weight;
      this.#renderer.memo.age();
      if (this.#predecessors.age(time)) this.forgot = true;
    }
    const { base, longLifetime, betterBreakpoints } = this.#caches;
    if (base.recentEntries > GENERATION_ENTRIES && base.age(time)) this.forgot = true;
    if (longLifetime.recentEntries > GENERATION_ENTRIES) longLifetime.age(time);
    if (betterBreakpoints.recentEntries > GENERATION_ENTRIES) betterBreakpoints.age(time);
  }
}
