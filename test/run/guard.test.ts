import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { guardNetwork } from '../../packages/cli/src/capture/hooks/guard.js';

/** A socket that cannot connect to anything. */
function guardedSocket() {
  const connect = vi.fn();
  const refused: string[] = [];
  const socket = Object.assign(new PassThrough(), { connect });
  guardNetwork(socket, (host) => refused.push(host));
  return { socket, connect, refused };
}

test.each([
  [[443, 'db.invalid'], 'db.invalid'],
  [[{ host: '192.0.2.1', port: 80 }], '192.0.2.1'],
  [[[{ host: '2001:db8::1', port: 80, path: null }, null]], '2001:db8::1'],
  [[{ host: '127.0.0.1.invalid', port: 80 }], '127.0.0.1.invalid'],
  [[{ host: 'localhost.invalid', port: 80 }], 'localhost.invalid'],
])('refuses %j', async (args, host) => {
  const { socket, connect, refused } = guardedSocket();
  socket.connect(...args);
  const [error] = await once(socket, 'error');
  expect(error.message).toContain('--allow-network');
  expect(refused).toEqual([host]);
  expect(connect).not.toHaveBeenCalled();
});

test.each([
  [[80]],
  [[80, 'LOCALHOST']],
  [[{ host: '::1' }]],
  [[{ host: '127.8.0.1' }]],
  [['app.sock']],
  [[{ path: 'app.sock', host: 'x' }]],
])('lets %j through', (args) => {
  const { socket, connect, refused } = guardedSocket();
  socket.connect(...args);
  expect(connect).toHaveBeenCalledWith(...args);
  expect(refused).toEqual([]);
});
