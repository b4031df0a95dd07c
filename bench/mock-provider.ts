import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { seeded } from './harness.js';
import { Writer } from './text.js';

export interface Server {
  url: string;
  child: ChildProcess;
}

/** Starts a Node program and waits for the loopback address that it prints. */
export async function startServer(args: string[]): Promise<Server> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const [line] = (await once(child.stderr, 'data')) as [Buffer];
  return { child, url: /http:\/\/127\.0\.0\.1:\d+/.exec(line.toString())?.[0] ?? '' };
}

export const serverSource = (handler: string): string[] => [
  '-e',
  `const http = require('node:http');
  const server = http.createServer(${handler}).listen(0, '127.0.0.1', () => console.error('http://127.0.0.1:' + server.address().port));`,
];

const MESSAGE = {
  id: 'msg_1',
  type: 'message',
  role: 'assistant',
  model: 'claude-opus-5-5',
  content: [{ type: 'text', text: 'Noted.' }],
  stop_reason: 'end_turn',
  usage: { input_tokens: 10, output_tokens: 5 },
};

/** A Messages endpoint that answers as soon as it has the whole request. */
export const startMock = (): Promise<Server> =>
  startServer(
    serverSource(`(request, response) => request.resume().on('end', () => {
      const message = ${JSON.stringify(JSON.stringify(MESSAGE))};
      if (!request.headers.accept?.includes('event-stream')) return response.setHeader('content-type', 'application/json').end(message);
      response.write('data: {"type":"message_start","message":' + message + '}\\n\\n');
      setImmediate(() => response.end('data: {"type":"message_stop"}\\n\\n'));
    })`),
  );

export const filler = (bytes: number, seed: number): string => new Writer(seeded(seed)).lines(Math.ceil(bytes / 75));

export const claudeRequest = (system: string, question: string): object => ({
  model: 'claude-opus-5-5',
  max_tokens: 9,
  system: [{ type: 'text', text: system, cache_control: { type: 'ephemeral' } }],
  messages: [{ role: 'user', content: question }],
});
