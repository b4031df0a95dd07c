import type { Rates } from '../models/model.js';

export interface BreakEven {
  /** At this many requests, the writing one included, caching ties. Null when a read saves nothing. */
  ratio: number | null;
  /** The fewest requests at which caching is strictly cheaper. */
  requests: number | null;
  /** Below this share of hits caching loses, if every miss writes the whole prefix again. */
  minHitRate: number | null;
  /** Over the workload's requests, caching pays while a read costs less than this multiple of plain input. */
  maxReadMultiple: number | null;
}

export const NO_BREAK_EVEN: BreakEven = { ratio: null, requests: null, minHitRate: null, maxReadMultiple: null };

/** Keeps a ratio that should be whole from falling just short of it. */
const EPSILON = 1e-9;

export function breakEven({ input, read }: Rates, write: number, requests: number): BreakEven {
  const ratio = read < input ? (write - read) / (input - read) : null;
  return {
    ratio,
    requests: ratio === null ? null : Math.max(0, Math.floor(ratio + EPSILON)) + 1,
    minHitRate: ratio === null ? null : write <= input ? 0 : (write - input) / (write - read),
    maxReadMultiple: requests > 1 && input > 0 ? (requests - write / input) / (requests - 1) : null,
  };
}
