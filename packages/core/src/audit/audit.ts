import { priceOfLoss, withRead } from '../analysis/price.js';
import { modelNotes } from '../analysis/report.js';
import { InputError } from '../errors.js';
import { priceUsage } from '../models/rates.js';
import { formatCount } from '../text/numbers.js';
import type { AuditedRequest, AuditReport, WhatIf } from './audit-report.js';
import { CauseGroups } from './cause-groups.js';
import type { LogEntry, Skipped } from './entry.js';
import { OverTime } from './over-time.js';
import { PromptGroups } from './prompt-groups.js';
import type { Step } from './step.js';
import { share, Tally, tallyIn, type Bill } from './tally.js';
import { Timeline, type TimelineOptions } from './timeline.js';

export interface AuditOptions extends TimelineOptions {
  /** Lists every request in the report. */
  each?: boolean;
}

const MOST_SKIPPED = 1000;
const MOST_MODELS = 500;
const MOST_NOTES = 20;

function billOf({ usage, misses, rates }: Step): Bill {
  const lost = Math.min(
    usage.total - usage.read,
    misses.reduce((sum, miss) => sum + miss.share, 0),
  );
  if (!rates) return { usage, lost, usd: undefined };
  const fixed = withRead(usage, lost);
  // Markers that were missing also bring the price of writing what is new.
  if (misses.some(({ rule }) => rule === 'no-breakpoint')) fixed.written = fixed.total - fixed.read;
  const billed = priceUsage(usage, rates);
  const uncached = priceUsage({ ...usage, read: 0, written: 0, writtenLong: 0 }, rates);
  return { usage, lost, usd: { billed, uncached, fixed: Math.min(billed, priceUsage(fixed, rates)) } };
}

function auditedRequest(
  { entry: { file, line, time }, prompt, promptId, misses, predecessor }: Step,
  { usage, lost, usd }: Bill,
): AuditedRequest {
  return {
    file,
    line,
    time: time === undefined ? undefined : new Date(time).toISOString(),
    model: prompt.target.name ?? null,
    prompt: promptId,
    tokens: {
      total: Math.round(usage.total),
      read: Math.round(usage.read),
      written: Math.round(usage.written),
      lost: Math.round(lost),
    },
    usd: usd?.billed ?? null,
    rules: [...new Set(misses.map(({ rule }) => rule))],
    predecessor,
  };
}

/** Sums a log up: hit rate, cost, and what each cause of a miss is worth. */
export class Audit {
  readonly #timeline: Timeline;
  readonly #all = new Tally();
  readonly #models = new Map<string | null, Tally>();
  readonly #prompts = new PromptGroups();
  readonly #causes = new CauseGroups();
  readonly #overTime = new OverTime();
  readonly #coldStarts = { requests: 0, tokens: 0, usd: 0 };
  readonly #gains = { longLifetime: { read: 0, usd: 0 }, betterBreakpoints: { read: 0, usd: 0 } };
  readonly #counts = { skipped: 0, withUsage: 0, usageOnly: 0, untimed: 0, reconstructed: 0, held: 0 };
  readonly #skipped: Skipped[] = [];
  readonly #notes = new Set<string>();
  readonly #each: AuditedRequest[] | undefined;

  constructor(options: AuditOptions = {}) {
    this.#timeline = new Timeline(options);
    this.#each = options.each ? [] : undefined;
  }

