import type { Usage } from '../exchange.js';
import type { CachePolicy, Lifetime } from '../models/policy.js';

export const BREAKPOINTS = ['prefix', 'end', 'both'] as const;

/** A series of requests on one prefix. */
export interface Workload {
  requests: number;
  /** What every request starts with. */
  prefixTokens: number;
  /** What follows the prefix. It differs in each request, unless the conversation grows. */
  newTokens: number;
  /** Above zero, each request resends the one before it with this much more, as an agent loop does. */
  growTokens: number;
  outputTokens: number;
  gapMs: number;
  /** One gap of another length. Requests count from 1. */
  pause?: { beforeRequest: number; ms: number };
  /** Where entries are written, on models that need markers: after the prefix, at the request's end, or at both. */
  breakpoints: (typeof BREAKPOINTS)[number];
  /** Other traffic has cached the prefix before the first request. */
  warm: boolean;
  /** How often the whole series is run, with no cache shared between the runs. */
  conversations: number;
}

export interface Caching {
  policy: CachePolicy;
  lifetime: Lifetime;
  /** The provider charges more for a write than for plain input. */
  billsWrites: boolean;
}

export const inputTokensOf = ({ prefixTokens, newTokens, growTokens }: Workload, request: number): number =>
  prefixTokens + newTokens + (request - 1) * growTokens;

/** What one request is billed for, when the entries of the request before it are still `alive` or are not. */
export function usageOf(workload: Workload, request: number, alive: boolean, caching: Caching): Usage {
  const { prefixTokens, newTokens, growTokens, outputTokens: output } = workload;
  const { policy, lifetime, billsWrites } = caching;
  const total = inputTokensOf(workload, request);
  const breakpoints = policy.kind === 'markers' ? workload.breakpoints : 'both';
  const cacheable = (tokens: number): number => (policy.kind !== 'none' && tokens >= policy.minimum ? tokens : 0);

  const continues = request > 1 ? growTokens > 0 || newTokens === 0 : newTokens === 0;
  const atEnd = breakpoints !== 'prefix' && continues ? inputTokensOf(workload, Math.max(1, request - 1)) : 0;
  const shared = alive ? cacheable(Math.max(atEnd, breakpoints === 'end' ? 0 : prefixTokens)) : 0;
  const read = shared - (shared % policy.step);
  const stored = cacheable(breakpoints === 'prefix' ? prefixTokens : total);
  const written = policy.kind === 'markers' || billsWrites ? Math.max(0, stored - read) : 0;
  return { total, read, written, writtenLong: lifetime === policy.lifetimes.long ? written : 0, output };
}

/** The requests of one conversation. Those that are billed alike come as one, with their count. */
export function* requestsOf(workload: Workload, caching: Caching): Generator<{ usage: Usage; count: number }> {
  const { requests, growTokens, gapMs, pause, warm } = workload;
  for (let request = 1; request <= requests;) {
    const paused = request === pause?.beforeRequest;
    const alive = request === 1 ? warm : (paused ? pause.ms : gapMs) < caching.lifetime.ms;
    const nextUnlike = pause && pause.beforeRequest > request ? pause.beforeRequest : requests + 1;
    const count = request === 1 || paused || growTokens > 0 ? 1 : nextUnlike - request;
    yield { usage: usageOf(workload, request, alive, caching), count };
    request += count;
  }
}
