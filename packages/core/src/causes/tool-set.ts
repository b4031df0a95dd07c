import type { Explain } from './cause.js';

export const explain: Explain = ({ variant = 'changed' }, { target }) => {
  const restriction = target.policy.toolAdvice ?? 'say in the latest turn which of them to use';
  return {
    message: `the cache ends where tools were ${variant}`,
    fix: `send the same tools on every request, and ${restriction}`,
  };
};
