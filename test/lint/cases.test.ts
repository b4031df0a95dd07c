import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ESLint } from 'eslint';
import { ESLint as ESLint9 } from 'eslint9';
import { expect, it } from 'vitest';
import { prefixlint, ROOT } from '../support/cli.js';
import { plugin, TYPESCRIPT } from './support.js';

const cwd = join(ROOT, 'fixtures/lint/cases');
const results = prefixlint(['lint', '--format', 'json'], { cwd }).json();
const flatten = (files) =>
  files.flatMap(({ filePath, messages }) => messages.map((message) => ({ ...message, nodeType: undefined, filePath })));
const under = (...folder: string[]) =>
  flatten(results).filter(({ filePath }) => filePath.startsWith(join(cwd, ...folder) + sep));

it.for(readdirSync(cwd))('%s', (name) => {
  const { rule, at, alsoAccept } = JSON.parse(readFileSync(join(cwd, name, 'expected.json'), 'utf8'));
  expect(under(name, 'good')).toEqual([]);
  const found = under(name, 'bad');
  const isExpected = ({ filePath, line }) =>
    at.some((place) => join(cwd, name, 'bad', place.file) === filePath && Math.abs(place.line - line) <= 1);
  expect(found.some(isExpected)).toBe(rule !== null);
  for (const { ruleId } of found) expect([rule, ...alsoAccept]).toContain(ruleId.replace('prefixlint/', ''));
  expect(new Set(found.map(({ filePath }) => filePath)).size).toBe(found.length);
});

it.for([
  ['10', ESLint, 'recommended'],
  ['9', ESLint9, 'strict'],
] as const)('gives the same findings in ESLint %s', async ([, Engine, config]) => {
  const eslint = new Engine({ cwd, overrideConfigFile: true, overrideConfig: [TYPESCRIPT, plugin.configs[config]] });
  const expected = config === 'strict' ? prefixlint(['lint', '--strict', '--format', 'json'], { cwd }).json() : results;
  const byFile = (a, b) => a.filePath.localeCompare(b.filePath);
  expect(flatten(await eslint.lintFiles('.')).sort(byFile)).toEqual(flatten(expected).sort(byFile));
});
