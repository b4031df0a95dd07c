import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import http from 'node:http';
import http2 from 'node:http2';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { bareEndpoint } from '../../packages/cli/src/capture/endpoint.js';
import { prettyLine } from '../../packages/cli/src/proxy/line.js';
import { pathAt, redirections } from '../../packages/cli/src/proxy/upstream.js';
import { prefixlint, scratch } from '../support/cli.js';
import { HANDBOOK, PRELUDE, request, serve, start } from './support.js';

const usage = { input_tokens: 9, cache_read_input_tokens: 0, cache_creation_input_tokens: 2500, output_tokens: 5 };
const REPLY = JSON.stringify({ model: 'claude-opus-5-5', usage });

async function proxyTo(handler: http.RequestListener, ...flags: string[]) {
  const upstream = await serve(handler);
  const proxy = start(['proxy', '--upstream', upstream.url, ...flags]);
  const url = await vi.waitFor(() => /http:\/\/127\.0\.0\.1:\d+/.exec(proxy.output.stderr)[0], 20_000);
  const stop = () => (proxy.child.kill('SIGINT'), proxy.ended);
  const post = (body: string, path = '/v1/messages', init = {}) => fetch(url + path, { method: 'POST', body, ...init });
  return { url, upstream, stop, post };
}

test('bytes and headers pass unchanged, a miss is explained, and the log is private and can be audited', async () => {
  const log = join(scratch({ 'calls.jsonl': '' }), 'calls.jsonl');
  const seen: string[] = [];
  const { post, stop } = await proxyTo(
    async (incoming, response) => {
      seen.push(`${incoming.url} ${incoming.headers['x-api-key']} ${Buffer.concat(await incoming.toArray())}`);
      response.writeHead(200, { 'content-encoding': 'gzip', 'request-id': 'abc' }).end(gzipSync(REPLY));
    },
    '--log',
    log,
  );
  const extra = { mcp_servers: [{ authorization_token: 'dummy1234dummy' }], metadata: { note: 'dummy-header-key' } };
  const bodies = ['14:03:27', '14:03:41'].map((time) =>
    JSON.stringify(request(`Now: 2026-11-10 ${time}\n${HANDBOOK}`, extra), null, 1),
  );
  for (const body of bodies) {
    const reply = await post(body, '/v1/messages?key=dummy-query', { headers: { 'x-api-key': 'dummy-header-key' } });
    expect([reply.headers.get('request-id'), await reply.text()]).toEqual(['abc', REPLY]);
  }
  expect(seen).toEqual(bodies.map((body) => `/v1/messages?key=dummy-query dummy-header-key ${body}`));
  const { stdout } = await stop();
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/read 0 +written 2,500/),
    expect.stringMatching(/timestamp.*: ~2,\d+ tokens lost \(\$/),
  ]);
  expect(statSync(log).mode & 0o777).toBe(0o600);
  expect(readFileSync(log, 'utf8')).not.toMatch(/dummy|x-api-key/);
  expect(prefixlint(['audit', log, '--format', 'json']).json()).toMatchObject({
    requests: 2,
    causes: [{ rule: 'timestamp' }],
  });
});

test('a stream arrives piece by piece, and a client that leaves ends it upstream', async () => {
  let closed: Promise<unknown>;
  const { post } = await proxyTo((_, response) => {
    closed = once(response, 'close');
    response.write('data: first\n\n');
  });
  const reader = (await post(JSON.stringify(request(HANDBOOK)))).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toBe('data: first\n\n');
  await reader.cancel();
  await closed;
});

test('a stream that breaks upstream breaks for the client', async () => {
  const { post } = await proxyTo((_, response) => response.write('data: first\n\n', () => response.destroy()));
  await expect(post('{}').then((reply) => reply.text())).rejects.toThrow();
});

test('what cannot be analysed is forwarded all the same, and a dead upstream is a 502', async () => {
  const { post, upstream, stop } = await proxyTo((incoming, response) => incoming.pipe(response));
  for (const body of [
    '{"model":',
    '{"model":"claude-opus-5-5","messages":7}',
    '['.repeat(100_000),
    JSON.stringify(request(HANDBOOK)),
  ]) {
    expect(await (await post(body)).text()).toBe(body);
  }
  upstream.close();
  expect((await post(JSON.stringify(request(HANDBOOK)))).status).toBe(502);
  expect((await stop()).stdout).toMatch(/claude-opus-5-5[^]*502/);
});

test('cleartext HTTP/2 is forwarded', async () => {
  const { url } = await proxyTo((incoming, response) => incoming.pipe(response));
  const session = http2.connect(url);
  const stream = session.request({ ':method': 'POST', ':path': '/model/m/converse' }).end('{}');
  expect(Buffer.concat(await stream.toArray()).toString()).toBe('{}');
  session.close();
});

test('it forwards to the upstream alone, and for loopback names alone', async () => {
  let strayed = 0;
  const other = await serve((_, response) => response.end(String(strayed++)));
  const { url } = await proxyTo((_, response) => response.writeHead(307, { location: other.url }).end());
  const status = async (options: object) =>
    (await once(http.get(url, { ...options, agent: false }), 'response'))[0].resume().statusCode;
  expect(await status({ path: other.url })).toBe(403);
  expect(await status({ headers: { host: 'page.invalid' } })).toBe(403);
  expect(await status({ path: other.url.replace('http:', '') })).toBe(307);
  expect(strayed).toBe(0);
});

