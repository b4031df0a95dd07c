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

/** Adds requests up, each at the rates of its own size. */
export function billOf(
  requests: Iterable<{ usage: Usage; count: number }>,
  ratesAt: (inputTokens: number) => Rates,
  times = 1,
): Bill {
  const tokens = { total: 0, plain: 0, written: 0, read: 0, output: 0 };
  const usd = { ...tokens };
  for (const { usage, count } of requests) {
    const { total, read, written, writtenLong, output } = usage;
    const parts: Record<keyof Parts, Usage> = {
      plain: { ...NOTHING, total: total - read - written },
      written: { ...NOTHING, total: written, written, writtenLong },
      read: { ...NOTHING, total: read, read },
      output: { ...NOTHING, output },
    };
    const rates = ratesAt(total);
    for (const name of PARTS) {
      tokens[name] += (parts[name].total + parts[name].output) * count * times;
      usd[name] += priceUsage(parts[name], rates) * count * times;
    }
    tokens.total += total * count * times;
    usd.total += priceUsage(usage, rates) * count * times;
  }
  return { tokens, usd, hitRate: tokens.total === 0 ? 0 : tokens.read / tokens.total };
}
