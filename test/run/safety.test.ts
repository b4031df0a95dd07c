import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { URL_HEADER } from '../../packages/cli/src/capture/plan.js';
import { standIn, startCapture } from '../../packages/cli/src/capture/server.js';
import { prefixlint, scratch } from '../support/cli.js';
import { HANDBOOK, PRELUDE, request, serve, start } from './support.js';

const app = (source: string) => scratch({ 'app.mjs': `${PRELUDE}import fs from 'node:fs';\n${source}` });
const NODE_APP = ['--', 'node', 'app.mjs'];

test('keys are dummies, set or not, and piped input reaches both runs', () => {
  const cwd = app(`const { ANTHROPIC_API_KEY, OPENAI_API_KEY, ANTHROPIC_AUTH_TOKEN } = process.env;
let input = ''; for await (const chunk of process.stdin) input += chunk;
fs.appendFileSync('seen', [ANTHROPIC_API_KEY, OPENAI_API_KEY, ANTHROPIC_AUTH_TOKEN, input].join() + '\\n');
await ask(HANDBOOK);`);
  const env = { ANTHROPIC_API_KEY: 'mine', ANTHROPIC_AUTH_TOKEN: 'mine', OPENAI_API_KEY: undefined };
  const { status, stderr } = prefixlint(['run', ...NODE_APP], { cwd, env, input: 'hello' });
  expect(status).toBe(0);
  expect(stderr).toContain('side effects');
  expect(readFileSync(join(cwd, 'seen'), 'utf8')).toBe(`${'prefixlint-dummy-key,'.repeat(3)}hello\n`.repeat(2));
});

test('a connection to a named host is refused before its lookup, unless the network is allowed', async () => {
  let reached = 0;
  const { port } = await serve((_, response) => response.end(String(reached++)));
  // The app's own lookup leads to the server above, so that nothing leaves the machine even without the guard.
  const cwd = app(`import http from 'node:http';
const lookup = (host, options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
await new Promise((resolve) => http.get({ host: 'db.invalid', port: ${port}, lookup, agent: false }, (r) => resolve(r.resume())).on('error', resolve));
await ask(HANDBOOK);`);
  expect((await start(['run', ...NODE_APP], { cwd }).ended).stdout).toContain('db.invalid');
  expect(reached).toBe(0);
  await start(['run', '--allow-network', ...NODE_APP], { cwd }).ended;
  expect(reached).toBe(2);
});

test('node:http is captured, and a call that only looks like one to a model reaches its server', async () => {
  const bodies: string[] = [];
  const { url } = await serve(async (incoming, response) => {
    bodies.push(`${incoming.url} ${Buffer.concat(await incoming.toArray())}`);
    response.end('stored');
  });
  const cwd = app(`import http from 'node:http';
const reply = await fetch('${url}/chat/messages?room=1', { method: 'POST', body: '{"text":"hi"}' });
if ((await reply.text()) !== 'stored') throw new Error('not forwarded');
http.request('${url}/v1/messages', { method: 'POST' }, (r) => r.resume()).end(JSON.stringify(build(HANDBOOK)));`);
  const { stdout } = await start(['run', '--format', 'json', ...NODE_APP], { cwd }).ended;
  expect(JSON.parse(stdout).requests).toBe(1);
  expect(bodies).toEqual(Array(2).fill('/chat/messages?room=1 {"text":"hi"}'));
});

test('a request keeps the host that the app meant, and no key', async () => {
  const urls: string[] = [];
  const { port, close } = await startCapture({
    replaced: { ANTHROPIC_BASE_URL: 'https://gateway.invalid/anthropic' },
    onRequest: ({ url }) => urls.push(url),
    toolTurns: 0,
  });
  onTestFinished(close);
  const post = (url: string, headers = {}) =>
    fetch(url, { method: 'POST', headers, body: JSON.stringify(request(HANDBOOK)) });
  await post(`http://127.0.0.1:${port}`, { [URL_HEADER]: 'https://provider.invalid/v1/messages?key=secret' });
  await post(standIn(port, 'ANTHROPIC_BASE_URL', '/v1/messages'));
  await post(standIn(port, 'ANTHROPIC_API_URL', '/v1/messages'));
  expect(urls).toEqual(['https://provider.invalid/v1/messages', 'https://gateway.invalid/v1/messages', '/v1/messages']);
});

test('a script that overwrites NODE_OPTIONS still gets the moved clock', () => {
  const cwd = app('await ask(`Now: ${new Date().toUTCString()}\\n${HANDBOOK}`);');
  const script = 'NODE_OPTIONS=--no-warnings node app.mjs';
  const { findings, notes } = prefixlint(['run', '--format', 'json', '--', 'sh', '-c', script], { cwd }).json();
  expect([findings[0].origin.line, notes]).toEqual([3, []]);
});

test('no request is never a pass', () => {
  for (const flags of [[], ['--ignore-exit-code']]) {
    expect(prefixlint(['run', ...flags, ...NODE_APP], { cwd: app('') })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('no request'),
    });
  }
  expect(prefixlint(['run', '--', 'npm test'])).toMatchObject({ status: 2, stderr: expect.stringContaining('sh -c') });
  expect(prefixlint(['run', 'npm', 'test'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('run -- npm test'),
  });
});

test('a command that fails is exit 2 with its requests reported, unless its exit code is ignored', () => {
  const cwd = app(`await ask(HANDBOOK); console.log('expected Paris'); process.exit(3);`);
  const failed = prefixlint(['run', '--format', 'json', ...NODE_APP], { cwd });
  expect(failed).toMatchObject({ status: 2, stderr: expect.stringMatching(/expected Paris[^]*--ignore-exit-code/) });
  expect(failed.json().requests).toBe(1);
  expect(prefixlint(['run', '--ignore-exit-code', ...NODE_APP], { cwd }).status).toBe(0);
});

test('--timeout stops a command that never ends, and judges what it sent', () => {
  const cwd = app('await ask(HANDBOOK); setInterval(() => {}, 1000);');
  expect(prefixlint(['run', '--timeout', '2', ...NODE_APP], { cwd }).status).toBe(0);
});

test('Ctrl-C leaves no process and no file, even when the app ignores signals', async () => {
  const cwd = app(`import { spawn } from 'node:child_process';
process.on('SIGTERM', () => {});
setInterval(() => {}, 1000);
if (process.argv[2]) fs.writeFileSync('pids', JSON.stringify([process.pid, process.ppid]));
else spawn(process.execPath, ['app.mjs', 'child']);`);
  const temporary = scratch();
  const { child, ended } = start(['run', ...NODE_APP], { cwd, env: { TMPDIR: temporary } });
  const pids = await vi.waitFor(() => JSON.parse(readFileSync(join(cwd, 'pids'), 'utf8')), 20_000);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  expect(readdirSync(temporary)).toEqual([]);
  // In a container, nobody may be there to collect a dead orphan.
  const isZombie = (pid: number) =>
    existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  for (const pid of pids) await vi.waitFor(() => isZombie(pid) || expect(() => process.kill(pid, 0)).toThrow());
});
