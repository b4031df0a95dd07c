import { readable, writesPrefixes, type Overlap } from '../cache/cache.js';
import { missOf, type Miss } from '../causes/cause.js';
import { counterpart } from '../diff/segments.js';
import type { Hunk } from '../diff/text.js';
import { writtenBreakpoints } from '../prompt/breakpoints.js';
import { isAnswer, mayReachMinimum, tokensBefore, type Prompt } from '../prompt/prompt.js';
import type { Severity } from '../report.js';
import type { Change } from './change-list.js';
import { differencesOf } from './changes.js';
import { countFaults } from './faults.js';
import { markerMisses, trailingMiss, type Entry, type Reach } from './marker-misses.js';

/** `pair`: any loss is an error. `app`: what recurs rarely or loses next to nothing is not. */
export type Scope = 'pair' | 'app';

const MOST_PER_RULE = 8;
const SLIGHT_LOSS = 256;

const reachOf = ({ before, after, at }: Change): Reach => ({ before, after, tokens: at });

/** The changes that are worth a finding each: one per line for a value, and one per place for anything else. */
function distinct(faults: Change[]): Change[] {
  const kept: Change[] = [];
  for (const change of faults) {
    const alike = kept.filter(
      ({ rule, variant }) => rule === change.rule && (variant === 'stripped') === (change.variant === 'stripped'),
    );
    const last = alike.at(-1);
    const perLine = change.level === 'system' && ['timestamp', 'random-id', 'counter'].includes(change.rule);
    const sameLine =
      last?.path === change.path &&
      !change.evidence.after.slice(last.evidence.afterStart, change.evidence.afterStart).includes('\n');
    const repeats =
      last &&
      (perLine
        ? sameLine
        : change.level === 'system'
          ? last.path === change.path
          : last.level === change.level && last.setting === change.setting);
    // A time of day beside a date makes it a clock.
    if (repeats && last.variant === 'date' && change.variant !== 'date') last.variant = change.variant;
    if (repeats && perLine)
      last.evidence = { ...last.evidence, beforeEnd: change.evidence.beforeEnd, afterEnd: change.evidence.afterEnd };
    if (!repeats && alike.length < MOST_PER_RULE) kept.push({ ...change });
  }
  return kept;
}

/** Two consecutive prompts, compared: where they part, and what that loses. */
export class Comparison {
  readonly previous: Prompt;
  readonly next: Prompt;
  /** The first difference, fault or not. */
  readonly first: Change | undefined;
  /** The changes above content that repeats, in order. */
  readonly faults: Change[];
  /** How far the later prompt would repeat the earlier one if the faults were undone. */
  readonly reach: Reach;
  /** How far it does as it is. */
  readonly shared: Reach;
  readonly #hunks: Hunk[];

