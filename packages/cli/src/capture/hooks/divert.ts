import { subscribe } from 'node:diagnostics_channel';
import type { ClientHttp2Session, ClientHttp2Stream, OutgoingHttpHeaders } from 'node:http2';
import type { RequestOptions } from 'node:http';
import { createRequire } from 'node:module';
import { urlToHttpOptions } from 'node:url';
import { URL_HEADER } from '../plan.js';
import { wrap } from './wrap.js';

// Importing `node:http` as a module reads all its exports, which loads far more than the app may need.
const require = createRequire(import.meta.url);

/** A wide net: the server, which sees the body, decides, and sends on whatever is not for a model. */
const MODEL_PATH =
  /(\/(messages|completions|responses|interactions|converse(-stream)?|invoke(-with-response-stream)?|count_tokens|input_tokens|embeddings)|(:|%3A)\w*(Content|Contents|Predict|Tokens))\/?$/i;

export interface Diversion {
  port: number;
  onRequest: () => void;
}

function mayBeForModel(method: unknown, url: string): boolean {
  return (
    typeof method === 'string' &&
    method.toUpperCase() === 'POST' &&
    URL.canParse(url) &&
    MODEL_PATH.test(new URL(url).pathname)
  );
}

function divertFetch(server: string, onRequest: () => void): void {
  wrap(globalThis, 'fetch', (original, args) => {
    const [input, init] = args as [string | URL | Request, RequestInit | undefined];
    const isRequest = typeof input === 'object' && 'url' in input;
    const url = isRequest ? input.url : String(input);
    if (!mayBeForModel(init?.method ?? (isRequest && input.method), url)) return original(...args);
    onRequest();
    const headers = new Headers(init?.headers ?? (isRequest ? input.headers : undefined));
    headers.set(URL_HEADER, new URL(url).href);
    const carried = isRequest ? { body: input.body, signal: input.signal } : {};
    return original(server, { ...carried, ...init, method: 'POST', headers, duplex: 'half', dispatcher: undefined });
  });
}

/** Marks what the `undici` package, which has a fetch of its own, sends through a base-URL variable. */
function markUndici(server: string): void {
  subscribe('undici:request:create', (message) => {
    const { request } = message as {
      request: { origin: unknown; path: string; addHeader: (name: string, value: string) => void };
    };
    if (String(request.origin) === server && request.path !== '/') request.addHeader(URL_HEADER, server + request.path);
  });
}

function divertHttp({ port, onRequest }: Diversion): void {
  const http = require('node:http') as typeof import('node:http');
  const { request } = http;
  for (const [module, protocol] of [
    [http, 'http:'],
    [require('node:https') as object, 'https:'],
  ] as const) {
    wrap(module, 'request', (original, args) => {
      const options: RequestOptions = {};
      for (const arg of args) {
        if (typeof arg === 'string' || arg instanceof URL) Object.assign(options, urlToHttpOptions(new URL(arg)));
        else if (typeof arg === 'object') Object.assign(options, arg);
      }
      const host = options.hostname ?? options.host ?? 'localhost';
      const authority = (/:.*:/.test(host) ? `[${host}]` : host) + (options.port ? `:${options.port}` : '');
      // A request through an HTTP proxy has the whole URL as its path.
      const url = options.path?.startsWith('http') ? options.path : `${protocol}//${authority}${options.path ?? '/'}`;
      if (options.socketPath || !mayBeForModel(options.method, url)) return original(...args);
      onRequest();
      const { headers, signal, timeout } = options;
      const callback = args.find((arg) => typeof arg === 'function') as (() => void) | undefined;
      const marked = Array.isArray(headers)
        ? [...(headers as string[]), URL_HEADER, url]
        : { ...(headers as object), [URL_HEADER]: url };
      return request(
        {
          host: '127.0.0.1',
          port,
          method: 'POST',
          headers: marked as RequestOptions['headers'],
          signal,
          timeout,
          agent: false,
        },
        callback,
      );
    });
  }
}

/** A session is opened before any path is known, so it goes to the server, and other streams get a real one. */
function divertHttp2(server: string, onRequest: () => void): void {
  wrap(require('node:http2') as object, 'connect', (connect, args) => {
    const [authority, options] = args as [string | URL, { createConnection?: unknown } | undefined];
    // gRPC brings its own connection.
    if (options?.createConnection || !URL.canParse(String(authority))) return connect(...args);
    const session = connect(server, ...args.filter((arg) => typeof arg === 'function')) as ClientHttp2Session;
    wrap(session, 'request', (request, [fields, settings]) => {
      const headers = (fields ?? {}) as OutgoingHttpHeaders;
      const url = new URL(authority).origin + String(headers[':path'] ?? '/');
      if (mayBeForModel(headers[':method'], url)) {
        onRequest();
        return request({ ...headers, ':scheme': 'http', [URL_HEADER]: url }, settings);
      }
      const real = connect(...args.filter((arg) => typeof arg !== 'function')) as ClientHttp2Session;
      real.on('error', (error) => {
        session.destroy(error as Error);
      });
      const stream: ClientHttp2Stream = real.request(headers, settings as object);
      return stream.on('close', () => {
        real.close();
      });
    });
    return session;
  });
}

/** Sends what may be a request to a model to the capture server, whatever its host. */
export function divertRequests(diversion: Diversion): void {
  const server = `http://127.0.0.1:${diversion.port}`;
  divertFetch(server, diversion.onRequest);
  markUndici(server);
  divertHttp(diversion);
  divertHttp2(server, diversion.onRequest);
}
