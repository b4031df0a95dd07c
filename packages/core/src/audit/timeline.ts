import { withMinimum } from '../analysis/compare.js';
import { Comparison } from '../analysis/comparison.js';
import { ratesOf, usageOf } from '../analysis/price.js';
import { configured, toReport } from '../analysis/report.js';
import { comparableParts } from '../analysis/server-state.js';
import { Cache, lifetimeOf } from '../cache/cache.js';
import type { Miss } from '../causes/cause.js';
import { findInvalidBreakpoints } from '../causes/invalid-breakpoint.js';
import { InputError } from '../errors.js';
import type { Usage } from '../exchange.js';
import { withUsualBreakpoints } from '../prompt/breakpoints.js';
import type { Prompt } from '../prompt/prompt.js';
import { Renderer, type RenderOptions } from '../prompt/renderer.js';
import type { Report } from '../report.js';
import type { LogEntry } from './entry.js';
import { explainRead } from './explain.js';
import { Predecessors } from './predecessors.js';
import { isOtherPrompt } from './side-call.js';
import type { Step } from './step.js';
import { UsageThreads } from './usage-only.js';

export interface TimelineOptions extends RenderOptions {
  /** Epoch milliseconds, for the prices of requests that have no time. */
  time?: number;
}

/** Between one and two of each of these are remembered. */
const GENERATION_CHARS = 16_000_000;
const GENERATION_ENTRIES = 200_000;
const CHARS_PER_SEGMENT = 16;

const MARKER_RULES = new Set(['no-breakpoint', 'breakpoint-placement', 'lookback']);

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

  #replay(entry: LogEntry, logged: Prompt, time: number): Omit<Step, 'entry' | 'prompt' | 'usage' | 'rates'> {
    const { file, line, usage: billed, reconstructed } = entry;
    const cachedByUsage = (billed?.read ?? 0) + (billed?.written ?? 0) > 0;
    // A tracing tool or a gateway may have hidden the markers.
    const markersHidden = logged.breakpoints.length === 0 && (cachedByUsage || (reconstructed === true && !billed));
    const prompt = markersHidden ? withUsualBreakpoints(logged) : logged;

    const found = this.#predecessors.find(prompt);
    const compared = found && new Comparison(...comparableParts(found.prompt, prompt));
    const [previous, comparison] = compared && !isOtherPrompt(compared) ? [found, compared] : [];
    const overlap = found && compared?.overlapAt(found.time);
    const caches = this.#caches;
    const outcome = caches.base.send(prompt, time, overlap);
    const base = usageOf(prompt, outcome);
    const { kind, lifetimes } = prompt.target.policy;
    const replay = (cache: Cache, variant: Prompt): Usage => usageOf(variant, cache.send(variant, time, overlap));
    const replays = {
      base,
      longLifetime: lifetimes.long ? replay(caches.longLifetime, prompt) : base,
      betterBreakpoints: kind === 'markers' ? replay(caches.betterBreakpoints, withUsualBreakpoints(prompt)) : base,
    };

    const { misses, coldStart } = explainRead({ prompt, time, outcome, billed, previous, comparison });
    const rewrote = misses.some(({ rule }) => rule === 'history-rewrite');
    const isProven = ({ rule }: Miss): boolean =>
      !(MARKER_RULES.has(rule) && (markersHidden || (reconstructed === true && cachedByUsage)));
    // A rewrite now and then is a compaction. One on two requests in a row is not.
    const weighed = misses
      .filter(isProven)
      .map((miss): Miss =>
        miss.rule === 'history-rewrite' ? { ...miss, severity: previous?.rewrote ? miss.severity : 'warning' } : miss,
      );
    const refused = billed ? [] : findInvalidBreakpoints(logged);

    const promptId = previous?.promptId ?? ++this.#prompts;
    const expires = time + lifetimeOf(prompt, prompt.breakpoints.at(-1)?.long ?? false);
    const predecessor = previous && { file: previous.file, line: previous.line };
    this.#predecessors.add({ prompt, file, line, time, expires, promptId, rewrote }, previous);
    this.#bound(previous?.prompt === prompt ? 0 : prompt.segments.length, time);
    return {
      promptId,
      predecessor,
      misses: [
        ...refused,
        ...withMinimum(weighed, logged, 'app', cachedByUsage).filter(
          ({ rule, severity }) => rule !== 'below-minimum' || severity === 'error',
        ),
      ],
      coldStart,
      replays,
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
    for (const cache of Object.values(this.#caches)) {
      if (cache.recentEntries > GENERATION_ENTRIES && cache.age(time) && cache === this.#caches.base)
        this.forgot = true;
    }
  }
}
