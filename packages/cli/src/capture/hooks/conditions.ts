import { CLOCK_SHIFT, siteKey, type Frozen, type Natural, type Site, type Source } from '../plan.js';
import type { Caller } from './call-site.js';
import type { Clock } from './clock.js';
import { opposite, seededBytes, seededFraction, steered, type Dice, type Entropy } from './random.js';

/** What the app reads in place of the clock and of randomness. */
export interface World {
  clock: Clock;
  dice: Dice;
  entropy?: Entropy;
  afterRequest?: () => void;
}

type FindCaller = () => Caller | undefined;

/** Reading a stack is slow, so a process that draws more numbers than this gets the rest unsteered. */
const STEERED_CALLS = 2000;
const TRACED_CALLS = 200_000;
/** A site that reads the clock more often than this is waiting for it, and gains a second with each read. */
const FROZEN_READS = 100;

function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
}

export function naturalWorld({ shift, flip }: Natural, findCaller: FindCaller): World {
  const next = counter();
  let calls = 0;
  return {
    clock: (real) => real + shift,
    dice(real) {
      const caller = calls++ < STEERED_CALLS ? findCaller() : undefined;
      return caller ? steered(real, `${caller.id} ${next(caller.id)}`, flip) : real;
    },
  };
}

export function frozenWorld(
  { time, varied, step = 0 }: Frozen,
  findCaller: FindCaller,
  report: (site: Site) => void,
): World {
  const started = Date.now();
  const next = counter();
  let calls = 0;
  let stepped = 0;

  function visit(source: Source, expression: string): { id: string; seed: () => string; varies: boolean } | undefined {
    const caller = calls++ < TRACED_CALLS ? findCaller() : undefined;
    if (!caller) return undefined;
    const { id, stream, direct } = caller;
    if (next(siteKey({ source, id })) === 0) report({ id, source, expression, direct });
    const key = `${stream} ${expression}`;
    return { id, seed: () => `${key} ${next(key)}`, varies: varied.includes(siteKey({ source, id })) };
  }

  return {
    clock(real, expression) {
      const site = visit('clock', expression);
      // Libraries and test runners keep a running clock for their timeouts.
      if (!site) return time + real - started;
      return time + stepped + Math.max(0, next(site.id) - FROZEN_READS) * 1000 + (site.varies ? CLOCK_SHIFT : 0);
    },
    dice(real, expression) {
      const site = visit('random', expression);
      if (!site) return real;
      // The small offset changes the later digits too, which a half turn would leave as they are.
      const seed = site.seed();
      return site.varies
        ? opposite(seededFraction(seed) + seededFraction(`${seed} varied`) / 1e4)
        : seededFraction(seed);
    },
    entropy(length, expression) {
      const site = visit('random', expression);
      return site && seededBytes(`${site.seed()}${site.varies ? ' varied' : ''}`, length);
    },
    afterRequest: () => (stepped += step),
  };
}
