import type { Usage } from '../exchange.js';
import type { Rates } from '../models/model.js';
import { priceUsage } from '../models/rates.js';

const PARTS = ['plain', 'written', 'read', 'output'] as const;
type Parts = Record<(typeof PARTS)[number], number>;

export interface Bill {
  /** `total` counts the input alone. */
  tokens: Parts & { total: number };
  usd: Parts & { total: number };
  /** The share of the input tokens that is read from the cache. */
  hitRate: number;
}

const NOTHING: Usage = { total: 0, read: 0, written: 0, writtenLong: 0, output: 0 };

type Requests = Iterable<{ usage: Usage; count: number }>;

/** Sums the requests of each price tier, which can then be priced as one. */
function sumByTier(requests: Requests, ratesAt: (inputTokens: number) => Rates): { usage: Usage; rates: Rates }[] {
  const tiers: { usage: Usage; rates: Rates }[] = [];
  for (const { usage, count } of requests) {
    const rates = ratesAt(usage.total);
    let tier = tiers.at(-1);
    if (tier?.rates.input !== rates.input || tier.rates.output !== rates.output) {
      tiers.push((tier = { usage: { ...NOTHING }, rates }));
    }
    tier.usage.total += usage.total * count;
    tier.usage.read += usage.read * count;
    tier.usage.written += usage.written * count;
    tier.usage.writtenLong += usage.writtenLong * count;
    tier.usage.output += usage.output * count;
  }
  return tiers;
}

/** Adds requests up, each at the rates of its own size. */
export function billOf(requests: Requests, ratesAt: (inputTokens: number) => Rates, times: number): Bill {
  const tokens = { total: 0, plain: 0, written: 0, read: 0, output: 0 };
  const usd = { ...tokens };
  for (const { usage, rates } of sumByTier(requests, ratesAt)) {
    const { total, read, written, writtenLong, output } = usage;
    const parts: Record<keyof Parts, Usage> = {
      plain: { ...NOTHING, total: total - read - written },
      written: { ...NOTHING, total: written, written, writtenLong },
      read: { ...NOTHING, total: read, read },
      output: { ...NOTHING, output },
    };
    for (const name of PARTS) {
      tokens[name] += (parts[name].total + parts[name].output) * times;
      usd[name] += priceUsage(parts[name], rates) * times;
    }
    tokens.total += total * times;
    usd.total += priceUsage(usage, rates) * times;
  }
  return { tokens, usd, hitRate: tokens.total === 0 ? 0 : tokens.read / tokens.total };
}