test('with a command, it sets the base URL and ends with the status of that command', async () => {
  const { url } = await serve((_, response) => response.end(REPLY));
  const cwd = scratch({ 'app.mjs': `${PRELUDE}await ask(HANDBOOK); console.log('done'); process.exit(7);` });
  const result = await start(['proxy', '--upstream', url, '--', 'node', 'app.mjs'], { cwd }).ended;
  expect(result).toMatchObject({ status: 7, stdout: 'done\n', stderr: expect.stringContaining('written 2,500') });
});

test("only the upstream's own SDK is redirected", () => {
  const redirected = (upstream: string, api?: string, env = {}) =>
    Object.entries(redirections(new URL(upstream), 'PROXY', api, env)).filter(([name]) => name.endsWith('BASE_URL'));
  expect(redirected('https://api.anthropic.com')).toEqual([['ANTHROPIC_BASE_URL', 'PROXY']]);
  expect(redirected('https://api.openai.com')).toEqual([['OPENAI_BASE_URL', 'PROXY/v1']]);
  expect(redirected('https://gateway.invalid/api/v1', 'openai-chat')).toEqual([['OPENAI_BASE_URL', 'PROXY/api/v1']]);
  expect(redirected('https://gateway.invalid', undefined, { OPENAI_BASE_URL: 'https://gateway.invalid/x' })).toEqual([
    ['OPENAI_BASE_URL', 'PROXY/x'],
  ]);
  expect(() => redirected('https://gateway.invalid')).toThrow('--api');
});

test.each([
  ['', '/v1/messages', '/v1/messages'],
  ['/v1/', '/messages', '/v1/messages'],
  ['/v1', '/v1/messages', '/v1/messages'],
  ['/api/v1', '/v1/messages', '/api/v1/messages'],
  ['/anthropic', '/v1/messages', '/anthropic/v1/messages'],
])('under "%s", %s goes to %s', (base, path, expected) => {
  expect(pathAt(new URL(`http://127.0.0.1${base}`), path)).toBe(expected);
});

test("a token in the upstream's path is forwarded, and neither printed nor logged", async () => {
  const paths = [];
  const { url } = await serve((incoming, response) => (paths.push(incoming.url), response.end(REPLY)));
  const cwd = scratch({ 'app.mjs': `${PRELUDE}await ask(HANDBOOK);` });
  const args = ['proxy', '--upstream', `${url}/FAKEtoken/bot`, '--log', 'log.jsonl', '--', 'node', 'app.mjs'];
  const { stdout, stderr } = await start(args, { cwd }).ended;
  expect(paths).toEqual(['/FAKEtoken/bot/v1/messages']);
  expect(stdout + stderr).not.toContain('FAKE');
  expect(JSON.parse(readFileSync(join(cwd, 'log.jsonl'), 'utf8')).url).toBe(`${url}/v1/messages`);
});

test.each([
  ['/deployments/gpt-5.4/chat/completions', { messages: [] }],
  ['/v1beta/models/gemini-2.5-pro:generateContent', { contents: [] }],
  ['/model/arn:aws:bedrock:us-east-1::foundation-model/amazon.nova-pro-v1:0/converse', { messages: [] }],
  ['/v1/responses', { model: 'gpt-5.4', input: 'Hi' }],
])('%s keeps what names the API and the model', (path, body) => {
  expect(bareEndpoint(`https://gateway.invalid/v1/FAKEtoken${path}`, body)).toBe(`https://gateway.invalid${path}`);
});

test('a log or a port that cannot be used is refused at the start, with the cause', async () => {
  const { url, port } = await serve(() => undefined);
  const files = { 'wide.jsonl': Buffer.from('\ufeff{}\n', 'utf16le'), 'log.gz': gzipSync('{}\n') };
  const cwd = scratch(files);
  for (const [flag, value, cause] of [
    ['--log', 'wide.jsonl', 'it is UTF-16'],
    ['--log', 'log.gz', 'it is compressed'],
    ['--log', 'nowhere/log.jsonl', 'its folder does not exist'],
    ['--port', String(port), `port ${port} is in use`],
  ]) {
    const result = await start(['proxy', '--upstream', url, flag, value], { cwd }).ended;
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  for (const [name, bytes] of Object.entries(files)) expect(readFileSync(join(cwd, name))).toEqual(bytes);
});

test('a line gives the first cause, a count of the others and the loss once', () => {
  const findings = Array.from({ length: 11 }, (_, index) => ({
    rule: 'timestamp',
    severity: 'error',
    path: `/system/${index}`,
    lostTokens: 900,
  }));
  const line = prettyLine({ time: 0, status: 200, tokens: { total: 950, read: 0, written: 950, lost: 900 }, findings });
  expect(line.match(/timestamp|lost/g)).toHaveLength(2);
  expect(line).toContain(' at system[0], and 10 more findings: ~900 tokens lost');
});
