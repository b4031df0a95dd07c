import type { Rates } from '../models/model.js';
import { priceUsage } from '../models/rates.js';
import { inputTokensOf, type Workload } from './workload.js';

/** The prefix in an explicit cache, which is sure to hit and is billed by the hour. */
export interface Storage {
  usdPerHour: number;
  savingPerReadUsd: number;
  /** The reads an hour that pay for the storage. Null when a read saves nothing. */
  readsPerHour: number | null;
  /** The whole workload: creating the cache, keeping it from the first request to the last, and the requests. */
  totalUsd: number;
}

const HOUR_MS = 3_600_000;

export function storageOf(workload: Workload, pricePerHour: number, ratesAt: (inputTokens: number) => Rates): Storage {
  const { prefixTokens, requests, growTokens, gapMs, pause, outputTokens, conversations } = workload;
  const usd = (total: number, read: number, output = 0): number =>
    priceUsage({ total, read, written: 0, writtenLong: 0, output }, ratesAt(total));

  const usdPerHour = (prefixTokens * pricePerHour) / 1e6;
  const first = inputTokensOf(workload, 1);
  const savingPerReadUsd = usd(first, 0) - usd(first, prefixTokens);
  const hours = ((requests - 1) * gapMs + (pause ? pause.ms - gapMs : 0)) / HOUR_MS;
  let totalUsd = usd(prefixTokens, 0) + hours * usdPerHour;
  const alike = growTokens > 0 ? 1 : requests;
  for (let index = 1; index <= requests; index += alike) {
    totalUsd += alike * usd(inputTokensOf(workload, index), prefixTokens, outputTokens);
  }
  return {
    usdPerHour,
    savingPerReadUsd,
    readsPerHour: savingPerReadUsd > 0 ? usdPerHour / savingPerReadUsd : null,
    totalUsd: totalUsd * conversations,
  };
}
