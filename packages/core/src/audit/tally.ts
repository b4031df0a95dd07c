import type { Usage } from '../exchange.js';
import type { Costs, Totals } from './audit-report.js';

/** What one request adds to every sum. */
export interface Bill {
  usage: Usage;
  lost: number;
  usd: Costs | undefined;
}

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** Running totals over some of a log's requests. */
export class Tally {
  requests = 0;
  readonly tokens = { total: 0, read: 0, written: 0, lost: 0, output: 0 };
  usd: Costs | undefined;

  add({ usage, lost, usd }: Bill, requests = 1): void {
    this.requests += requests;
    this.tokens.total += usage.total;
    this.tokens.read += usage.read;
    this.tokens.written += usage.written;
    this.tokens.output += usage.output;
    this.tokens.lost += lost;
    if (!usd) return;
    this.usd ??= { billed: 0, uncached: 0, fixed: 0 };
    this.usd.billed += usd.billed;
    this.usd.uncached += usd.uncached;
    this.usd.fixed += usd.fixed;
  }

  absorb({ tokens, usd, requests }: Tally): void {
    this.add({ usage: { ...tokens, writtenLong: 0 }, lost: tokens.lost, usd }, requests);
  }

  totals(): Totals {
    const { total, read, written, lost, output } = this.tokens;
    return {
      requests: this.requests,
      tokens: {
        total: Math.round(total),
        read: Math.round(read),
        written: Math.round(written),
        lost: Math.round(lost),
        output,
      },
      hitRate: share(read, total),
      fixedHitRate: share(read + lost, total),
      usd: this.usd ?? null,
    };
  }
}

export function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  let tally = tallies.get(key);
  if (!tally) tallies.set(key, (tally = new Tally()));
  return tally;
}
