import type { Explain, Replacement, Verdict } from './cause.js';
import { moveAdvice } from './wording.js';

const NUMBER = /\d+(?:[.,]\d+)*/g;
const RUNNING =
  /\b(?:step|turn|iteration|attempt|round|retry|count|remaining|left|used|so far|currently|budget|indexed)\b|第\s?\d+\s?[轮輪步次回]/i;

/** The variant `bare` is a number with no sign that it runs, which in a tool or an old turn is just an edit. */
export function recogniseCounter({ removed, added, after }: Replacement): Verdict | undefined {
  if (!/\d/.test(added) || removed.replace(NUMBER, '0') !== added.replace(NUMBER, '0')) return undefined;
  return { rule: 'counter', variant: RUNNING.test(after) ? undefined : 'bare' };
}

export const explain: Explain = (miss, prompt) => ({
  message: 'the cache ends at a number that changes between requests',
  fix: moveAdvice(miss, prompt, 'the number'),
});
