import { isInBillingLine } from '../causes/attribution-header.js';
import { hashWords, isWordChar } from '../causes/content-order.js';
import { isInKey, sameButForKeyOrder } from '../causes/key-order.js';
import { recogniseWhitespace } from '../causes/whitespace.js';
import { hunkOf, hunksOf, type Hunk } from '../diff/text.js';
import { parseIfJson } from '../json.js';
import { editOf, wordEdits, type Edit } from './word-edits.js';

const LARGEST_JSON = 1 << 18;
const SAMPLE = 4096;

const span = (first: Hunk, last: Hunk): Hunk =>
  hunkOf(first.beforeStart, last.beforeEnd, first.afterStart, last.afterEnd);

function wordHashes(before: string, after: string, hunk: Hunk): { balance: number; moved: boolean } {
  let back = 0;
  let ahead = 0;
  while (back < 32 && isWordChar(after.charCodeAt(hunk.afterStart - back - 1))) back++;
  while (ahead < 32 && isWordChar(after.charCodeAt(hunk.afterEnd + ahead))) ahead++;
  const first = hashWords(before, hunk.beforeStart - back, hunk.beforeEnd + ahead);
  const second = hashWords(after, hunk.afterStart - back, hunk.afterEnd + ahead);
  return { balance: (first.set - second.set) | 0, moved: first.sequence !== second.sequence };
}

function invisibleEdit(before: string, after: string, hunk: Hunk): Edit | undefined {
  const removed = before.slice(hunk.beforeStart, hunk.beforeEnd);
  const added = after.slice(hunk.afterStart, hunk.afterEnd);
  // A look at the start spares long texts the full test.
  const start = (text: string): string =>
    text
      .slice(0, SAMPLE)
      .replace(/[^!-~]+/g, '')
      .slice(0, 8);
  if (removed.length > SAMPLE && added.length > SAMPLE && start(removed) !== start(added)) return undefined;
  const verdict = recogniseWhitespace(removed, added);
  return verdict && editOf(hunk, verdict);
}

/** The same JSON value, written in another way. */
function respelledJson(before: string, after: string, whole: Hunk): Edit | undefined {
  if (after.length > LARGEST_JSON || before.length > after.length * 6 || after.length > before.length * 6)
    return undefined;
  const second = parseIfJson(after);
  const first = second && parseIfJson(before);
  try {
    if (!first || !sameButForKeyOrder(first, second)) return undefined;
  } catch {
    return undefined; // Nested too deeply to be a prompt's data.
  }
  const reordered = JSON.stringify(first) !== JSON.stringify(second) || wordHashes(before, after, whole).balance === 0;
  return editOf(whole, reordered ? { rule: 'key-order' } : { rule: 'whitespace', variant: 'json' });
}

/** The last hunk of the shortest run from `first` on that holds the same words on both sides, or -1. */
function reorderedUntil(hashes: { balance: number; moved: boolean }[], first: number): number {
  if (!hashes[first]?.moved) return -1;
  let balance = 0;
  return hashes.findIndex((hash, index) => index >= first && (balance = (balance + hash.balance) | 0) === 0);
}

/** Names each difference between two texts that differ. */
export function textEdits(before: string, after: string): Edit[] {
  const { hunks, cutShort } = hunksOf(before, after);
  const [first] = hunks;
  if (!first) return [];
  const whole = span(first, hunks.at(-1) ?? first);
  const single = invisibleEdit(before, after, whole) ?? respelledJson(before, after, whole);
  if (single) return [single];

  const hashes = hunks.map((hunk) => wordHashes(before, after, hunk));
  const edits: Edit[] = [];
  for (let index = 0; index < hunks.length; index++) {
    const hunk = hunks[index] ?? first;
    const last = reorderedUntil(hashes, index);
    const named = last > index ? [] : wordEdits(before, after, hunk);
    if (isInBillingLine(after, hunk.afterStart)) edits.push(editOf(hunk, { rule: 'attribution-header' }));
    else if (last >= 0 && !(named.length > 0 && named.every(({ rule }) => rule === 'timestamp'))) {
      const inKeys = isInKey(before, hunk.beforeStart) && isInKey(after, hunk.afterStart);
      edits.push(editOf(span(hunk, hunks[last] ?? hunk), { rule: inKeys ? 'key-order' : 'content-order' }));
      index = last;
    } else if (cutShort && index === hunks.length - 1) {
      // The rest was not compared, and most likely goes on like the start.
      if (edits.some(({ rule }) => rule === 'content-change')) edits.push(editOf(hunk, { rule: 'content-change' }));
    } else
      edits.push(
        ...(hunk.afterEnd - hunk.afterStart > 256 ? [invisibleEdit(before, after, hunk) ?? named].flat() : named),
      );
  }
  return edits;
}
