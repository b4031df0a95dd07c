import type { Lifetime } from '../models/policy.js';
import { periodAt } from '../models/rates.js';
import type { Target } from '../models/target.js';
import type { Workload } from './workload.js';

/** What an estimate rests on that its figures do not show. */
export function caveatsOf(
  { model, policy, surcharge }: Target,
  { prefixTokens, gapMs, requests }: Workload,
  { time, batch, lifetime }: { time?: number; batch: boolean; lifetime: Lifetime },
): string[] {
  const pricing = model?.pricing;
  if (!pricing) return [];
  const period = periodAt(pricing, time);
  const next = period && pricing.periods[pricing.periods.indexOf(period) + 1];
  const caches = policy.kind !== 'none';
  const notes = [
    !caches && 'This model has no prompt cache.',
    caches &&
      prefixTokens < policy.minimum &&
      `The prefix is below this model's minimum of ${policy.minimum} tokens, so it is not cached on its own.`,
    caches && requests > 1 && gapMs >= lifetime.ms && `A ${lifetime.name} entry expires between any two requests.`,
    caches && policy.bestEffort && 'This cache is best effort: the reads are what is eligible, and fewer may hit.',
    policy.wholeUnits && 'A prefix that never ends a request is first read on the third request, not the second.',
    batch && pricing.batch === undefined && 'No batch discount is known for this model, so none is applied.',
    batch && 'A batch runs in no set order and at no set pace, so its hits are best effort.',
    pricing.peak &&
      time === undefined &&
      `These are peak prices. Off peak, each is ${pricing.peak.otherwise} times this.`,
    surcharge !== 1 && `A regional endpoint costs ${surcharge} times the list price, which is included.`,
    period?.unconfirmed && 'The prices for this date are reported, but not confirmed.',
    next?.from && `The prices ${next.unconfirmed ? 'are reported to change' : 'change'} on ${next.from}.`,
    model.doubt && `The figures for ${model.id} are not certain: ${model.doubt}.`,
  ];
  return notes.filter((note) => typeof note === 'string');
}
