import type { Comparison } from '../analysis/comparison.js';
import type { Outcome } from '../cache/cache.js';
import { missOf, type Miss } from '../causes/cause.js';
import type { Usage } from '../exchange.js';
import { isAnswer, type Prompt } from '../prompt/prompt.js';
import type { Sent } from './predecessors.js';

/** Estimates and the provider's rounding leave differences of this size, which are no loss. */
const NOISE = { tokens: 160, share: 0.08 };

export interface Situation {
  prompt: Prompt;
  time: number;
  outcome: Outcome;
  billed: Usage | undefined;
  /** The request that this one follows, and the two compared. */
  previous: Sent | undefined;
  comparison: Comparison | undefined;
}

/** Puts each token that a request did not read down to a change, to expiry or to nothing known. */
export function explainRead({ prompt, time, outcome, billed, previous, comparison }: Situation): {
  misses: Miss[];
  coldStart: number;
} {
  const read = billed?.read ?? outcome.read;
  const noise = billed ? Math.max(NOISE.tokens, NOISE.share * read) : 0;
  const available = Math.max(outcome.stored, read);
  const found = comparison?.misses(available, 'app') ?? [];
  let misses = found.filter(({ lost, rule }) => lost > noise || rule === 'below-minimum');
  let expired = available - Math.max(outcome.read, read);
  // A change still counts, but undoing it gains nothing once the entry has expired.
  if (previous && previous.expires < time && read <= outcome.read) {
    const changes = misses.filter(({ segment }) => segment !== undefined);
    expired += changes.reduce((sum, { share }) => sum + share, 0);
    misses = misses.map((miss) => (changes.includes(miss) ? { ...miss, lost: 0, share: 0 } : miss));
  }
  if (expired <= noise) expired = 0;

  const path = prompt.breakpoints.at(-1)?.path ?? '';
  const paused = comparison?.continues === true && prompt.segments.some(isAnswer);
  if (expired > 0 && paused) misses.push(missOf('ttl-expired', 'warning', path, { lost: expired }));
  if (outcome.read - read > noise) misses.push(missOf('unknown', 'warning', path, { lost: outcome.read - read }));
  return { misses, coldStart: paused ? 0 : expired };
}
