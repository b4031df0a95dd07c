import type { Prompt, Segment } from '../prompt/prompt.js';
import { Comparison } from './comparison.js';

/**
 * Compares two prompts. When the server holds the later one's history, what the body leaves out has not been
 * deleted, and only the rest is compared. That history ends in a stored entry, so any shared prefix counts.
 */
export function comparePrompts(previous: Prompt, next: Prompt): Comparison {
  const { held } = next.options;
  if (!held) return new Comparison(previous, next);
  const turns = next.segments.at(-1)?.list;
  const isResent = ({ level, list }: Segment): boolean => held === 'history' && level !== 'messages' && list !== turns;
  const history = next.segments
    .filter(({ level }) => level === 'messages')
    .slice(0, 1)
    .map((segment) => ({ ...segment, prefix: NaN }));
  const headOf = (prompt: Prompt): Prompt => ({
    ...prompt,
    // One block stands for the history. It is the same on both sides, and says nothing about what precedes it.
    segments: [...prompt.segments.filter(isResent), ...history],
    settings: held === 'history' ? prompt.settings : prompt.settings.slice(0, 1),
    breakpoints: [],
    unsizedFrom: 0,
    target: { ...prompt.target, policy: { ...prompt.target.policy, kind: 'prefix' } },
  });
  return new Comparison(headOf(previous), headOf(next));
}
