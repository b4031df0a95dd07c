import { isAnswer, type Prompt } from '../prompt/prompt.js';
import type { Change } from './change-list.js';

/** How much must repeat behind a change for it to count, where the two requests are not one conversation. */
const BEHIND_CONTENT = { tokens: 256, share: 0.2 };
const BEHIND_VALUE = { tokens: 32, share: 0.1 };
/** The share of the remaining history that must repeat for two requests to be one conversation. */
const RETAINED_SHARE = 0.3;

interface Behind {
  tokens: number;
  blocks: number;
}

interface Pair {
  previous: Prompt;
  next: Prompt;
  changes: Change[];
  /** The last segment that the model wrote, in each prompt, or -1. */
  previousAnswer: number;
  nextAnswer: number;
}

const isValueChange = ({ rule }: Change): boolean =>
  rule !== 'content-change' && rule !== 'history-rewrite' && rule !== 'tool-set';

function enoughRepeats(change: Change, behind: Behind, { next }: Pair): boolean {
  const { tokens, share } = isValueChange(change) && change.level !== 'messages' ? BEHIND_VALUE : BEHIND_CONTENT;
  return behind.tokens >= Math.min(tokens, share * next.total);
}

/** Whether the earlier request's first message is sent again. */
function startsAlike({ previous, next }: Pair): boolean {
  const [first, second] = [previous, next].map(({ segments }) => segments.find(({ level }) => level === 'messages'));
  return first !== undefined && first.block.hash === second?.block.hash;
}

/** A note for one turn, such as a clock or retrieved passages, that gives way to the next one. */
function isPassingNote(change: Change, { previous, next, previousAnswer }: Pair): boolean {
  const removed = previous.segments[change.before];
  if (change.kind !== 'remove' || change.before <= previousAnswer || removed?.block.kind !== 'text') return false;
  return (
    removed.level === 'messages' ||
    next.segments.some(({ level, block }) => level === 'messages' && block.role === 'system')
  );
}

function isHeadFault(change: Change, behind: Behind, pair: Pair): boolean {
  if (change.level === 'tools' && change.rule !== 'tool-set') return true;
  if (isPassingNote(change, pair)) return false;
  if (startsAlike(pair) || enoughRepeats(change, behind, pair)) return true;
  // A marker says that everything ahead of it is meant to be cached.
  const { breakpoints, segments } = pair.previous;
  const marked = breakpoints.some(
    ({ segment, implicit }) => !implicit && segment >= change.before && segments[segment]?.level !== 'messages',
  );
  return marked && change.kind === 'edit';
}

/** A change in the turn that the earlier request ended with. */
function isLastTurnFault(change: Change, behind: Behind, pair: Pair): boolean {
  if (pair.nextAnswer < change.after) {
    const fromTool = pair.next.segments[change.after]?.block.role === 'tool';
    return (isValueChange(change) || !fromTool) && enoughRepeats(change, behind, pair);
  }
  if (isPassingNote(change, pair)) return behind.blocks >= BEHIND_CONTENT.tokens * 4;
  return change.kind === 'edit' || behind.blocks > 0;
}

/** A change in turns that the model had already answered. */
function isHistoryFault(change: Change, behind: Behind, pair: Pair): boolean {
  const { previous, next, changes } = pair;
  if (change.variant === 'summarised') return true;
  const grows = next.segments.length > previous.segments.length;
  // Another run of the same task gets other call ids from the model.
  if (change.variant === 'call-id')
    return grows && changes.every(({ kind, level }) => level !== 'messages' || kind === 'edit');
  const last = changes.at(-1) ?? change;
  const keepsLastBlock = last.repeatedBlocks > 0;
  if (pair.nextAnswer < change.after && !keepsLastBlock)
    return (
      change.kind === 'edit' &&
      enoughRepeats(change, behind, pair) &&
      change.after <= next.segments.findIndex(({ level }) => level === 'messages') + 2
    );
  if (keepsLastBlock && (change.kind === 'remove' || grows)) return true;
  const remaining = Math.min(previous.total, next.total) - change.at;
  return behind.blocks > 0 && behind.tokens >= RETAINED_SHARE * remaining;
}

function isFault(change: Change, behind: Behind, pair: Pair): boolean {
  if (change.level !== 'messages') return isHeadFault(change, behind, pair);
  // The start of an answer that a request supplies gives way to the whole answer.
  if (
    change.before === pair.previousAnswer &&
    change.before === pair.previous.segments.length - 1 &&
    change.rule === 'history-rewrite'
  )
    return false;
  return change.before > pair.previousAnswer
    ? isLastTurnFault(change, behind, pair)
    : isHistoryFault(change, behind, pair);
}

/**
 * How many of the changes, from the first on, stand above content that repeats. The others are the new tail:
 * another question, another conversation, a rewind.
 */
export function countFaults(previous: Prompt, next: Prompt, changes: Change[]): number {
  const pair = {
    previous,
    next,
    changes,
    previousAnswer: previous.segments.findLastIndex(isAnswer),
    nextAnswer: next.segments.findLastIndex(isAnswer),
  };
  const behind = { tokens: 0, blocks: 0 };
  const last = changes.findLastIndex((change) => {
    behind.tokens += change.repeated;
    behind.blocks += change.repeatedBlocks;
    return isFault(change, behind, pair);
  });
  // The other values that vary in the same block belong to the fault, however little follows them.
  const fault = changes[last];
  let count = last + 1;
  while (
    fault &&
    changes[count]?.after === fault.after &&
    changes[count]?.kind === 'edit' &&
    isValueChange(changes[count] ?? fault)
  )
    count++;
  return count;
}
