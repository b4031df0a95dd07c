import type { Explain } from './cause.js';

export const explain: Explain = ({ path }) =>
  path.endsWith('/description')
    ? {
        message: 'the cache ends at an edited tool description',
        fix: 'keep the description fixed, and give what varies in a message or in the result of a tool',
      }
    : {
        message: 'the cache ends at an edited tool definition',
        fix: 'keep one definition for the whole conversation, and check what varies when the tool is called',
      };
