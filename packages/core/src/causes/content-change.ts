import type { Explain } from './cause.js';
import { moveAdvice } from './wording.js';

export const explain: Explain = (miss, prompt) => {
  if (miss.variant === 'regrouped') {
    return {
      message: 'the cache ends where the same text is split into blocks in another way',
      fix: 'split it in the same way in every request',
      notes: ['That the borders of blocks are part of the prefix is inferred, not documented.'],
    };
  }
  if (miss.variant === 'grown') {
    return {
      message: 'the cache ends at text that was added above content that repeats',
      fix: `leave this part as it was first sent, and ${prompt.api === 'text' ? 'add new text at the end' : 'give new information in a later turn'}`,
    };
  }
  return {
    message: 'the cache ends at varying content that stands above content that repeats',
    fix:
      miss.level === 'messages'
        ? 'put the part that repeats first, and the part that varies last'
        : `keep this text fixed for the whole conversation, or ${moveAdvice(miss, prompt, 'it')}`,
  };
};
