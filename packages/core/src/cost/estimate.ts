import { InputError } from '../errors.js';
import { CATALOGUE_DATE } from '../models/catalogue.js';
import type { Pricing, Provider, Rates } from '../models/model.js';
import type { Lifetime } from '../models/policy.js';
import { priceUsage, ratesFor } from '../models/rates.js';
import type { Target } from '../models/target.js';
import { billOf, type Bill } from './bill.js';
import { breakEven, NO_BREAK_EVEN, type BreakEven } from './break-even.js';
import { caveatsOf } from './caveats.js';
import { storageOf, type Storage } from './storage.js';
import { throughputOf, type Throughput } from './throughput.js';
import { inputTokensOf, requestsOf, usageOf, type Caching, type Workload } from './workload.js';

export interface CostOptions {
  /** The lifetime that is asked about, by its name. Without it, the short one. */
  ttl?: string;
  /** Epoch milliseconds, for the price of that day. */
  time?: number;
  batch?: boolean;
  tokensPerMinute?: number;
  /** For the throughput, in place of the workload's own. */
  hitRate?: number;
}

/** The workload under one lifetime. */
export interface CachedBill extends Bill {
  ttl: string;
  /** The share of the uncached cost that is saved. Negative when caching costs more. */
  saving: number;
  breakEven: BreakEven;
  /** The request that follows the pause. */
  afterPause?: { tokens: number; usd: number; usdWithoutPause: number };
}

export interface CostReport {
  model: string;
  provider: Provider;
  date: string;
  batch: boolean;
  /** Those of the first request. */
  rates: Rates;
  workload: Workload;
  /** False when the model has no cache, or what the requests share stays under its minimum. */
  cacheable: boolean;
  uncached: Bill;
  /** The one of `lifetimes` that was asked about. */
  cached: CachedBill;
  lifetimes: CachedBill[];
  /** The lifetime that costs least, or null when no caching costs no more. */
  cheapest: string | null;
  /** What `cached` would cost with its only breakpoint at the end, where that is more. */
  endOnlyUsd?: number;
  /** What it would cost with a breakpoint after the prefix, where it has none and that is less. */
  markedPrefixUsd?: number;
  /** What `cached` would cost as a batch. */
  batchUsd?: number;
  /** `fromRequest` is the first request that is repriced. */
  tier?: NonNullable<Pricing['tier']> & { fromRequest: number | null };
  storage?: Storage;
  throughput?: Throughput;
  notes: string[];
}

const MAX_TURNS = 100_000;

function firstRequestAbove(workload: Workload, tokens: number): number | null {
  const room = tokens - inputTokensOf(workload, 1);
  const request = room < 0 ? 1 : Math.floor(room / workload.growTokens) + 2;
  return request <= workload.requests ? request : null;
}

/** Prices a workload with and without the cache. */
export function estimateCost(target: Target, workload: Workload, options: CostOptions = {}): CostReport {
  const { model, policy, surcharge } = target;
  const { time, batch = false } = options;
  const rates = ratesFor(model, { time, batch, surcharge, inputTokens: inputTokensOf(workload, 1) });
  if (!rates || !model?.pricing) throw new InputError(`no price is known for ${target.name ?? 'this model'}.`);
  if (workload.growTokens > 0 && workload.requests > MAX_TURNS) {
    throw new InputError(`a growing conversation can have at most ${MAX_TURNS} requests.`);
  }
  const { pricing } = model;
  const ratesAt = (inputTokens: number, asBatch = batch): Rates =>
    ratesFor(model, { time, batch: asBatch, surcharge, inputTokens }) ?? rates;

  const { short, long } = policy.lifetimes;
  const offered = long && rates.writeLong !== undefined ? [short, long] : [short];
  const asked = offered.find(({ name }) => name === (options.ttl ?? short.name));
  if (!asked) {
    const names = offered.map(({ name }) => name).join(' or ');
    throw new InputError(`the cache of ${model.id} lasts ${names}, not "${options.ttl ?? ''}".`);
  }

  const writePrice = (lifetime: Lifetime): number => (lifetime === long ? rates.writeLong : undefined) ?? rates.write;
  const caching = (lifetime: Lifetime): Caching => ({
    policy,
    lifetime,
    billsWrites: writePrice(lifetime) !== rates.input,
  });
  const bill = (how: Caching, load = workload, prices = ratesAt): Bill =>
    billOf(requestsOf(load, how), prices, load.conversations);
  const uncached = bill({ ...caching(short), policy: { ...policy, kind: 'none' } });

  function afterPause(lifetime: Lifetime): CachedBill['afterPause'] {
    if (!workload.pause) return undefined;
    const { beforeRequest, ms } = workload.pause;
    const tokens = inputTokensOf(workload, beforeRequest);
    const usdAfter = (gapMs: number): number =>
      priceUsage(usageOf(workload, beforeRequest, gapMs < lifetime.ms, caching(lifetime)), ratesAt(tokens));
    return { tokens, usd: usdAfter(ms), usdWithoutPause: usdAfter(workload.gapMs) };
  }

  const shared = workload.growTokens > 0 ? inputTokensOf(workload, workload.requests) : workload.prefixTokens;
  const cacheable = policy.kind !== 'none' && shared >= policy.minimum;
  const lifetimes = offered.map((lifetime): CachedBill => {
    const cached = bill(caching(lifetime));
    return {
      ttl: lifetime.name,
      ...cached,
      saving: uncached.usd.total === 0 ? 0 : 1 - cached.usd.total / uncached.usd.total,
      breakEven: cacheable ? breakEven(rates, writePrice(lifetime), workload.requests) : NO_BREAK_EVEN,
      afterPause: afterPause(lifetime),
    };
  });
  const cached = lifetimes[offered.indexOf(asked)] as CachedBill;
  const cheapest = lifetimes.reduce((best, other) => (other.usd.total < best.usd.total ? other : best));
  const endOnly = bill(caching(asked), { ...workload, breakpoints: 'end' });
  const marked = workload.breakpoints === 'end' ? bill(caching(asked), { ...workload, breakpoints: 'both' }) : cached;
  const { tokensPerMinute: limit, hitRate = cached.hitRate } = options;
  const meanTokens = cached.tokens.total / workload.requests / workload.conversations;
  const offersBatch = !batch && pricing.batch !== undefined;
  const storable = pricing.storagePerHour !== undefined && workload.prefixTokens >= policy.minimum;

  return {
    model: model.id,
    provider: target.provider,
    date: time === undefined ? CATALOGUE_DATE : new Date(time).toISOString().slice(0, 10),
    batch,
    rates,
    workload,
    cacheable,
    uncached,
    cached,
    lifetimes,
    cheapest: cheapest.saving > 1e-9 ? cheapest.ttl : null,
    endOnlyUsd: endOnly.tokens.read < cached.tokens.read ? endOnly.usd.total : undefined,
    markedPrefixUsd: marked.tokens.read > cached.tokens.read ? marked.usd.total : undefined,
    batchUsd: offersBatch ? bill(caching(asked), workload, (tokens) => ratesAt(tokens, true)).usd.total : undefined,
    tier: pricing.tier && { ...pricing.tier, fromRequest: firstRequestAbove(workload, pricing.tier.above) },
    storage: storable ? storageOf(workload, pricing.storagePerHour ?? 0, ratesAt) : undefined,
    throughput: limit === undefined ? undefined : throughputOf(target, limit, hitRate, meanTokens),
    notes: caveatsOf(target, workload, { time, batch, lifetime: asked }),
  };
}