  skip(skipped: Skipped): void {
    if (this.#counts.skipped++ < MOST_SKIPPED) this.#skipped.push(skipped);
  }

  note(text: string): void {
    if (this.#notes.size < MOST_NOTES) this.#notes.add(text);
  }

  add(entry: LogEntry): void {
    let step: Step;
    try {
      step = this.#timeline.add(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.skip({
        file: entry.file,
        line: entry.line,
        reason: error.path ? `${error.message} at ${error.path}` : error.message,
      });
      return;
    }
    const bill = billOf(step);
    const { name = null } = step.prompt.target;
    if (!this.#models.has(name)) for (const note of modelNotes(step.prompt, entry.time)) this.note(note);
    this.#all.add(bill);
    tallyIn(this.#models, this.#models.has(name) || this.#models.size < MOST_MODELS ? name : null).add(bill);
    this.#prompts.add(step, bill);
    if (entry.time !== undefined) this.#overTime.add(entry.time, bill);
    if (step.misses.length > 0)
      this.#causes.add(step, bill.usd ? share(bill.usd.billed - bill.usd.fixed, bill.lost) : null);
    this.#addScenarios(step);
    this.#count(step);
    this.#each?.push(auditedRequest(step, bill));
  }

  report(): AuditReport {
    const { requests, ...totals } = this.#all.totals();
    const cold = this.#coldStarts;
    const byCost = (a: Tally, b: Tally): number =>
      (b.usd?.billed ?? 0) - (a.usd?.billed ?? 0) || b.tokens.total - a.tokens.total;
    return {
      requests,
      skipped: this.#skipped,
      skippedCount: this.#counts.skipped,
      withUsage: this.#counts.withUsage,
      ...totals,
      causes: this.#causes.report(totals.tokens),
      coldStarts: { requests: cold.requests, tokens: Math.round(cold.tokens), usd: totals.usd && cold.usd },
      whatIf: this.#whatIf(),
      models: [...this.#models]
        .sort(([, a], [, b]) => byCost(a, b))
        .map(([model, tally]) => ({ model, ...tally.totals() })),
      prompts: this.#prompts.report(),
      ...this.#overTime.report(),
      notes: [...this.#limits(), ...this.#notes],
      each: this.#each,
    };
  }

  /** A what-if is the difference between two replays, so the errors of the replay itself cancel out. */
  #addScenarios({ replays, rates, usage, coldStart }: Step): void {
    for (const name of ['longLifetime', 'betterBreakpoints'] as const) {
      const replay = replays[name];
      if (replay === replays.base) continue;
      // What the provider read although the replay did not expect it cannot be gained again.
      const base = withRead(replays.base, Math.max(0, Math.min(usage.read, replay.read) - replays.base.read));
      this.#gains[name].read += replay.read - base.read;
      if (rates) this.#gains[name].usd += priceUsage(base, rates) - priceUsage(replay, rates);
    }
    if (coldStart === 0) return;
    this.#coldStarts.requests++;
    this.#coldStarts.tokens += coldStart;
    this.#coldStarts.usd += priceOfLoss(usage, coldStart, rates) ?? 0;
  }

  #count({ entry, prompt }: Step): void {
    const counts = this.#counts;
    if (entry.usage) counts.withUsage++;
    if (entry.request === undefined) counts.usageOnly++;
    if (entry.time === undefined) counts.untimed++;
    if (entry.reconstructed && entry.request !== undefined) counts.reconstructed++;
    if (prompt.options.held) counts.held++;
  }

  #whatIf(): WhatIf[] {
    const { tokens, usd } = this.#all;
    const scenario = (name: WhatIf['scenario'], gain: { read: number; usd: number }): WhatIf => ({
      scenario: name,
      hitRate: Math.max(0, share(tokens.read + gain.read, tokens.total)),
      usd: usd ? usd.billed - gain.usd : null,
      savedUsd: usd ? gain.usd : null,
    });
    return [
      scenario('causes-fixed', { read: tokens.lost, usd: usd ? usd.billed - usd.fixed : 0 }),
      scenario('long-lifetime', this.#gains.longLifetime),
      scenario('better-breakpoints', this.#gains.betterBreakpoints),
    ];
  }

  /** What this log cannot tell. */
  #limits(): string[] {
    const { requests } = this.#all;
    const { withUsage, usageOnly, untimed, reconstructed, held } = this.#counts;
    const about = (count: number, text: string): string[] =>
      count === 0
        ? []
        : [`${count === requests ? 'Every request comes' : `${formatCount(count)} of the requests come`} ${text}`];
    const dearer = [...this.#models]
      .filter(([, { usd }]) => usd && usd.billed > usd.uncached * 1.001)
      .map(([model]) => model);
    return [
      ...(dearer.length > 0
        ? [`Caching costs more than it saves on ${dearer.join(', ')}: too little of what is written is read.`]
        : []),
      ...about(
        requests - withUsage,
        'without usage, so tokens and reads are estimated by the replay, and output is not priced.',
      ),
      ...about(
        usageOnly,
        'with usage and no prompt. That gives hit rates, cost and expiry, but cannot tell which text changed.',
      ),
      ...about(untimed, 'without a time, so expiry cannot be told.'),
      ...about(reconstructed, "as a tracing tool's view, which may differ from the bytes sent and may hide markers."),
      ...about(held, 'with history that the server holds, which is not compared.'),
      ...(this.#timeline.forgot
        ? [
            'To bound its memory, the audit forgot requests whose entries were still alive, so it may have missed causes.',
          ]
        : []),
    ];
  }
}
