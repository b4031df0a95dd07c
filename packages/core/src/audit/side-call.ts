import type { Comparison } from '../analysis/comparison.js';
import { isAnswer, type Prompt } from '../prompt/prompt.js';

/** Two system prompts that open with this many equal characters are versions of one. */
const SAME_OPENING = 48;

const systemTokens = ({ segments }: Prompt): number =>
  segments.reduce((sum, { level, block }) => sum + (level === 'system' ? block.tokens : 0), 0);

const answers = ({ segments }: Prompt): number => segments.filter(isAnswer).length;

/** Whether the later request is another app, subagent or side call, which only happens to share some content. */
export function isOtherPrompt({ previous, next, first, faults, tail, continues, reach }: Comparison): boolean {
  if (!first && faults.length === 0) return false;
  const changes = faults.length > 0 || !first ? faults : [first];
  const setApart = changes.some(({ setting, rule }) => setting !== undefined && rule !== 'cache-key');
  if (reach.after === 0 || (setApart && !continues)) return true;
  const swapped = (tail ? [...changes, tail] : changes).some(({ level, kind, before, after, evidence, setting }) => {
    if (level !== 'system' || setting || kind === 'edit' || kind === 'reorder' || evidence.afterStart >= SAME_OPENING)
      return false;
    const [prompt, index] = kind === 'remove' ? [previous, before] : [next, after];
    return (prompt.segments[index]?.block.tokens ?? 0) * 2 >= systemTokens(prompt);
  });
  const carriesOn =
    continues && !setApart && answers(next) > answers(previous) && !changes.some(({ rule }) => rule === 'tool-set');
  return swapped && !(carriesOn && answers(previous) > 0);
}
