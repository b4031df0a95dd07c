import type { Evidence, Verdict } from '../causes/cause.js';
import type { SettingName } from '../models/policy.js';
import { blockText, elementPath, segmentPath, tokensBefore, type Prompt, type Segment } from '../prompt/prompt.js';
import type { Level } from '../report.js';
import { blockEdits, evidenceOf, type BlockEdit } from './block-edits.js';

/** One difference between two prompts, which may or may not lose anything. */
export interface Change extends Verdict {
  level: Level;
  path: string;
  evidence: Evidence;
  setting?: SettingName;
  /** How many blocks went. */
  figure?: number;
  /** The segment that it is in or at, in the earlier and in the later prompt. */
  before: number;
  after: number;
  /** The tokens of the later prompt ahead of it. */
  at: number;
  /** The tokens that repeat between it and the next change, and those among them that are whole blocks. */
  repeated: number;
  repeatedBlocks: number;
  /** `edit`: a block that is mostly the same. `replace`: other content in its place. */
  kind: 'edit' | 'replace' | 'remove' | 'insert' | 'reorder';
}

export function changeOf(
  { rule, variant }: Verdict,
  place: Omit<Change, keyof Verdict | 'repeated' | 'repeatedBlocks'>,
): Change {
  const { kind, level, path, evidence, setting, figure, before, after, at } = place;
  return {
    rule,
    variant,
    kind,
    level,
    path,
    evidence,
    setting,
    figure,
    before,
    after,
    at,
    repeated: 0,
    repeatedBlocks: 0,
  };
}

/** A block's two versions, compared. */
export interface Pairing {
  edits: BlockEdit[];
  /** The share of the later version that the earlier one holds too. */
  likeness: number;
  /** Whether it is the same block, edited. */
  related: boolean;
}

const charsOf = ({ block }: Segment): number => block.parts.reduce((sum, { text }) => sum + text.length + 1, 0);
const callId = ({ block }: Segment): string | undefined => block.parts.find(({ kind }) => kind === 'id')?.text;

export function pairBlocks(before: Segment, after: Segment): Pairing {
  const edits = blockEdits(before.block, after.block);
  const shared = charsOf(after) - edits.reduce((sum, { fresh }) => sum + fresh, 0);
  const sameCall = callId(after) !== undefined && callId(after) === callId(before);
  const related = sameCall || shared >= 0.6 * Math.min(charsOf(before), charsOf(after));
  return { edits, likeness: shared / (charsOf(after) || 1), related };
}

/** Collects the changes between two prompts, in the later one's order. */
export class ChangeList {
  readonly changes: Change[] = [];
  readonly previous: Prompt;
  readonly next: Prompt;

  constructor(previous: Prompt, next: Prompt) {
    this.previous = previous;
    this.next = next;
  }

  /** Records that these segments of the later prompt repeat the earlier one. */
  repeat(from: number, to: number): void {
    const last = this.changes.at(-1);
    if (!last || to <= from) return;
    const tokens = tokensBefore(this.next, to) - tokensBefore(this.next, from);
    last.repeated += tokens;
    last.repeatedBlocks += tokens;
  }

  /** Records a change of whole blocks. Unless it is told, it takes the place and the evidence from those blocks. */
  add(change: Verdict & Pick<Change, 'kind' | 'level' | 'before' | 'after'> & Partial<Change>): void {
    const { kind, level, before, after } = change;
    const old = kind === 'insert' ? undefined : this.previous.segments[before];
    const there = this.next.segments[after];
    const here = there?.level === level || there?.list === old?.list ? there : undefined;
    const shown = kind === 'remove' ? undefined : here;
    const only = shown?.block.parts.length === 1 ? shown.block.parts[0] : undefined;
    // With nothing left at this level, the list that held the block is the place.
    const path =
      change.path ?? (here ? (only && old ? elementPath(here) + only.at : segmentPath(here)) : (old?.list ?? ''));
    const evidence =
      change.evidence ??
      evidenceOf(old ? blockText(old.block) : '', shown ? blockText(shown.block) : '', only !== undefined);
    this.changes.push(
      changeOf(change, {
        kind,
        level,
        path,
        evidence,
        before,
        after,
        at: tokensBefore(this.next, after),
        figure: change.figure,
      }),
    );
  }

  /** Records the edits of one block. `rename` fits a verdict on the text to the block's place. */
  addEdits(before: number, after: number, { edits, related }: Pairing, rename: (verdict: Verdict) => Verdict): void {
    const segment = this.next.segments[after];
    if (!segment) return;
    const start = tokensBefore(this.next, after);
    const chars = charsOf(segment);
    const perChar = (segment.end - start) / (chars || 1);
    edits.forEach((edit, index) => {
      const until = edits[index + 1]?.offset ?? chars;
      const change = changeOf(rename(related ? edit : { rule: 'content-change' }), {
        kind: related ? 'edit' : 'replace',
        level: segment.level,
        path: elementPath(segment) + edit.at,
        evidence: edit.evidence,
        before,
        after,
        at: start + Math.min(edit.offset, chars) * perChar,
      });
      if (related || index === edits.length - 1)
        change.repeated = Math.max(0, until - edit.offset - edit.fresh) * perChar;
      this.changes.push(change);
    });
  }
}
