import type { IncomingMessage } from 'node:http';
import { MAX_BODY_BYTES } from '../capture/encoding.js';
import { forward } from '../capture/forward.js';
import { failure, listen, send, type Listener } from '../capture/listen.js';
import { isLoopback } from '../capture/loopback.js';
import { pathAt } from './upstream.js';

export interface Body {
  /** Owns its memory, so that it can be handed to another thread. Absent when the body was over the limit. */
  bytes: Uint8Array<ArrayBuffer> | undefined;
  encoding: string | undefined;
}

/** A request that has been answered. */
export interface Relayed {
  time: number;
  /** Without the query, which may hold a key. */
  url: string;
  status: number;
  request: Body;
  response: Body | undefined;
  /** The values of the request's credential headers, to be kept out of whatever is stored. */
  secrets: string[];
}

/** Keeps the chunks that pass, and joins them only when asked, after the response is on its way. */
function tap(message: IncomingMessage): () => Body {
  let chunks: Buffer[] | undefined = [];
  let length = 0;
  message.on('data', (chunk: Buffer) => {
    if ((length += chunk.length) > MAX_BODY_BYTES) chunks = undefined;
    chunks?.push(chunk);
  });
  return () => {
    const bytes = chunks && Buffer.allocUnsafeSlow(length);
    if (bytes) chunks?.reduce((at, chunk) => at + chunk.copy(bytes, at), 0);
    return { bytes, encoding: message.headers['content-encoding'] };
  };
}

function secretsOf({ headers }: IncomingMessage): string[] {
  return Object.entries(headers).flatMap(([name, value]) =>
    /authorization|key|token$/.test(name) && typeof value === 'string' ? value.replace(/^(Bearer|Basic) /i, '') : [],
  );
}

/** A web page can reach loopback under a name of its own, and a client of HTTP proxies sends a whole URL. */
function isForUs({ headers, url = '' }: IncomingMessage): boolean {
  const host = URL.parse(`http://${String(headers[':authority'] ?? headers.host)}`)?.hostname;
  return url.startsWith('/') && host !== undefined && isLoopback(host);
}

/** Forwards every request to `upstream` and nowhere else, and reports each POST once it has been answered. */
export function startRelay(upstream: URL, port: number, onRelayed: (relayed: Relayed) => void): Promise<Listener> {
  const origin = new URL(upstream.origin);
  return listen((request, response) => {
    if (!isForUs(request)) {
      send(
        response,
        failure(403, 'prefixlint proxy serves loopback only. Use its address as the base URL, not as an HTTP proxy.'),
      );
      return;
    }
    const time = Date.now();
    const path = pathAt(upstream, request.url ?? '/');
    const outgoing = forward(request, response, origin, path);
    request.pipe(outgoing);
    if (request.method !== 'POST') return;
    const sent = tap(request);
    let received: (() => Body) | undefined;
    outgoing.on('response', (answer) => (received = tap(answer)));
    response.on('close', () => {
      const url = upstream.origin + path.replace(/\?.*/s, '');
      onRelayed({
        time,
        url,
        status: response.headersSent ? response.statusCode : 0,
        request: sent(),
        response: received?.(),
        secrets: secretsOf(request),
      });
    });
  }, port);
}
