import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, type Suite, type Task } from '../harness.js';
import { claudeRequest, filler, serverSource, startMock, startServer, type Server } from '../mock-provider.js';

const SAMPLES = 30;
/** Models answer in seconds, so requests do not come back to back. */
const PAUSE_MS = 20;

async function firstByteMs({ url }: Server, body: Buffer): Promise<number> {
  const start = performance.now();
  const sent = request(`${url}/v1/messages`, { method: 'POST', headers: { accept: 'text/event-stream' } }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const ended = once(response, 'end');
  await once(response, 'data');
  const ms = performance.now() - start;
  await ended;
  return ms;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** How much later the first byte comes through `via` than straight from the mock. */
const delay =
  (via: Server, mock: Server, body: Buffer): Task =>
  async () => {
    const [direct, relayed]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < SAMPLES; sample++) {
      direct.push(await firstByteMs(mock, body));
      await sleep(PAUSE_MS);
      relayed.push(await firstByteMs(via, body));
      await sleep(PAUSE_MS);
    }
    return { ms: median(relayed) - median(direct) };
  };

async function printMemory(proxy: Server): Promise<void> {
  const system = filler(40_000, 2);
  const readings: string[] = [];
  for (let count = 1; count <= 10_000; count++) {
    await firstByteMs(proxy, Buffer.from(JSON.stringify(claudeRequest(system, filler(10_000, count)))));
    if (count % 2000 !== 0) continue;
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(proxy.child.pid)]).toString());
    readings.push((kilobytes / 1024).toFixed(0));
  }
  console.log(`proxy, resident MB after each 2,000 of 10,000 different 50 KB requests: ${readings.join(', ')}`);
}

export default (async ({ folder, compare }) => {
  const mock = await startMock();
  const bare = await startServer(
    serverSource(`(request, response) => request.pipe(http.request('${mock.url}' + request.url, { method: request.method, headers: request.headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))))`),
  );
  const startProxy = (...flags: string[]): Promise<Server> =>
    startServer([BIN, 'proxy', '--upstream', mock.url, ...flags]);
  const [plain, logging, fresh] = await Promise.all([
    startProxy(),
    startProxy('--log', join(folder, 'calls.jsonl')),
    startProxy(),
  ]);
  try {
    for (const [kilobytes, proxy] of [
      [5, plain],
      [500, plain],
      [5000, plain],
      [500, logging],
    ] as const) {
      const body = Buffer.from(JSON.stringify(claudeRequest(filler(kilobytes * 1000, 1), 'Hello')));
      await compare({
        name: `proxy${proxy === logging ? ' --log' : ''}, delay of the first byte, ${kilobytes} KB, against a bare forwarder`,
        subject: delay(proxy, mock, body),
        baseline: delay(bare, mock, body),
        goal: 2,
        rounds: 3,
      });
    }
    await printMemory(fresh);
  } finally {
    for (const { child } of [mock, bare, plain, logging, fresh]) child.kill();
  }
}) satisfies Suite;
