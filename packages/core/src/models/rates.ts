import type { Usage } from '../exchange.js';
import { CATALOGUE_DATE } from './catalogue.js';
import type { Model, Pricing, Rates } from './model.js';

export interface Billing {
  /** Epoch milliseconds. Without it, the catalogue's own date and peak hours apply. */
  time?: number;
  /** All input tokens, cached ones included, which choose the tier. */
  inputTokens?: number;
  batch?: boolean;
  /** A factor on every rate, such as that of a regional endpoint. */
  surcharge?: number;
}

export function periodAt(
  { periods }: Pricing,
  time = Date.parse(CATALOGUE_DATE),
): Pricing['periods'][number] | undefined {
  return periods.findLast(({ from }) => from === undefined || Date.parse(from) <= time) ?? periods[0];
}

function peakFactor({ peak }: Pricing, time: number | undefined): number {
  if (!peak || time === undefined) return 1;
  const date = new Date(time);
  const hour = date.getUTCHours();
  const weekday = date.getUTCDay() % 6 !== 0;
  return weekday && peak.hours.some(([from, to]) => hour >= from && hour < to) ? 1 : peak.otherwise;
}

/** The rates that one request is billed at, or undefined for a model without a price. */
export function ratesFor(model: Model | undefined, billing: Billing = {}): Rates | undefined {
  const pricing = model?.pricing;
  const base = pricing && periodAt(pricing, billing.time)?.rates;
  if (!base) return undefined;
  const all = peakFactor(pricing, billing.time) * (billing.batch ? (pricing.batch ?? 1) : 1) * (billing.surcharge ?? 1);
  const tier = pricing.tier && (billing.inputTokens ?? 0) > pricing.tier.above ? pricing.tier : undefined;
  if (all === 1 && !tier) return base;
  const input = all * (tier?.input ?? 1);
  return {
    input: base.input * input,
    read: base.read * input,
    write: base.write * input,
    ...(base.writeLong !== undefined && { writeLong: base.writeLong * input }),
    output: base.output * all * (tier?.output ?? 1),
  };
}

/** Dollars for these tokens. */
export function priceUsage({ total, read, written, writtenLong, output }: Usage, rates: Rates): number {
  const plain = Math.max(0, total - read - written);
  const writes = (written - writtenLong) * rates.write + writtenLong * (rates.writeLong ?? rates.write);
  return (plain * rates.input + read * rates.read + writes + output * rates.output) / 1e6;
}
