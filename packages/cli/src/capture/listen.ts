import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import http2 from 'node:http2';
import net, { type AddressInfo, type Socket } from 'node:net';
import type { Reply } from './replies/framing.js';

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export interface Listener {
  port: number;
  close: () => void;
}

/** Serves HTTP/1.1 and, for the Bedrock client, cleartext HTTP/2 on one loopback port. */
export async function listen(handler: Handler, port = 0): Promise<Listener> {
  const serve: Handler = (request, response) => {
    // The AWS client would take this header for proof that the app's clock is wrong.
    response.sendDate = false;
    handler(request, response);
  };
  const first = http.createServer({ requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 1 << 16 }, serve);
  const second = http2.createServer({ maxSessionMemory: 1024 }, serve as unknown as () => void);
  const sockets = new Set<Socket>();
  const server = net.createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    socket.on('error', () => socket.destroy());
    socket.once('data', (head: Buffer) => {
      socket.pause().unshift(head);
      if (head.toString('latin1', 0, 4) === 'PRI ') second.emit('connection', socket);
      else first.emit('connection', socket.resume());
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export function send(response: ServerResponse, { status, type, body }: Reply): void {
  response.writeHead(status, { 'content-type': type, 'content-length': Buffer.byteLength(body) });
  response.end(body);
}

/** An error in the shape that every provider's SDK prints. */
export const failure = (status: number, message: string): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify({ type: 'error', error: { type: 'prefixlint_error', message }, message }),
});
