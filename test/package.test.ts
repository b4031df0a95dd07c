import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT, scratch } from './support/cli.js';

const EXAMPLE = ['before.json', 'after.json'].map((name) => join(ROOT, 'fixtures/example', name));
const work = mkdtempSync(join(tmpdir(), 'prefixlint-package-'));
const [source, consumer] = ['source', 'consumer'].map((name) => join(work, name));
let tarball: string;

// A test's own npm settings would leak into the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_prefix|loglevel|package|call))/.test(name),
  ),
);
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const tool = (name: string) => join(ROOT, 'test/node_modules/.bin', name);

function diffIn(project: string) {
  try {
    return run(project, join(project, 'node_modules/.bin/prefixlint'), 'diff', ...EXAMPLE);
  } catch ({ status, stdout }) {
    return `${status}: ${stdout}`;
  }
}

// Packing builds, so it runs in a copy, away from the bundle that the other tests use.
beforeAll(() => {
  for (const file of run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '-z', ':!fixtures')
    .split('\0')
    .filter(Boolean)) {
    mkdirSync(dirname(join(source, file)), { recursive: true });
    cpSync(join(ROOT, file), join(source, file));
  }
  run(source, 'git', 'init', '-q');
  run(source, 'git', 'add', '.');
  run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'test');
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  tarball = join(work, run(source, 'npm', 'pack', '--silent', '--pack-destination', work).trim().split('\n').at(-1));
  mkdirSync(consumer);
  writeFileSync(join(consumer, 'package.json'), '{"type": "module"}');
  run(consumer, 'npm', 'install', '--no-audit', '--no-fund', tarball);
});

afterAll(() => rmSync(work, { recursive: true, force: true }));

it('runs diff when installed from the tarball', () => {
  expect(diffIn(consumer)).toMatch(/^1: error\[timestamp\]/);
});

it('runs diff when installed from a git URL', { timeout: 300_000 }, () => {
  const project = scratch({ 'package.json': {} });
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=root', `git+${pathToFileURL(source)}`);
  expect(diffIn(project)).toMatch(/^1: error\[timestamp\]/);
});

it('passes publint and arethetypeswrong', () => {
  expect(run(work, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
  expect(run(work, tool('attw'), tarball, '--profile', 'esm-only')).toContain('prefixlint/vitest');
});

it("types the SDKs' own request objects, and loads every entry point by import and by require", () => {
  for (const sdk of ['@anthropic-ai', 'openai', '@google', '@aws-sdk'])
    symlinkSync(join(ROOT, 'test/node_modules', sdk), join(consumer, 'node_modules', sdk));
  writeFileSync(join(consumer, 'use.ts'), readFileSync(join(ROOT, 'fixtures/typed-api.ts')));
  run(consumer, join(ROOT, 'node_modules/.bin/tsc'), 'use.ts', '--strict', '--module', 'nodenext', '--skipLibCheck');
  expect(run(consumer, process.execPath, 'use.js').trim()).toBe(
    'anthropic openai-chat openai-responses gemini converse',
  );
  const load =
    "console.log(typeof require('prefixlint').compare, Object.keys(require('prefixlint/eslint-plugin').default?.rules ?? require('prefixlint/eslint-plugin').rules).length)";
  expect(run(consumer, process.execPath, '--input-type=commonjs', '-e', load).trim()).toBe('function 10');
});
