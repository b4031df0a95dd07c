import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prefixlint, ROOT } from '../support/cli.js';
import { brief, serve, start } from './support.js';

const cwd = join(ROOT, 'test/run/programs');
const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs');
const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');
const run = (...command: string[]) => prefixlint(['run', '--format', 'json', '--', ...command], { cwd });

test('every client accepts the replies, at a base URL that is fixed in code', async () => {
  let reached = 0;
  const { url } = await serve((_, response) => response.end(String(reached++)));
  const args = ['run', '--format', 'json', '--tool-turns', '2', '--trace-runs', '0', '--', 'node', 'agents.js', url];
  const { status, stdout, stderr } = await start(args, { cwd }).ended;
  expect(status, stderr).toBeLessThan(2);
  expect(JSON.parse(stdout).requests).toBe(49);
  expect(reached).toBe(0);
});

test('under tsx, a time in the prompt of every client leads to one line of TypeScript', () => {
  const clients = ['anthropic', 'chat', 'responses', 'aiAnthropic', 'aiOpenai', 'gemini', 'interactions', 'bedrock'];
  const result = run('node', TSX, 'stamped.ts', ...clients);
  expect(result.status, result.stderr).toBe(1);
  const stamps = result.json().findings.filter(({ rule }) => rule === 'timestamp');
  expect(new Set(brief({ findings: stamps }))).toEqual(new Set(['error timestamp stamped.ts:8']));
  expect(new Set(stamps.map(({ api }) => api)).size).toBe(6);
});

test.each(['forks', 'vmThreads'])('under Vitest with %s, concurrent tests each get their line', (pool) => {
  const result = run('node', VITEST, 'run', '--pool', pool);
  expect(brief(result.json()).sort()).toEqual([
    'error random-id stamped.check.ts:13',
    'error timestamp stamped.check.ts:8',
  ]);
});

test('a Python program gets another hash seed, the warnings of check, and word that its clock stood', () => {
  const shuffled = run('python3', 'app.py', 'set');
  expect(brief(shuffled.json())).toEqual(['error tool-order', 'warning timestamp']);
  const sorted = run('python3', 'app.py');
  expect(sorted.status).toBe(0);
  expect(sorted.json()).toMatchObject({ runs: 2, notes: [expect.stringContaining('clock was not moved')] });
});
