import type { Provider } from '../models/model.js';
import type { Target } from '../models/target.js';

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

/** Whether cache reads count towards the limit, by model or else by provider. */
const READS_COUNT_ON_MODEL = new Set(['claude-3-5-haiku']);
const READS_COUNT: Partial<Record<Provider, boolean>> = { anthropic: false, bedrock: false, openai: true };

export function throughputOf(target: Target, limit: number, hitRate: number, tokensPerRequest: number): Throughput {
  const readsCount = READS_COUNT_ON_MODEL.has(target.name ?? '') || (READS_COUNT[target.provider] ?? null);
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
