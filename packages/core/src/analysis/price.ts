import type { Outcome } from '../cache/cache.js';
import type { Usage } from '../exchange.js';
import type { Rates } from '../models/model.js';
import { priceUsage, ratesFor } from '../models/rates.js';
import type { Prompt } from '../prompt/prompt.js';

export function ratesOf(
  { target, options, total }: Prompt,
  time: number | undefined,
  batch?: boolean,
): Rates | undefined {
  return ratesFor(target.model, {
    time,
    batch,
    inputTokens: total,
    surcharge: target.surcharge * (options.surcharge ?? 1),
  });
}

export const usageOf = (prompt: Prompt, { read, written, writtenLong }: Outcome): Usage => ({
  total: prompt.total,
  read,
  written,
  writtenLong,
  output: 0,
});

/** The same request if it had read `lost` more tokens, which it then neither writes nor pays for in full. */
export function withRead(usage: Usage, lost: number): Usage {
  const gained = Math.min(lost, usage.total - usage.read);
  return {
    ...usage,
    read: usage.read + gained,
    written: Math.max(0, usage.written - gained),
    writtenLong: Math.max(0, usage.writtenLong - gained),
  };
}

export const priceOfLoss = (usage: Usage, lost: number, rates: Rates | undefined): number | null =>
  rates ? priceUsage(usage, rates) - priceUsage(withRead(usage, lost), rates) : null;