  constructor(previous: Prompt, next: Prompt) {
    this.previous = previous;
    this.next = next;
    const { content, settings, hunks } = differencesOf(previous, next);
    this.#hunks = hunks;
    const count = countFaults(previous, next, content);
    const tail = content[count];
    const after = Math.min(next.segments.length, counterpart(hunks, previous.segments.length - 1) + 1);
    this.reach = tail ? reachOf(tail) : { before: previous.segments.length, after, tokens: tokensBefore(next, after) };

    const faults = content.slice(0, count);
    // Images that leave with their turns are not a second cause.
    const imagesLeft = ({ setting }: Change): boolean =>
      setting === 'images' && faults.some(({ level }) => level === 'messages');
    const keyed = settings.filter(
      (change) => change.at < this.reach.tokens && change.after < Math.max(1, this.reach.after) && !imagesLeft(change),
    );
    this.faults = [...keyed, ...faults].sort((a, b) => a.at - b.at);
    this.first = [
      ...settings.filter((change) => !this.#isUnproven(change) && !imagesLeft(change)),
      ...content.slice(0, 1),
    ].sort((a, b) => a.at - b.at)[0];
    this.shared = this.first && this.first.at < this.reach.tokens ? reachOf(this.first) : this.reach;
  }

  /** Whether the later request carries on the earlier one's conversation. */
  get continues(): boolean {
    const { previous, reach } = this;
    return (
      previous.segments[reach.before - 1]?.level === 'messages' &&
      reach.before > previous.segments.findLastIndex(isAnswer)
    );
  }

  /** What the later prompt shares with the earlier one, which was sent at `time`. */
  overlapAt(time: number): Overlap | undefined {
    const { previous, shared } = this;
    const stored = writesPrefixes(previous) && mayReachMinimum(previous, previous.segments.length - 1);
    return stored ? { tokens: shared.tokens, segment: shared.after, time } : undefined;
  }

  /** The misses of the later request, given the tokens that it reads as things are. */
  misses(read: number, scope: Scope): Miss[] {
    const { previous, next, reach } = this;
    const entry = this.#entryWithin(reach);
    const ofMarkers = markerMisses(previous, next, reach, entry, Math.max(read, 0));
    const unmarked = ofMarkers.find(
      ({ rule, variant, lost }) =>
        lost > 0 &&
        (rule === 'no-breakpoint' || variant !== undefined || (entry.tokens < reach.tokens && rule !== 'lookback')),
    );
    const goal = unmarked ? reach.tokens : entry.tokens;

    const changed = distinct(this.faults).flatMap((change) => {
      const lost =
        this.#isUnproven(change) || change.at >= goal
          ? 0
          : Math.max(0, goal - Math.max(read, this.#entryWithin(reachOf(change)).tokens));
      const severity = this.#severity(change, lost, goal, scope);
      const { rule, variant, path, level, setting, evidence, figure, after: segment } = change;
      // With no answer behind it, or in another conversation, a turn is not history.
      const isHistory =
        rule === 'history-rewrite' &&
        (variant !== undefined || (this.continues && next.segments.findLastIndex(isAnswer) >= segment));
      const named = rule === 'history-rewrite' && !isHistory ? 'content-change' : rule;
      return severity
        ? missOf(named, severity, path, { variant, lost, level, setting, evidence, segment, figure })
        : [];
    });
    shareOut(changed, Math.max(0, goal - read) - (unmarked?.lost ?? 0), unmarked?.lost ?? 0);
    for (const miss of ofMarkers) if (miss !== unmarked && changed.some(({ share }) => share > 0)) miss.share = 0;

    const blocking = ofMarkers.filter(({ rule }) => rule === 'no-breakpoint' || rule === 'below-minimum');
    const trailing = trailingMiss(previous, next);
    return [
      ...blocking,
      ...changed,
      ...ofMarkers.filter((miss) => !blocking.includes(miss)),
      ...(trailing ? [trailing] : []),
    ];
  }

  #isUnproven({ setting }: Change): boolean {
    return setting !== undefined && this.next.target.policy.settings[setting]?.unproven === true;
  }

  /** The longest entry that the earlier request stored within a reach. */
  #entryWithin({ before, after, tokens }: Reach): Entry {
    const { previous, next } = this;
    if (next.target.policy.kind !== 'markers') return { segment: after - 1, tokens: readable(next, after, tokens) };
    const stored = writtenBreakpoints(previous).findLast(
      ({ segment }) => segment < before && mayReachMinimum(previous, segment),
    );
    const segment = stored ? Math.min(after - 1, counterpart(this.#hunks, stored.segment)) : -1;
    return { segment, tokens: tokensBefore(next, segment + 1) };
  }

  #severity(change: Change, lost: number, goal: number, scope: Scope): Severity | undefined {
    const { previous, next } = this;
    const inHistory = change.level === 'messages' && !change.setting;
    const answered = inHistory && change.before <= previous.segments.findLastIndex(isAnswer);
    const stored =
      next.target.policy.kind === 'markers' ? (previous.breakpoints.at(-1)?.segment ?? -1) >= change.before : true;
    if (!stored && !answered && lost === 0)
      return change.setting === 'thinking' || change.setting === 'effort' ? 'warning' : undefined;
    const cached = mayReachMinimum(previous, previous.segments.length - 1) && (goal > 0 || answered);
    if (!cached || this.#isUnproven(change)) return 'warning';
    // Users differ between conversations by nature, and the server's own edits are not the app's fault.
    if (change.variant === 'stripped' || (change.setting === 'user' && !this.continues)) return 'warning';
    if (scope === 'pair') return 'error';
    if (change.variant === 'date') return 'info';
    const rare = change.variant === 'summarised' || change.setting === 'images';
    return rare || (inHistory && !answered && lost < SLIGHT_LOSS) ? 'warning' : 'error';
  }
}

/** Splits a loss so that no token counts twice: each stretch goes in equal parts to the misses that lose it. */
function shareOut(misses: Miss[], total: number, elsewhere: number): void {
  const losses = misses.map(({ lost }) => Math.max(0, Math.min(total, lost - elsewhere)));
  misses.forEach((miss, index) => {
    let share = 0;
    let floor = 0;
    for (const [rank, loss] of losses.toSorted((a, b) => a - b).entries()) {
      if (loss > (losses[index] ?? 0)) break;
      share += (loss - floor) / (losses.length - rank);
      floor = loss;
    }
    miss.share = share;
  });
}
