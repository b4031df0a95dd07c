import type { JsonObject, LogEntry } from '@prefixlint/core';

/** What a record says about one call to a model. */
export interface Call extends Omit<LogEntry, 'file' | 'line' | 'time'> {
  /** As the log spells it. */
  time?: unknown;
  /** Records with the same id describe the same call. */
  id?: string;
  /** Joins a batch's request with its result. */
  batchId?: string;
  /** Marks a batch's result, which stands alone only when its request is not among the files. */
  result?: 'succeeded' | 'failed';
  /** A span is dropped when a call is nested in it, since both report the same usage. */
  spanId?: string;
}

export interface FormatContext {
  readonly path: string;
  /** Parses a body that a record holds as text. Throws `InputError` when it is not JSON. */
  parse(text: string | Buffer): unknown;
  /** The value, parsed if it is text that holds a JSON object or array. */
  unquote(value: unknown): unknown;
  /** Records that a span, whether a call or not, lies within another. */
  nest(spanId: string, parentId: string): void;
  /** Tells the user, once, of something that limits the audit. */
  note(text: string): void;
  /** What earlier records of the file have said. */
  readonly session: { format?: LogFormat; id?: string; model?: string; lastCall?: string };
}

export interface LogFormat {
  /** Where a document of this format keeps its records, such as `log.entries[]`. */
  lists?: string[];
  recognises(record: JsonObject, context: FormatContext): boolean;
  /** Returns nothing for a record that is no billed call to a model. Throws `InputError` for a broken one. */
  read(record: JsonObject, context: FormatContext): Call | undefined;
}
