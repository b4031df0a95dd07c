import type { Socket } from 'node:net';
import { isLoopback } from '../loopback.js';
import { wrap } from './wrap.js';

/** Taken before any fake timers can replace it. */
const defer = setImmediate;

/** The host that these arguments of `socket.connect` name. A local socket file has none. */
function hostOf(args: unknown[]): string | undefined {
  // `net.connect` passes its arguments on as one array.
  const [first, second] = Array.isArray(args[0]) ? (args[0] as unknown[]) : args;
  if (typeof first !== 'object' || first === null) return typeof second === 'string' ? second : undefined;
  const { path, host } = first as { path?: string | null; host?: string | null };
  return path ? undefined : (host ?? undefined);
}

/** Fails every TCP connection beyond loopback before its name is looked up. TLS, HTTP and fetch all pass here. */
export function guardNetwork(prototype: Pick<Socket, 'connect'>, onRefusal: (host: string) => void): void {
  wrap(prototype, 'connect', (original, args, self) => {
    const host = hostOf(args);
    if (!host || isLoopback(host)) return original(...args);
    onRefusal(host);
    const socket = self as Socket;
    const error = new Error(`prefixlint refused a connection to ${host}. Pass --allow-network to let it through.`);
    // Writes wait while a socket is connecting, so the caller meets this error and no other.
    Reflect.set(socket, 'connecting', true);
    defer(() => socket.destroy(Object.assign(error, { code: 'ECONNREFUSED' })));
    return socket;
  });
}
