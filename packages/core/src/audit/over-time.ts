import type { AuditReport } from './audit-report.js';
import { tallyIn, type Bill, type Tally } from './tally.js';

const MOST_SPANS = 120;
/** Each is a multiple of the one before, so that spans merge exactly. */
const GROWTH = [5, 3, 4, 5, 3, 4, 3, 2, 4, 7];

/** Sums per span of time. The spans widen as the log gets longer. */
export class OverTime {
  #spans = new Map<number, Tally>();
  #spanMs = 1000;
  #widened = 0;
  #from = Infinity;
  #to = -Infinity;

  add(time: number, bill: Bill): void {
    this.#from = Math.min(this.#from, time);
    this.#to = Math.max(this.#to, time);
    while (this.#to - this.#from > this.#spanMs * MOST_SPANS) {
      const factor = GROWTH[this.#widened++] ?? 4;
      const wider = new Map<number, Tally>();
      for (const [index, tally] of this.#spans) tallyIn(wider, Math.floor(index / factor)).absorb(tally);
      this.#spans = wider;
      this.#spanMs *= factor;
    }
    tallyIn(this.#spans, Math.floor(time / this.#spanMs)).add(bill);
  }

  report(): Pick<AuditReport, 'period' | 'overTime'> {
    const iso = (time: number): string => new Date(time).toISOString();
    const spans = [...this.#spans]
      .sort(([a], [b]) => a - b)
      .map(([index, tally]) => {
        const { total, read, lost } = tally.totals().tokens;
        return { start: iso(index * this.#spanMs), requests: tally.requests, total, read, lost };
      });
    return {
      period: spans.length > 0 ? { from: iso(this.#from), to: iso(this.#to) } : null,
      overTime: { spanMs: this.#spanMs, spans },
    };
  }
}
