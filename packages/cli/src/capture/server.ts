import type { IncomingMessage, ServerResponse } from 'node:http';
import { InputError, recognise } from '@prefixlint/core';
import { JsonReader } from '../input/json/reader.js';
import { decompress, MAX_BODY_BYTES } from './encoding.js';
import { forward } from './forward.js';
import { failure, listen, send, type Listener } from './listen.js';
import { isLoopback } from './loopback.js';
import { RETURNED_PATH, URL_HEADER } from './plan.js';
import { auxiliaryReply } from './replies/auxiliary.js';
import { json } from './replies/framing.js';
import { cannedReply } from './replies/index.js';

export interface Captured {
  /** Without query or user name. Only a path when the app knew no URL but ours. */
  url?: string;
  request: unknown;
  /** Whether the sender's clock and randomness were under our control. */
  fromNode: boolean;
}

export interface CaptureOptions {
  toolTurns: number;
  allowNetwork: boolean;
  /** The base URLs that ours replaced, by variable name. */
  replaced: NodeJS.ProcessEnv;
  onRequest: (captured: Captured) => void;
  /** What `FILE#export` returned. */
  onReturned: (value: unknown) => void;
  onRefusal: (host: string) => void;
  /** A call that reached the server and was no request to a model that it knows. */
  onUnknown: (call: string) => void;
}

/** The base URL that stands in for the one in `variable`. Its path tells the server which one that was. */
export const standIn = (port: number, variable: string, path: string): string =>
  `http://127.0.0.1:${port}/via/${variable}${path}`;

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((length += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
  if (length > MAX_BODY_BYTES) throw new InputError(`a request over the limit of ${MAX_BODY_BYTES >> 20} MB`);
  return Buffer.concat(chunks);
}

/** Answers requests to models with canned replies, and reports each. */
export async function startCapture(options: CaptureOptions): Promise<Listener> {
  const reader = new JsonReader();

  function parse(bytes: Buffer, encoding: string | undefined): unknown {
    try {
      return reader.read(decompress(bytes, encoding));
    } catch {
      return undefined;
    }
  }

  /** The URL that the app meant, which decides whose cache rules apply. */
  function intended(url: URL, ours: boolean): string {
    const pathname = url.pathname.replaceAll(/%3A/gi, ':');
    if (!ours) return isLoopback(url.hostname) ? pathname : url.origin + pathname;
    const [, variable = '', path = pathname] = /^\/via\/(\w+)(.*)$/.exec(pathname) ?? [];
    const base = URL.parse(options.replaced[variable] ?? '');
    return base?.host && !isLoopback(base.hostname) ? base.origin + path : path;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const asked = request.headers[URL_HEADER] as string | undefined;
    const url = new URL(asked ?? request.url ?? '/', `http://127.0.0.1:${listener.port}`);
    const ours = isLoopback(url.hostname) && url.port === String(listener.port);
    const address = intended(url, ours);
    const bytes = await readBody(request);
    const body = parse(bytes, request.headers['content-encoding']);
    if (ours && address === RETURNED_PATH) {
      options.onReturned(body);
      send(response, json({}));
      return;
    }
    const auxiliary = auxiliaryReply(address, body);
    const api = auxiliary || request.method !== 'POST' ? undefined : recognise(address, body);
    if (api && api !== 'text') {
      options.onRequest({ url: address, request: body, fromNode: asked !== undefined });
      send(response, cannedReply(api, new URL(address + url.search, url), body, options.toolTurns));
    } else if (auxiliary) {
      send(response, auxiliary);
    } else if (ours) {
      options.onUnknown(`${request.method ?? ''} ${address}`);
      send(response, failure(404, 'prefixlint run answers only requests to a model, token counts and embeddings.'));
    } else if (options.allowNetwork || isLoopback(url.hostname)) {
      forward(request, response, new URL(url.origin), url.pathname + url.search).end(bytes);
    } else {
      options.onRefusal(url.hostname);
      send(
        response,
        failure(403, `prefixlint refused a request to ${url.hostname}. Pass --allow-network to let it through.`),
      );
    }
  }

  const listener = await listen((request, response) => {
    handle(request, response).catch((error: unknown) => {
      const reason = error instanceof InputError ? error.message : 'a request that could not be answered';
      options.onUnknown(reason);
      if (!response.headersSent) send(response, failure(400, `prefixlint: ${reason}`));
    });
  });
  return listener;
}
