import type { Explain } from './cause.js';

export const explain: Explain = (_, { target }) => ({
  message: 'the provider reported a miss that neither a change nor expiry explains',
  fix: target.policy.bestEffort
    ? 'this cache is best effort, so some misses are normal; a stable cache key, where the API has one, makes them rarer'
    : 'look for what the log does not show: another workspace or region, changed beta headers, a gateway that edits requests, or parallel first requests',
});
