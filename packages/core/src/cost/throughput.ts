import { readsCountTowardsLimit, type Target } from '../models/target.js';

/** What fits under a limit on input tokens per minute. Null stands for no bound. */
export interface Throughput {
  limit: number;
  hitRate: number;
  /** Null when the provider's rule is not known, and reads are taken to count. */
  readsCount: boolean | null;
  tokensPerMinute: number | null;
  readTokensPerMinute: number | null;
  requestsPerMinute: number | null;
}

export function throughputOf(target: Target, limit: number, hitRate: number, tokensPerRequest: number): Throughput {
  const readsCount = readsCountTowardsLimit(target);
  const tokens = readsCount === false ? limit / (1 - hitRate) : limit;
  const bounded = (figure: number): number | null => (Number.isFinite(figure) ? figure : null);
  return {
    limit,
    hitRate,
    readsCount,
    tokensPerMinute: bounded(Math.round(tokens)),
    readTokensPerMinute: bounded(Math.round(tokens * hitRate)),
    requestsPerMinute: bounded(tokens / tokensPerRequest),
  };
}
