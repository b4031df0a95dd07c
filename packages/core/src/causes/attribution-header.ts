import { ATTRIBUTION } from '../prompt/assemble.js';
import type { Explain } from './cause.js';

/** Whether a position lies in the billing line at the head of a text. */
export const isInBillingLine = (text: string, at: number): boolean =>
  text.startsWith(ATTRIBUTION) && text.lastIndexOf('\n', at - 1) < 0 && at < 200;

export const explain: Explain = (_, { target }) => ({
  message: "the cache ends at Claude Code's billing block, which this endpoint reads as prompt text",
  fix: 'set CLAUDE_CODE_ATTRIBUTION_HEADER=0, or remove the block in the gateway',
  notes: [
    target.provider === 'anthropic' &&
      'Anthropic strips the block only if it arrives unchanged, as the first entry of `system`.',
  ],
});
