import type { Segment } from '../prompt/prompt.js';
import { smallKey } from '../tokens/scan.js';
import { hunkOf, type Hunk } from './text.js';

/** A hunk whose positions are segment indices. */
export interface SegmentHunk extends Hunk {
  /** Both sides hold the same blocks. */
  reordered: boolean;
}

const MAX_HUNKS = 32;
/** A block shorter than this ("ok", "continue") is no proof on its own that two conversations meet. */
const TELLING_TOKENS = 16;

/** The length of the shortest run, from the start of `rest`, that holds the same blocks on both sides, or 0. */
function reorderedRun(before: Segment[], after: Segment[], rest: Hunk): number {
  const limit = Math.min(rest.beforeEnd - rest.beforeStart, rest.afterEnd - rest.afterStart);
  let balance = 0;
  for (let length = 0; length < limit; length++) {
    balance +=
      ((before[rest.beforeStart + length]?.block.hash ?? 0) | 0) -
      ((after[rest.afterStart + length]?.block.hash ?? 0) | 0);
    if (balance === 0) return length + 1;
  }
  return 0;
}

/** The first block of the later side that the earlier side holds too. */
function nextMeeting(before: Segment[], after: Segment[], rest: Hunk): [before: number, after: number] | undefined {
  if (rest.beforeStart === rest.beforeEnd) return undefined;
  const firstAt = new Map<number, number>();
  for (let index = rest.beforeEnd - 1; index >= rest.beforeStart; index--)
    firstAt.set(smallKey(before[index]?.block.hash ?? 0), index);
  for (let index = rest.afterStart; index < rest.afterEnd; index++) {
    const block = after[index]?.block;
    const found = firstAt.get(smallKey(block?.hash ?? 0));
    if (found === undefined || !block || before[found]?.block.hash !== block.hash) continue;
    const runsOn = found === rest.beforeEnd - 1 || before[found + 1]?.block.hash === after[index + 1]?.block.hash;
    if (runsOn || block.tokens >= TELLING_TOKENS) return [found, index];
  }
  return undefined;
}

/** The stretches in which two ranges of segments differ. Past a limit, the rest is taken to match. */
export function segmentHunks(before: Segment[], after: Segment[], range: Hunk): SegmentHunk[] {
  const hunks: SegmentHunk[] = [];
  const rest = hunkOf(range.beforeStart, range.beforeEnd, range.afterStart, range.afterEnd);
  while (hunks.length < MAX_HUNKS) {
    while (
      rest.beforeStart < rest.beforeEnd &&
      rest.afterStart < rest.afterEnd &&
      before[rest.beforeStart]?.block.hash === after[rest.afterStart]?.block.hash
    ) {
      rest.beforeStart++;
      rest.afterStart++;
    }
    if (rest.beforeStart === rest.beforeEnd && rest.afterStart === rest.afterEnd) break;
    const run = reorderedRun(before, after, rest);
    const meeting = run > 0 ? [rest.beforeStart + run, rest.afterStart + run] : nextMeeting(before, after, rest);
    const [beforeEnd = rest.beforeEnd, afterEnd = rest.afterEnd] = meeting ?? [];
    hunks.push({ beforeStart: rest.beforeStart, beforeEnd, afterStart: rest.afterStart, afterEnd, reordered: run > 0 });
    rest.beforeStart = beforeEnd;
    rest.afterStart = afterEnd;
  }
  return hunks;
}

/** The segment of the later prompt that stands for a segment of the earlier one. */
export function counterpart(hunks: Hunk[], index: number): number {
  const hunk = hunks.findLast(({ beforeStart }) => beforeStart <= index);
  if (!hunk) return index;
  if (index >= hunk.beforeEnd) return index - hunk.beforeEnd + hunk.afterEnd;
  return Math.min(hunk.afterStart + index - hunk.beforeStart, hunk.afterEnd - 1);
}
