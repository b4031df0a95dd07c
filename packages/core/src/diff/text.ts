/** A stretch of the earlier text and the stretch of the later one that stands in its place. */
export interface Hunk {
  beforeStart: number;
  beforeEnd: number;
  afterStart: number;
  afterEnd: number;
}

export const hunkOf = (beforeStart: number, beforeEnd: number, afterStart: number, afterEnd: number): Hunk => ({
  beforeStart,
  beforeEnd,
  afterStart,
  afterEnd,
});

/** The longest length up to `limit` at which `same` holds, found with native comparisons of growing slices. */
function longestMatch(limit: number, same: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 16; step >= 1 && length < limit;) {
    const to = Math.min(limit, length + step);
    if (same(length, to)) {
      length = to;
      step = Math.min(step * 4, 1 << 16);
    } else step = (to - length) >> 1;
  }
  return length;
}

export function commonPrefix(before: string, after: string, beforeStart = 0, afterStart = 0, limit = Infinity): number {
  return longestMatch(
    Math.min(limit, before.length - beforeStart, after.length - afterStart),
    (from, to) =>
      before.slice(beforeStart + from, beforeStart + to) === after.slice(afterStart + from, afterStart + to),
  );
}

export function commonSuffix(
  before: string,
  after: string,
  { beforeStart, beforeEnd, afterStart, afterEnd }: Hunk,
): number {
  return longestMatch(
    Math.min(beforeEnd - beforeStart, afterEnd - afterStart),
    (from, to) => before.slice(beforeEnd - to, beforeEnd - from) === after.slice(afterEnd - to, afterEnd - from),
  );
}

const PROBES = [0, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

/** Where the texts meet again: probes of the later one are sought in a window of the earlier one that grows. */
function nextMeeting(before: string, after: string, rest: Hunk): [before: number, after: number] | undefined {
  const { beforeStart, beforeEnd, afterStart, afterEnd } = rest;
  const longest = Math.max(beforeEnd - beforeStart, afterEnd - afterStart);
  for (let radius = 64; radius < longest * 4; radius *= 4) {
    // A wider window needs a longer probe, or stock phrases would match.
    const size = radius > 256 ? 96 : 32;
    const reach = Math.min(radius, afterEnd - afterStart - size);
    if (reach < 0) break;
    const window = before.slice(beforeStart, Math.min(beforeEnd, beforeStart + 2 * radius + size));
    for (const share of PROBES) {
      const at = afterStart + Math.floor(reach * share);
      const found = window.indexOf(after.slice(at, at + size));
      if (found >= 0) return [beforeStart + found, at];
    }
  }
  return undefined;
}

const MAX_HUNKS = 24;

/** The stretches in which two texts differ, in linear time. Past a limit, one hunk takes all the rest. */
export function hunksOf(before: string, after: string): { hunks: Hunk[]; cutShort: boolean } {
  const start = commonPrefix(before, after);
  const suffix = commonSuffix(before, after, hunkOf(start, before.length, start, after.length));
  const rest = hunkOf(start, before.length - suffix, start, after.length - suffix);
  const hunks: Hunk[] = [];
  while (rest.beforeStart < rest.beforeEnd || rest.afterStart < rest.afterEnd) {
    const meeting = nextMeeting(before, after, rest);
    if (!meeting || hunks.length === MAX_HUNKS) return { hunks: [...hunks, rest], cutShort: meeting !== undefined };
    const [beforeEnd, afterEnd] = meeting;
    const back = commonSuffix(before, after, hunkOf(rest.beforeStart, beforeEnd, rest.afterStart, afterEnd));
    hunks.push(hunkOf(rest.beforeStart, beforeEnd - back, rest.afterStart, afterEnd - back));
    const ahead = commonPrefix(
      before,
      after,
      beforeEnd,
      afterEnd,
      Math.min(rest.beforeEnd - beforeEnd, rest.afterEnd - afterEnd),
    );
    rest.beforeStart = beforeEnd + ahead;
    rest.afterStart = afterEnd + ahead;
  }
  return { hunks, cutShort: false };
}
