/** What the provider billed for one request. `total` includes the cached tokens on every API. */
export interface Usage {
  total: number;
  read: number;
  written: number;
  /** The part of `written` that was billed at the long lifetime. */
  writtenLong: number;
  output: number;
}

export const showsCaching = (usage: Usage | undefined): boolean =>
  usage !== undefined && usage.read + usage.written > 0;

/** A request with what is known around it: one line of the native log. */
export interface Exchange {
  /** An ISO 8601 date, or epoch seconds or milliseconds. */
  time?: string | number;
  url?: string;
  /** The body as sent, an SDK's parameter object, or a plain-text prompt. */
  request: unknown;
  response?: { model?: string; usage?: unknown };
}

/**
 * Epoch milliseconds from a date, or from an epoch in any unit from seconds to nanoseconds.
 * A date without a zone is taken as UTC. One such as 01/02/2026, which has two readings, is refused.
 */
export function readTime(time: unknown): number | undefined {
  if (typeof time === 'string' && !/^\d+(\.\d+)?$/.test(time)) {
    if (/^\s*\d{1,2}[/.-]\d{1,2}[/.-]/.test(time)) return undefined;
    const ms = Date.parse(/^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(time) ? `${time}Z` : time);
    return Number.isNaN(ms) ? undefined : ms;
  }
  let epoch = typeof time === 'string' || typeof time === 'number' ? Number(time) : NaN;
  if (!(epoch >= 0 && epoch < Infinity)) return undefined;
  while (epoch >= 1e14) epoch = Math.round(epoch / 1000);
  return epoch < 1e11 ? epoch * 1000 : epoch;
}
