import http, { type ClientRequest, type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import { failure, send } from './listen.js';
import { URL_HEADER } from './plan.js';

/** These describe one connection, not the message. */
const PER_HOP = new Set([
  'connection',
  'expect',
  'host',
  'http2-settings',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'transfer-encoding',
  'upgrade',
  URL_HEADER,
]);

function endToEnd({ rawHeaders }: IncomingMessage): Record<string, string[]> {
  const headers = Object.create(null) as Record<string, string[]>;
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const name = rawHeaders[index]?.toLowerCase() ?? '';
    if (!PER_HOP.has(name) && !name.startsWith(':')) (headers[name] ??= []).push(rawHeaders[index + 1] ?? '');
  }
  return headers;
}

/** Opens the request's counterpart at `origin` and streams the answer back. The caller writes the body. */
export function forward(request: IncomingMessage, response: ServerResponse, origin: URL, path: string): ClientRequest {
  const headers = endToEnd(request);
  if (request.headers['transfer-encoding']) headers['transfer-encoding'] = ['chunked'];
  const outgoing = (origin.protocol === 'https:' ? https : http).request(origin, {
    path,
    method: request.method,
    headers,
  });
  outgoing.on('response', (answer) => {
    response.writeHead(answer.statusCode ?? 502, endToEnd(answer));
    answer.on('error', (error) => response.destroy(error)).pipe(response);
    // The headers travel with the first bytes when these are at hand, and alone otherwise.
    if (request.httpVersionMajor === 1) {
      setImmediate(() => {
        if (!answer.readableDidRead && !response.writableEnded) response.flushHeaders();
      });
    }
  });
  outgoing.on('error', (error: NodeJS.ErrnoException) => {
    request.resume();
    if (!response.headersSent)
      send(response, failure(502, `prefixlint could not reach ${origin.host}: ${error.code ?? error.message}`));
  });
  // A client that leaves must stop the generation that it would pay for.
  response.on('close', () => outgoing.destroy());
  return outgoing;
}
