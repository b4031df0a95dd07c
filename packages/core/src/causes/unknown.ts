import type { Explain } from './cause.js';

export const explain: Explain = ({ variant }, { target }) => {
  if (variant === 'no-prompt') {
    return {
      message: 'usage shows a miss that expiry does not explain, and the log has no prompt to compare',
      fix: 'record the requests, for example with "prefixlint proxy --log", and audit that log',
    };
  }
  return {
    message: 'usage shows a miss that neither a change nor expiry explains',
    fix: target.policy.bestEffort
      ? 'this cache is best effort, so some misses are normal; a stable cache key, where the API has one, makes them rarer'
      : 'look for what the log does not show: another workspace or region, changed beta headers, a gateway that edits requests, or parallel first requests',
  };
};
