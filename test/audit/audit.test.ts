import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { tellingScenarios } from '../../packages/cli/src/formats/audit.js';
import { prefixlint, ROOT, scratch } from '../support/cli.js';

const cwd = join(ROOT, 'fixtures/example');
const LOG = readFileSync(join(cwd, 'requests.jsonl'), 'utf8');
const LINES = LOG.trimEnd().split('\n');
const audit = (...flags: string[]) => prefixlint(['audit', 'requests.jsonl', ...flags], { cwd });
const figures = ({ requests, hitRate, usd, causes }) => ({
  requests,
  hitRate,
  usd,
  causes: causes.map(({ rule, lostTokens }) => [rule, lostTokens]),
});

it('ranks the causes of the example', () => {
  expect(audit()).toMatchObject({ status: 0, stderr: '' });
  expect(audit().stdout).toMatchSnapshot();
});

it('gives the same figures for split, shuffled, gzipped and piped logs', () => {
  const expected = figures(audit('--format', 'json').json());
  const every = (remainder: number) => LINES.filter((_, index) => index % 2 === remainder);
  const folder = scratch({
    'a.jsonl': every(0).toReversed().join('\r\n'),
    'b.jsonl.gz': gzipSync(every(1).join('\n')),
  });
  expect(figures(prefixlint(['audit', folder, '--format', 'json']).json())).toEqual(expected);
  expect(figures(prefixlint(['audit', '-', '--format', 'json'], { input: LOG }).json())).toEqual(expected);
});

it('lists each request, and the place of a line that is cut off', () => {
  const report = prefixlint(['audit', '-', '--each', '--format', 'json'], {
    input: LINES.with(4, LINES[4].slice(0, 500)).join('\n'),
  }).json();
  expect(report.skipped).toMatchObject([{ line: 5 }]);
  expect(report.each.map(({ line }) => line)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12]);
});

it.each([
  [['--min-hit-rate', '90%'], 1],
  [['--min-hit-rate', '0'], 0],
  [['--max-lost', '0.001'], 1],
  [['--max-lost', '5'], 0],
  [['--min-hit-rate', 'high'], 2],
])('gates on %j', (flags, status) => {
  expect(audit(...flags).status).toBe(status);
});

it('exits 2 when no request can be read', () => {
  expect(prefixlint(['audit', '-'], { input: '{"request": {"messages": 1}}\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(':1: expected a list'),
  });
});

it.each(['pretty', 'json', 'github', 'sarif'])('shows no prompt text as %s under --redact', (format) => {
  const { stdout } = audit('--redact', '--each', '--format', format);
  expect(stdout).toContain('timestamp');
  expect(stdout).not.toMatch(/support assistant|Current time/);
});

it('leaves out a scenario that moves the bill by a trifle', () => {
  const whatIf = [-0.000019, -0.03].map((savedUsd) => ({
    scenario: 'long-lifetime',
    hitRate: 0.5,
    usd: 0.09,
    savedUsd,
  }));
  expect(tellingScenarios({ hitRate: 0.5, whatIf })).toEqual([whatIf[1]]);
});
