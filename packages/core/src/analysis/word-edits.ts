import { diffArrays } from 'diff';
import type { Replacement, Verdict } from '../causes/cause.js';
import { recogniseCounter } from '../causes/counter.js';
import { recogniseId, recogniseUuid } from '../causes/random-id.js';
import { hasTime, recogniseTime, SIGNED_URL } from '../causes/timestamp.js';
import { recogniseWhitespace } from '../causes/whitespace.js';
import { commonPrefix, commonSuffix, hunkOf, type Hunk } from '../diff/text.js';

export type Edit = Hunk & Verdict;

export function editOf({ beforeStart, beforeEnd, afterStart, afterEnd }: Hunk, { rule, variant }: Verdict): Edit {
  return { beforeStart, beforeEnd, afterStart, afterEnd, rule, variant };
}

const WORD = /\d{1,3}(?:,\d{3})+\b|[A-Za-z\d+/]{20,}={1,2}|[\w\u00c0-\u07ff-]+|\s+|[^]/g;
const IN_WORD = /[\w\u00c0-\u07ff+/=,-]/;

const LONGEST_WORD = 256;
const WINDOW = 2000;
const CONTEXT = 48;
const MOST_WORD_EDITS = 48;
/** With this many other words changed, a time or a number among them is a part of varying content. */
const REWRITTEN_WORDS = 5;
/** A changed word this near to a changed time belongs to it, as a weekday in another language does. */
const NEAR = 20;

/** Widens a hunk to whole words. The text around a hunk is the same on both sides. */
function widen(after: string, hunk: Hunk): Hunk {
  let back = 0;
  let ahead = 0;
  while (back < Math.min(LONGEST_WORD, hunk.beforeStart) && IN_WORD.test(after.charAt(hunk.afterStart - back - 1)))
    back++;
  while (ahead < LONGEST_WORD && IN_WORD.test(after.charAt(hunk.afterEnd + ahead))) ahead++;
  return hunkOf(hunk.beforeStart - back, hunk.beforeEnd + ahead, hunk.afterStart - back, hunk.afterEnd + ahead);
}

function isOneValue(before: string, after: string, { beforeStart, beforeEnd, afterStart, afterEnd }: Hunk): boolean {
  const text =
    afterEnd - afterStart === beforeEnd - beforeStart &&
    after.slice(afterStart, afterEnd) + before.slice(beforeStart, beforeEnd);
  return text !== false && /^(?:[\w-]+|[\dTZ:.-]+)$/.test(text);
}

/** The runs of words that differ within a hunk, or undefined when they are too many. */
function changedRuns(before: string, after: string, hunk: Hunk): Hunk[] | undefined {
  const words = (text: string, start: number, end: number): string[] =>
    text.slice(start, Math.min(end, start + WINDOW)).match(WORD) ?? [];
  const changes = diffArrays(
    words(before, hunk.beforeStart, hunk.beforeEnd),
    words(after, hunk.afterStart, hunk.afterEnd),
    { maxEditLength: MOST_WORD_EDITS },
  );
  if (!changes) return undefined;
  const runs: Hunk[] = [];
  let { beforeStart: beforeAt, afterStart: afterAt } = hunk;
  let run: Hunk | undefined;
  for (const { added, removed, value } of changes) {
    const length = value.join('').length;
    if (!added && !removed) run = undefined;
    else if (!run)
      runs.push((run = { beforeStart: beforeAt, beforeEnd: beforeAt, afterStart: afterAt, afterEnd: afterAt }));
    if (!added) beforeAt += length;
    if (!removed) afterAt += length;
    if (run) Object.assign(run, { beforeEnd: beforeAt, afterEnd: afterAt });
  }
  return runs;
}

/** Cuts a run down to the characters that differ. */
function narrow(before: string, after: string, run: Hunk): Hunk {
  const limit = Math.min(run.beforeEnd - run.beforeStart, run.afterEnd - run.afterStart);
  const same = commonPrefix(before, after, run.beforeStart, run.afterStart, limit);
  const rest = hunkOf(run.beforeStart + same, run.beforeEnd, run.afterStart + same, run.afterEnd);
  const tail = commonSuffix(before, after, rest);
  return hunkOf(rest.beforeStart, rest.beforeEnd - tail, rest.afterStart, rest.afterEnd - tail);
}

