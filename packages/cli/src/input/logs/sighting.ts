import { dig, isObject, type LogEntry } from '@prefixlint/core';
import type { Call } from './format.js';

/** One record's view of a call, on its way to the timeline. */
export interface Sighting extends Pick<Call, 'id' | 'batchId' | 'result' | 'spanId'> {
  entry: LogEntry;
  /** Roughly the memory that the entry holds, in bytes. */
  weight: number;
}

const ENTRY_BYTES = 400;
/** SDKs take these beside the body's fields, and loggers write them down with the rest. */
const TRANSPORT_FIELDS = ['headers', 'extra_headers', 'extraHeaders', 'extra_query', 'api_key', 'apiKey'];

/** Keys travel in a URL's query and before its host. */
const withoutSecrets = (url: string): string => url.replace(/[?#].*/s, '').replace(/^([^/]*\/\/)[^/]*@/, '$1');

function withoutTransport(request: unknown): unknown {
  if (!isObject(request) || !TRANSPORT_FIELDS.some((name) => name in request)) return request;
  return Object.fromEntries(Object.entries(request).filter(([name]) => !TRANSPORT_FIELDS.includes(name)));
}

export function sight(call: Call, place: { file: string; line: number; time?: number; bytes: number }): Sighting {
  const { request, url, id, batchId, result, spanId } = call;
  const entry: LogEntry = {
    file: place.file,
    line: place.line,
    time: place.time,
    url: url === undefined ? undefined : withoutSecrets(url),
    // A response names the dated model behind a request's alias, which must not look like a change of model.
    model: typeof dig(request, 'model') === 'string' ? undefined : call.model,
    request: withoutTransport(request),
    usage: call.usage,
    batch: call.batch,
    reconstructed: request === undefined ? undefined : call.reconstructed,
    thread: call.thread,
  };
  return { entry, id, batchId, result, spanId, weight: ENTRY_BYTES + (request === undefined ? 0 : place.bytes) };
}
