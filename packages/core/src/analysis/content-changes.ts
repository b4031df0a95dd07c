import { isInBillingLine } from '../causes/attribution-header.js';
import type { Verdict } from '../causes/cause.js';
import { readsAsSummary } from '../causes/history-rewrite.js';
import { segmentHunks, type SegmentHunk } from '../diff/segments.js';
import { hunkOf, type Hunk } from '../diff/text.js';
import { blockText, type Segment } from '../prompt/prompt.js';
import { pairBlocks, type Change, type ChangeList } from './change-list.js';

/** Past this many, blocks that stand in each other's place are taken to be edited like those before them. */
const MOST_PAIRINGS = 24;

function rewriteOf({ level, block }: Segment, variant?: string): Verdict {
  if (level === 'system' && variant === 'grown' && readsAsSummary(blockText(block)))
    return { rule: 'history-rewrite', variant: 'summarised' };
  if (level === 'system')
    return {
      rule:
        isInBillingLine(block.parts[0]?.text ?? '', 1) && block.tokens < 100 ? 'attribution-header' : 'content-change',
      variant,
    };
  if (block.kind === 'thinking') return { rule: 'history-rewrite', variant: 'thinking' };
  return { rule: 'history-rewrite', variant: variant ?? (block.kind === 'tool-result' ? 'result' : undefined) };
}

function inPlace(segment: Segment): (verdict: Verdict) => Verdict {
  return ({ rule, variant }) =>
    segment.level === 'messages' && (rule === 'content-change' || variant === 'bare')
      ? rewriteOf(segment)
      : { rule, variant };
}

/** The same text in another number of blocks. */
function isResplit(before: Segment[], after: Segment[]): boolean {
  const both = [before, after];
  if (before.length === after.length || both.some((side) => side.length === 0 || side.length > 8)) return false;
  const [first = 0, second = 0] = both.map((side) => side.reduce((sum, { block }) => sum + block.tokens, 0));
  const [one, other] = both.map(
    (side) => Math.abs(first - second) < 32 && side.map(({ block }) => blockText(block).replace(/\s+/g, '')).join(''),
  );
  return one !== false && one === other;
}

/** Whole blocks that went, came or were replaced. */
function addUnpaired(list: ChangeList, { beforeStart: before, beforeEnd, afterStart: after, afterEnd }: Hunk): void {
  const removed = before < beforeEnd ? list.previous.segments[before] : undefined;
  const added = after < afterEnd ? list.next.segments[after] : undefined;
  const segment = removed ?? added;
  if (!segment) return;
  const kind: Change['kind'] = removed ? (added ? 'replace' : 'remove') : 'insert';
  const sumsUp =
    removed &&
    added &&
    beforeEnd - before > 1 &&
    !readsAsSummary(blockText(removed.block).slice(0, 20)) &&
    readsAsSummary(blockText(added.block));
  const inHistory = sumsUp ? 'summarised' : { remove: 'dropped', insert: 'inserted', replace: undefined }[kind];
  const variant = segment.level === 'messages' ? inHistory : kind === 'insert' ? 'grown' : undefined;
  const stripped =
    kind === 'remove' &&
    segment.block.kind === 'thinking' &&
    beforeEnd - before === 1 &&
    list.next.target.policy.stripsOldThinking;
  const verdict = stripped ? ({ rule: 'history-rewrite', variant: 'stripped' } as const) : rewriteOf(segment, variant);
  list.add({
    rule: verdict.rule,
    variant: verdict.variant,
    kind,
    level: segment.level,
    before,
    after,
    figure: beforeEnd - before,
  });
}

/** Pairs the blocks of a hunk for as long as they look like each other's versions. Returns what is left of it. */
function addPaired(list: ChangeList, hunk: Hunk, open: boolean, budget: { pairings: number }): Hunk {
  const rest = hunkOf(hunk.beforeStart, hunk.beforeEnd, hunk.afterStart, hunk.afterEnd);
  const oneForOne = !open && hunk.beforeEnd - hunk.beforeStart === hunk.afterEnd - hunk.afterStart;
  for (; rest.beforeStart < rest.beforeEnd && rest.afterStart < rest.afterEnd; rest.beforeStart++, rest.afterStart++) {
    const before = list.previous.segments[rest.beforeStart];
    const after = list.next.segments[rest.afterStart];
    if (!before || before.block.role !== after?.block.role || before.block.kind !== after.block.kind) break;
    if (before.block.hash === after.block.hash || budget.pairings-- <= 0) {
      list.repeat(rest.afterStart, rest.afterStart + 1);
      continue;
    }
    const pairing = pairBlocks(before, after);
    // Another call is no edit of this one, however alike the two are.
    const otherCall =
      pairing.edits[0]?.variant === 'call-id' && pairing.edits.some(({ variant }) => variant !== 'call-id');
    const sumsUp = !pairing.related && after.level === 'messages' && readsAsSummary(blockText(after.block));
    if (otherCall || sumsUp) break;
    list.addEdits(rest.beforeStart, rest.afterStart, pairing, inPlace(after));
    // Two different turns at the end of two prompts: what follows them is not compared.
    if (!pairing.related && !oneForOne && after.level === 'messages' && open)
      return hunkOf(rest.beforeEnd, rest.beforeEnd, rest.afterEnd, rest.afterEnd);
  }
  return rest;
}

/** Records the changes in the system prompt or in the messages, and returns their hunks. */
export function addContentChanges(list: ChangeList, range: Hunk, growsAtEnd: boolean): SegmentHunk[] {
  const { previous, next } = list;
  const hunks = segmentHunks(previous.segments, next.segments, range);
  const budget = { pairings: MOST_PAIRINGS };
  let done = range.afterStart;
  for (const hunk of hunks) {
    list.repeat(done, hunk.afterStart);
    done = hunk.afterEnd;
    const first = next.segments[hunk.afterStart];
    if (hunk.reordered && first) {
      const variant = first.block.kind === 'tool-result' ? 'results' : undefined;
      list.add({
        rule: 'content-order',
        variant,
        kind: 'reorder',
        level: first.level,
        before: hunk.beforeStart,
        after: hunk.afterStart,
      });
      list.repeat(hunk.afterStart, hunk.afterEnd);
      continue;
    }
    if (
      first &&
      isResplit(
        previous.segments.slice(hunk.beforeStart, hunk.beforeEnd),
        next.segments.slice(hunk.afterStart, hunk.afterEnd),
      )
    ) {
      const rule = first.level === 'messages' ? 'history-rewrite' : 'content-change';
      list.add({
        rule,
        variant: 'regrouped',
        kind: 'edit',
        level: first.level,
        before: hunk.beforeStart,
        after: hunk.afterStart,
      });
      list.repeat(hunk.afterStart, hunk.afterEnd);
      continue;
    }
    const open = growsAtEnd && hunk.beforeEnd === range.beforeEnd;
    const rest = addPaired(list, hunk, open, budget);
    // New turns after the last old one are no change.
    if (!open || rest.beforeStart < rest.beforeEnd) addUnpaired(list, rest);
  }
  list.repeat(done, range.afterEnd);
  return hunks;
}
