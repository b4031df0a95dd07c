import { readable, writesPrefixes, type Overlap } from '../cache/cache.js';
import { counterpart } from '../diff/segments.js';
import type { Hunk } from '../diff/text.js';
import { writtenBreakpoints } from '../prompt/breakpoints.js';
import { isAnswer, mayReachMinimum, tokensBefore, type Prompt } from '../prompt/prompt.js';
import type { Change } from './change-list.js';
import { differencesOf } from './changes.js';
import { countFaults } from './faults.js';

/** A place up to which the later prompt repeats the earlier one. */
export interface Reach {
  /** How many whole segments of each prompt lie ahead of it. */
  before: number;
  after: number;
  /** Counted in the later prompt, a part of the next block included. */
  tokens: number;
}

/** An entry that the earlier request stored, as a segment of the later one. */
export interface Entry {
  segment: number;
  tokens: number;
}

export const reachOf = ({ before, after, at }: Change): Reach => ({ before, after, tokens: at });

const byPlace = (a: Change, b: Change): number => a.at - b.at;

/** Two consecutive prompts, compared: where they part, and which of their differences are faults. */
export class Comparison {
  readonly previous: Prompt;
  readonly next: Prompt;
  /** The first difference, fault or not. */
  readonly first: Change | undefined;
  /** The changes above content that repeats, in order. */
  readonly faults: Change[];
  /** The first change behind them, where the new content begins. */
  readonly tail: Change | undefined;
  /** How far the later prompt would repeat the earlier one if the faults were undone. */
  readonly reach: Reach;
  /** The last segment of the earlier prompt that the model wrote, or -1. */
  readonly answered: number;
  readonly #hunks: Hunk[];

  constructor(previous: Prompt, next: Prompt) {
    const { content, settings, hunks } = differencesOf(previous, next);
    const count = content.length > 0 ? countFaults(previous, next, content) : 0;
    const tail = content[count];
    const after = Math.min(next.segments.length, counterpart(hunks, previous.segments.length - 1) + 1);
    this.previous = previous;
    this.next = next;
    this.#hunks = hunks;
    this.answered = previous.segments.findLastIndex(isAnswer);
    this.reach = tail ? reachOf(tail) : { before: previous.segments.length, after, tokens: tokensBefore(next, after) };
    this.faults = content.slice(0, count);
    this.tail = tail;
    this.first = content[0];
    if (settings.length === 0) return;

    // Images that leave with their turns are not a second cause.
    const inTurns = this.faults.some(({ level }) => level === 'messages');
    const own = settings.filter(({ setting }) => !(setting === 'images' && inTurns));
    const above = own.filter((change) => change.at < this.reach.tokens && change.after < Math.max(1, this.reach.after));
    this.faults = [...above, ...this.faults].sort(byPlace);
    this.first = [...own.filter((change) => !this.isUnproven(change)), ...content.slice(0, 1)].sort(byPlace)[0];
  }

  /** Whether the later request carries on the earlier one's conversation. */
  get continues(): boolean {
    return this.previous.segments[this.reach.before - 1]?.level === 'messages' && this.reach.before > this.answered;
  }

  /** What the later prompt shares with the earlier one, which was sent at `time`. */
  overlapAt(time: number): Overlap | undefined {
    const { previous, first, reach } = this;
    if (!writesPrefixes(previous) || !mayReachMinimum(previous, previous.segments.length - 1)) return undefined;
    const shared = first && first.at < reach.tokens ? reachOf(first) : reach;
    return { tokens: shared.tokens, segment: shared.after, time };
  }

  isUnproven({ setting }: Change): boolean {
    return setting !== undefined && this.next.target.policy.settings[setting]?.unproven === true;
  }

  /** The longest entry that the earlier request stored within a reach. */
  entryWithin({ before, after, tokens }: Reach): Entry {
    const { previous, next } = this;
    if (next.target.policy.kind !== 'markers') return { segment: after - 1, tokens: readable(next, after, tokens) };
    const stored = writtenBreakpoints(previous).findLast(
      ({ segment }) => segment < before && mayReachMinimum(previous, segment),
    );
    const segment = stored ? Math.min(after - 1, counterpart(this.#hunks, stored.segment)) : -1;
    return { segment, tokens: tokensBefore(next, segment + 1) };
  }
}
