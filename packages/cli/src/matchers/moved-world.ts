import { AsyncLocalStorage } from 'node:async_hooks';
import { hookClock } from '../capture/hooks/clock.js';
import { hookMathRandom, steered } from '../capture/hooks/random.js';
import type { Undo } from '../capture/hooks/wrap.js';
import type { Natural } from '../capture/plan.js';

const current = new AsyncLocalStorage<Natural & { draws: number }>();
let users = 0;
let undo: Undo[] = [];

function hook(): Undo[] {
  return [
    hookClock(globalThis, (real) => real + (current.getStore()?.shift ?? 0)),
    hookMathRandom(globalThis, (real) => {
      const world = current.getStore();
      return world ? steered(real, String(world.draws++), world.flip) : real;
    }),
  ];
}

/** Calls `build` under these conditions. Tests that run at the same time keep the real clock. */
export async function callUnder<Result>(conditions: Natural, build: () => Promise<Result>): Promise<Result> {
  if (users++ === 0) undo = hook();
  try {
    return await current.run({ ...conditions, draws: 0 }, build);
  } finally {
    if (--users === 0) for (const step of undo) step();
  }
}
