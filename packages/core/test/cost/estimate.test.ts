import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BREAKPOINTS, estimateCost, MODELS, resolveTarget } from '../../src/index.js';

const target = fc.constantFrom(...MODELS).map(({ id }) => resolveTarget({ model: id }));
const workload = fc.record({
  requests: fc.integer({ min: 1, max: 40 }),
  prefixTokens: fc.nat(300_000),
  newTokens: fc.nat(5000),
  growTokens: fc.nat(5000),
  outputTokens: fc.nat(5000),
  gapMs: fc.nat(7_200_000),
  breakpoints: fc.constantFrom(...BREAKPOINTS),
  warm: fc.boolean(),
  conversations: fc.integer({ min: 1, max: 3 }),
});

it('bills every token once', () => {
  const property = fc.property(target, workload, (model, load) => {
    const { uncached, lifetimes } = estimateCost(model, load);
    for (const { tokens, usd } of lifetimes) {
      expect(Math.min(tokens.plain, tokens.written, tokens.read)).toBeGreaterThanOrEqual(0);
      expect(tokens.plain + tokens.written + tokens.read).toBe(uncached.tokens.plain);
      expect(usd.plain + usd.written + usd.read + usd.output).toBeCloseTo(usd.total, 6);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

it('first saves at the request that it names as the break-even', () => {
  const fixed = {
    prefixTokens: 8192,
    newTokens: 0,
    growTokens: 0,
    outputTokens: 0,
    gapMs: 0,
    breakpoints: 'prefix',
    conversations: 1,
  };
  for (const { id } of MODELS) {
    const plans = (requests) => estimateCost(resolveTarget({ model: id }), { ...fixed, requests }).lifetimes;
    for (const [index, { breakEven }] of plans(1).entries()) {
      expect(plans(breakEven.requests)[index].saving).toBeGreaterThan(0);
      expect(plans(breakEven.requests - 1)[index].saving).toBeLessThanOrEqual(1e-9);
    }
  }
});
