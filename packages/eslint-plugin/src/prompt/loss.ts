import { formatCount } from '@prefixlint/core';
import type { Origin } from '../flow/values.js';
import type { Exposure } from './exposure.js';

/** Less fixed text than this is not worth a finding. */
export const WORTHWHILE_TOKENS = 200;
/** Estimates are rough, so a prompt near the minimum counts as cacheable. */
export const MARGIN = 0.8;

/** The shortest prefix that is taken to be cached. `assumed` is the minimum of a model that is unknown. */
export function cacheableTokens({ request: { target } }: Exposure, assumed = 512): number {
  return MARGIN * Math.max(target.model ? target.policy.minimum : assumed, 512);
}

/** Whether the value is made again between two requests that send the same history. */
export function losesHistory({ history, rate }: Exposure): boolean {
  return (rate === 'request' && history !== undefined) || (rate === 'call' && history === 'outer');
}

/** Whether cached content stands behind the value, however often the value changes. */
export function precedesCache(exposure: Exposure): boolean {
  const { request, history, marked, tokensAfter, tokensBefore, templateAfter, inLastTurn } = exposure;
  if (inLastTurn) return tokensAfter >= cacheableTokens(exposure);
  if (history !== undefined || marked || templateAfter) return true;
  // Nobody builds a system prompt this long to send it once.
  if (request.assumed !== undefined && /system/i.test(request.assumed))
    return tokensBefore + tokensAfter >= WORTHWHILE_TOKENS;
  return tokensAfter >= WORTHWHILE_TOKENS && tokensBefore + tokensAfter >= cacheableTokens(exposure);
}

/** Whether a value that is new each time that it is made loses cached content on every request. */
export function losesEveryRequest(exposure: Exposure): boolean {
  return !exposure.taint.fallback && precedesCache(exposure) && (exposure.rate === 'request' || losesHistory(exposure));
}

/** Whether the value follows the user's newest message, or the number of the turn or step. */
export function changesEachTurn({ taint }: Exposure, turnInputs: ReadonlySet<Origin>): boolean {
  if (taint.kind === 'input') return turnInputs.has(taint.origin);
  return taint.kind === 'turn' || taint.kind === 'step' || (taint.kind === 'length' && !taint.borderline);
}

/** What is lost, as the object of a sentence. */
export function describeLoss({ history, tokensAfter, marked, request }: Exposure): string {
  const text = tokensAfter >= 100 ? `~${formatCount(tokensAfter, true)} tokens of fixed text` : undefined;
  if (history) return text ? `${text} and the conversation behind it` : 'the conversation behind it';
  if (text) return `the ${text} behind it`;
  return marked && request.needsMarkers ? 'the whole marked prefix' : 'everything behind it';
}
