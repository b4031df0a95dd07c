import type { Prompt } from '../prompt/prompt.js';
import { formatCount } from '../text/numbers.js';
import type { Miss } from './cause.js';

export const about = (tokens = 0): string => `about ${formatCount(tokens, true)} tokens`;

export function markerName({ api, target }: Prompt): string {
  if (api === 'converse') return 'a cachePoint';
  return target.policy.implicitBreakpoint ? 'a prompt_cache_breakpoint' : 'cache_control';
}

/** Where a value that varies can go, given where it stands now. */
export function moveAdvice({ level }: Miss, { api }: Prompt, what: string): string {
  if (api === 'text') return `move ${what} to the end of the prompt, below everything that repeats`;
  if (level === 'tools')
    return `take ${what} out of the tool's definition, and give it in the user's turn or in a tool result`;
  if (level === 'messages')
    return `store ${what} with the turn and replay it unchanged, or put it below the content that repeats`;
  return `move ${what} into the user's turn, and replay that turn unchanged`;
}

/** `diff` has seen the value change; `check` has only seen it. */
export const seenOnce = ({ evidence }: Miss): boolean => evidence?.before === undefined;