function nameRun(before: string, after: string, run: Hunk, exact: Hunk): Verdict {
  const beforeFrom = Math.max(0, exact.beforeStart - CONTEXT);
  const afterFrom = Math.max(0, exact.afterStart - CONTEXT);
  const replacement: Replacement = {
    before: before.slice(beforeFrom, exact.beforeEnd + CONTEXT),
    after: after.slice(afterFrom, exact.afterEnd + CONTEXT),
    beforeStart: exact.beforeStart - beforeFrom,
    beforeEnd: exact.beforeEnd - beforeFrom,
    afterStart: exact.afterStart - afterFrom,
    afterEnd: exact.afterEnd - afterFrom,
    removed: before.slice(run.beforeStart, run.beforeEnd),
    added: after.slice(run.afterStart, run.afterEnd),
  };
  const lead = after.slice(Math.max(0, run.afterStart - 640), run.afterStart);
  if (lead.includes('=') && SIGNED_URL.test(lead)) return { rule: 'timestamp', variant: 'signed-url' };
  return (
    recogniseWhitespace(replacement.removed, replacement.added) ??
    recogniseUuid(replacement, lead.slice(-160)) ??
    recogniseTime(replacement) ??
    recogniseId(replacement, lead.slice(-160)) ??
    recogniseCounter(replacement) ?? { rule: 'content-change' }
  );
}

const wordCount = (text: string): number => text.match(/[\w\u00c0-\u07ff]+|[\u2e80-\ud7ff]{1,2}/g)?.length ?? 0;

/** Names what changed in one hunk, word by word. */
export function wordEdits(before: string, after: string, hunk: Hunk): Edit[] {
  const grown = hunk.beforeStart === hunk.beforeEnd;
  const rewritten: Edit[] = [editOf(hunk, { rule: 'content-change', variant: grown ? 'grown' : undefined })];
  if (Math.max(hunk.beforeEnd - hunk.beforeStart, hunk.afterEnd - hunk.afterStart) > WINDOW) return rewritten;
  const wide = widen(after, hunk);
  // One value with no blank in it, the usual case, needs no diff.
  const whole = isOneValue(before, after, wide) ? nameRun(before, after, wide, hunk) : undefined;
  if (whole?.rule === 'timestamp' || whole?.rule === 'random-id') return [editOf(hunk, whole)];
  const runs = changedRuns(before, after, wide);
  if (!runs?.length) return rewritten;

  const edits: Edit[] = [];
  let otherWords = 0;
  for (const run of runs) {
    const exact = narrow(before, after, run);
    const edit = editOf(exact, nameRun(before, after, run, exact));
    if (edit.rule === 'content-change')
      otherWords += Math.max(
        wordCount(before.slice(run.beforeStart, run.beforeEnd)),
        wordCount(after.slice(run.afterStart, run.afterEnd)),
      );
    if (otherWords >= REWRITTEN_WORDS) return rewritten;
    edits.push(edit);
  }

  const isNear = (a: Edit, b: Edit): boolean =>
    Math.max(a.afterStart, b.afterStart) - Math.min(a.afterEnd, b.afterEnd) <= NEAR &&
    !after.slice(Math.min(a.afterStart, b.afterStart), Math.max(a.afterEnd, b.afterEnd)).includes('\n');
  for (const edit of edits) {
    if (edit.rule === 'timestamp' || edit.rule === 'random-id') continue;
    // A plural that follows a number, or a word beside a time, has the same cause.
    const short = Math.max(edit.afterEnd - edit.afterStart, edit.beforeEnd - edit.beforeStart) <= 2;
    const leader = edits.find(
      (other) =>
        isNear(edit, other) &&
        ((other.rule === 'timestamp' && (edit.rule !== 'counter' || edit.variant === 'bare')) ||
          (other.rule === 'random-id' && edit.rule !== 'counter') ||
          (other.rule === 'counter' && short)),
    );
    if (leader) Object.assign(edit, { rule: leader.rule, variant: leader.variant });
  }
  const sides = [before.slice(hunk.beforeStart, hunk.beforeEnd), after.slice(hunk.afterStart, hunk.afterEnd)];
  if (edits.every(({ rule }) => rule === 'content-change')) {
    // A time can change its very shape, as "just now" does when it becomes "2 minutes ago".
    return sides.every((side) => side.length < 32 && hasTime(side)) ? [editOf(hunk, { rule: 'timestamp' })] : rewritten;
  }
  return edits.map((edit, index) =>
    index === 0 ? { ...edit, beforeStart: hunk.beforeStart, afterStart: hunk.afterStart } : edit,
  );
}
