import type { Usage } from '../exchange.js';

/** One call to a model, as any log format gives it. It has a request, usage, or both. */
export interface LogEntry {
  file: string;
  line: number;
  /** Epoch milliseconds. */
  time?: number;
  url?: string;
  /** For logs that name the model outside the request. */
  model?: string;
  /** A body in one of the wire formats. */
  request?: unknown;
  usage?: Usage;
  /** Billed at the batch discount, and run in no known order. */
  batch?: boolean;
  /** The request is a tracing tool's view of the call, so a missing marker proves nothing. */
  reconstructed?: boolean;
  /** For logs without requests: calls with the same thread share a growing prefix. */
  thread?: string;
}

/** A line or record that could not be read. `reason` never quotes it. */
export interface Skipped {
  file: string;
  line: number;
  reason: string;
}
