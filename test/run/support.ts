import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { onTestFinished } from 'vitest';
import { BIN, ROOT } from '../support/cli.js';

export const HANDBOOK = 'Answer from the handbook, and name the section that you used.\n'.repeat(150);

/** The first line of a test app: `ask(system, messages, fields)` sends a request to Claude with a marked system prompt. */
export const PRELUDE = `const HANDBOOK = ${JSON.stringify(HANDBOOK)}; ${`
  const build = (text, messages = [{ role: 'user', content: 'Hello' }], fields = {}) =>
    ({ model: 'claude-opus-5-5', max_tokens: 9, system: [{ type: 'text', text, cache_control: { type: 'ephemeral' } }], messages, ...fields });
  const ask = async (...args) =>
    (await fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', body: JSON.stringify(build(...args)) })).json();
`.replaceAll('\n', '')}\n`;

export const request = (text: string, fields: object = {}) => ({
  model: 'claude-opus-5-5',
  max_tokens: 9,
  system: [{ type: 'text', text, cache_control: { type: 'ephemeral' } }],
  messages: [{ role: 'user', content: 'Hello' }],
  ...fields,
});

/** Each finding in a line: severity, rule and origin. */
export const brief = ({ findings }) =>
  findings.map(({ severity, rule, origin }) => `${severity} ${rule}${origin ? ` ${origin.file}:${origin.line}` : ''}`);

/** Starts the built CLI without blocking, so that a server in this process can answer it. */
export function start(args: string[], { cwd = ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
  });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

export async function serve(handler: RequestListener) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, port: server.address().port, close };
}

export function commitAll(cwd: string) {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd,
      encoding: 'utf8',
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Prompts');
  return git('rev-parse', 'HEAD').trim();
}
