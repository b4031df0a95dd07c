import type { Evidence, Verdict } from '../causes/cause.js';
import { sameButForKeyOrder } from '../causes/key-order.js';
import { commonPrefix } from '../diff/text.js';
import { compactJson, isList, isObject, pointerStep } from '../json.js';
import type { Block, Part } from '../prompt/prompt.js';
import { textEdits } from './text-edits.js';

/** One difference between two versions of a block. */
export interface BlockEdit extends Verdict {
  /** A JSON Pointer from the block's element. */
  at: string;
  evidence: Evidence;
  /** Where it starts and how much of the later block is new in it, in characters. */
  offset: number;
  fresh: number;
}

const MOST_JSON_EDITS = 8;

/** Evidence that runs from the first differing character to the end. */
export function evidenceOf(before: string, after: string, literal = true): Evidence {
  const start = commonPrefix(before, after);
  return {
    before,
    after,
    literal,
    beforeStart: start,
    beforeEnd: before.length,
    afterStart: start,
    afterEnd: after.length,
  };
}

function wholeEdit(before: string, after: string, at: string, offset: number, verdict: Verdict): BlockEdit {
  const evidence = evidenceOf(before, after);
  const fresh =
    verdict.rule === 'content-change'
      ? Math.max(0, after.length - Math.max(evidence.afterStart, before.length / 2))
      : 0;
  return { rule: verdict.rule, variant: verdict.variant, at, evidence, offset: offset + evidence.afterStart, fresh };
}

function stringEdits(before: string, after: string, at: string, offset: number): BlockEdit[] {
  return textEdits(before, after).map(({ rule, variant, beforeStart, beforeEnd, afterStart, afterEnd }) => ({
    rule,
    variant,
    at,
    evidence: { before, after, literal: true, beforeStart, beforeEnd, afterStart, afterEnd },
    offset: offset + afterStart,
    fresh: rule === 'content-change' ? afterEnd - afterStart : 0,
  }));
}

const sameItems = (first: string[], second: string[]): boolean => first.toSorted().join() === second.toSorted().join();

/** Descends to the innermost values that differ. */
function jsonEdits(before: unknown, after: unknown, at: string, offset: number, edits: BlockEdit[]): void {
  const [first, second] = [compactJson(before), compactJson(after)];
  if (first === second || edits.length >= MOST_JSON_EDITS) return;
  const found = edits.length;
  let rule: Verdict['rule'] = 'content-change';
  if (typeof before === 'string' && typeof after === 'string') edits.push(...stringEdits(before, after, at, offset));
  else if (typeof before === 'number' && typeof after === 'number') {
    edits.push(...stringEdits(first, second, at, offset));
  } else if (isObject(before) && isObject(after)) {
    const [beforeKeys, afterKeys] = [before, after].map((object) =>
      Object.keys(object).filter((key) => object[key] !== undefined),
    );
    if (beforeKeys && afterKeys && sameItems(beforeKeys, afterKeys)) {
      if (beforeKeys.join() !== afterKeys.join())
        edits.push(wholeEdit(first, second, at, offset, { rule: 'key-order' }));
      if (edits.length > found && sameButForKeyOrder(before, after)) return;
      for (const key of afterKeys) jsonEdits(before[key], after[key], at + pointerStep(key), offset, edits);
      // Only the text as sent differs: in integer-like keys, or in the spelling of a number.
      if (edits.length === found && first.length === second.length) rule = 'key-order';
    }
  } else if (isList(before) && isList(after) && before.length === after.length) {
    if (sameItems(before.map(compactJson), after.map(compactJson))) rule = 'content-order';
    else
      after.forEach((item, index) => {
        jsonEdits(before[index], item, at + pointerStep(index), offset, edits);
      });
  }
  if (edits.length === found) edits.push(wholeEdit(first, second, at, offset, { rule }));
}

function partEdits(before: Part, after: Part, offset: number, inMedia: boolean): BlockEdit[] {
  // Encoded data looks like an id, and is none. A link may be signed again.
  if ((inMedia || after.kind === 'opaque') && !/https?:/.test(after.text.slice(0, 80))) {
    return [
      { ...wholeEdit(before.text, after.text, after.at, offset, { rule: 'content-change' }), fresh: after.text.length },
    ];
  }
  if (after.kind === 'id')
    return [wholeEdit(before.text, after.text, after.at, offset, { rule: 'random-id', variant: 'call-id' })];
  if (after.kind !== 'json' || before.kind !== 'json') return stringEdits(before.text, after.text, after.at, offset);
  const edits: BlockEdit[] = [];
  jsonEdits(before.value, after.value, after.at, offset + commonPrefix(before.text, after.text), edits);
  return edits;
}

/** Every difference between two versions of a block, in order. */
export function blockEdits(before: Block, after: Block): BlockEdit[] {
  const edits: BlockEdit[] = [];
  // Last first, since parts mostly pair up in order and the end of a list is cheap to remove.
  const unpaired = before.parts.toReversed();
  let offset = 0;
  for (const part of after.parts) {
    const index = unpaired.findLastIndex(({ label }) => label === part.label);
    const [twin] = index < 0 ? [] : unpaired.splice(index, 1);
    if (!twin) edits.push(wholeEdit('', part.text, part.at, offset, { rule: 'content-change' }));
    else if (twin.text !== part.text) edits.push(...partEdits(twin, part, offset, after.kind === 'media'));
    offset += part.text.length + 1;
    if (edits.length > 4 * MOST_JSON_EDITS) return edits;
  }
  const gone = unpaired.at(-1);
  if (gone)
    edits.push({ rule: 'content-change', at: after.at, evidence: evidenceOf(gone.text, '', false), offset, fresh: 0 });
  return edits;
}
