import type { Comparison } from '../analysis/comparison.js';
import { missesOf, withMinimum } from '../analysis/misses.js';
import type { Outcome } from '../cache/cache.js';
import { missOf, type Miss } from '../causes/cause.js';
import { findInvalidBreakpoints } from '../causes/invalid-breakpoint.js';
import { showsCaching } from '../exchange.js';
import { isAnswer, type Prompt } from '../prompt/prompt.js';
import type { LogEntry } from './entry.js';
import type { Sent } from './predecessors.js';

/** Estimates and the provider's rounding leave differences of this size, which are no loss. */
const NOISE = { tokens: 160, share: 0.08 };
const MARKER_RULES = new Set(['no-breakpoint', 'breakpoint-placement', 'lookback']);

export interface Situation {
  entry: LogEntry;
  prompt: Prompt;
  time: number;
  outcome: Outcome;
  /** The request that this one follows, and the two compared. */
  previous: Sent | undefined;
  comparison: Comparison | undefined;
}

/** Whether a tracing tool or a gateway may have hidden the markers that were sent. */
export const hidesMarkers = ({ usage, reconstructed }: LogEntry, { breakpoints }: Prompt): boolean =>
  showsCaching(usage)
    ? reconstructed === true || breakpoints.length === 0
    : reconstructed === true && !usage && breakpoints.length === 0;

function changesIn({ entry, prompt, previous, comparison }: Situation, available: number, noise: number): Miss[] {
  const found = comparison ? missesOf(comparison, available, 'app') : [];
  if (found.length === 0) return found;
  const hidden = hidesMarkers(entry, prompt);
  const misses = found.filter(
    ({ lost, rule }) => (lost > noise || rule === 'below-minimum') && !(hidden && MARKER_RULES.has(rule)),
  );
  // A rewrite now and then is a compaction. One on two requests in a row is not.
  for (const miss of misses) if (miss.rule === 'history-rewrite' && !previous?.rewrote) miss.severity = 'warning';
  return misses;
}

/** The read that usage should show, where the replay can be trusted on that. */
function expectedRead({ prompt, outcome, previous }: Situation): number {
  // With server tools, usage adds up several passes over the prompt.
  if (prompt.segments.some(({ level, block }) => level === 'tools' && block.unsized)) return 0;
  return previous && !previous.prompt.estimated ? Math.min(outcome.read, previous.prompt.total) : outcome.read;
}

/** Puts each token that a request did not read down to a change, to expiry or to nothing known. */
export function explainRead(situation: Situation): { misses: Miss[]; coldStart: number } {
  const { entry, prompt, time, outcome, previous, comparison } = situation;
  const read = entry.usage?.read ?? outcome.read;
  const noise = entry.usage ? Math.max(NOISE.tokens, NOISE.share * read) : 0;
  // While the predecessor's entry is alive, an older one that expired would not be needed once the change is undone.
  const changedInTime = previous !== undefined && previous.expires >= time && (comparison?.faults.length ?? 0) > 0;
  const available = Math.max(changedInTime ? outcome.read : outcome.stored, read);
  const misses = changesIn(situation, available, noise);

  let expired = available - Math.max(outcome.read, read);
  // A change still counts, but undoing it gains nothing once the entry has expired.
  for (const miss of previous && previous.expires < time && read <= outcome.read ? misses : []) {
    if (miss.segment === undefined) continue;
    expired += miss.share;
    miss.lost = miss.share = 0;
  }
  if (expired <= noise) expired = 0;
  const path = prompt.breakpoints.at(-1)?.path ?? '';
  const paused = expired > 0 && comparison?.continues === true && prompt.segments.some(isAnswer);
  if (paused) misses.push(missOf('ttl-expired', 'warning', path, { lost: expired }));
  const unexplained = outcome.read - read > noise ? expectedRead(situation) - read : 0;
  if (unexplained > noise) misses.push(missOf('unknown', 'warning', path, { lost: unexplained }));

  const all = withMinimum(misses, prompt, 'app', showsCaching(entry.usage));
  const certain =
    all === misses ? all : all.filter(({ rule, severity }) => rule !== 'below-minimum' || severity === 'error');
  // A request that has usage was not refused.
  if (!entry.usage) certain.unshift(...findInvalidBreakpoints(prompt));
  return { misses: certain, coldStart: paused ? 0 : expired };
}
