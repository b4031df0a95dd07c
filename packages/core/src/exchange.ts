/** What the provider billed for one request. `total` includes the cached tokens on every API. */
export interface Usage {
  total: number;
  read: number;
  written: number;
  /** The part of `written` that was billed at the long lifetime. */
  writtenLong: number;
  output: number;
}

/** A request with what is known around it: one line of the native log. */
export interface Exchange {
  /** An ISO 8601 date, or epoch seconds or milliseconds. */
  time?: string | number;
  url?: string;
  /** The body as sent, an SDK's parameter object, or a plain-text prompt. */
  request: unknown;
  response?: { model?: string; usage?: unknown };
}

/** Epoch milliseconds from an exchange's `time`. A date without a zone is taken as UTC. */
export function readTime(time: unknown): number | undefined {
  const epoch = typeof time === 'string' && /^\d+(\.\d+)?$/.test(time) ? Number(time) : time;
  let ms = NaN;
  if (typeof epoch === 'number') ms = epoch < 1e11 ? epoch * 1000 : epoch;
  else if (typeof epoch === 'string') ms = Date.parse(/^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(epoch) ? `${epoch}Z` : epoch);
  return Math.abs(ms) < 8e15 ? ms : undefined;
}
