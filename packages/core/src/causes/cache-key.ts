import type { Explain } from './cause.js';

export const explain: Explain = ({ setting, severity }, { target }) => ({
  message: `the cache key changed, so this request ${severity === 'error' ? 'cannot' : 'may not'} find the earlier entry`,
  fix:
    setting === 'cache-key' || setting === 'user'
      ? 'give every request that shares this prefix the same prompt_cache_key, such as the name of the prompt'
      : setting === 'session'
        ? 'keep one session_id for the whole conversation'
        : 'use one value for all requests that may share a cache',
  notes: [setting && target.policy.settings[setting]?.doubt],
});
