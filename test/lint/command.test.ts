import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { Linter } from 'eslint';
import { describe, expect, it, onTestFinished } from 'vitest';
import { prefixlint, ROOT, scratch } from '../support/cli.js';
import { chat, FAULTY, plugin } from './support.js';

/** The findings of a run, each as `file:line:column rule`. */
function lint(files: Parameters<typeof scratch>[0], ...args: string[]) {
  const cwd = scratch(files);
  const results = prefixlint(['lint', '--format', 'json', ...args], { cwd }).json();
  return results.flatMap(({ filePath, messages }) =>
    messages.map(({ line, column, ruleId }) => `${relative(cwd, filePath)}:${line}:${column} ${ruleId}`),
  );
}
const at = (file: string) => `${file}:1:120 prefixlint/no-timestamp`;

it('exits 0 with no error, 1 with one, and 2 on a missing path', () => {
  const cwd = scratch({ 'bad.js': FAULTY, 'warn.js': chat(`'Hi'`).replace('...history', '...history.slice(-9)') });
  const statuses = [['warn.js'], ['warn.js', '--strict'], ['bad.js'], ['*.js'], ['gone.js']].map(
    (args) => prefixlint(['lint', ...args], { cwd }).status,
  );
  expect(statuses).toEqual([0, 1, 1, 1, 2]);
});

it('honours .gitignore at every level, unless a path is named', () => {
  const files = {
    '.git/HEAD': '',
    '.gitignore': 'out/\r\n*.gen.js\r\n',
    'src/.gitignore': '!keep.gen.js',
    'src/keep.gen.js': FAULTY,
    'src/a.gen.js': FAULTY,
    'out/a.js': FAULTY,
    'node_modules/a/a.js': FAULTY,
  };
  expect(lint(files)).toEqual([at('src/keep.gen.js')]);
  expect(lint(files, 'src')).toEqual([at('src/keep.gen.js')]);
  expect(lint(files, 'out')).toEqual([at('out/a.js')]);
});

it('reports a file that does not parse, and goes on', () => {
  expect(
    lint({ 'a.ts': '\nconst = 1;', 'b.ts': FAULTY, 'c.ts': `${'('.repeat(50_000)}1${')'.repeat(50_000)}` }),
  ).toEqual(['a.ts:2:7 null', at('b.ts'), 'c.ts:1:1001 null']);
});

it('reads files as editors save them', () => {
  const files = {
    'bom.js': `\ufeff${FAULTY}`,
    'crlf.js': FAULTY.replace('\n', '\r\n'),
    'wide.js': Buffer.from(`\ufeff${FAULTY}`, 'utf16le'),
  };
  expect(lint(files)).toEqual(Object.keys(files).map(at));
});

it('skips a huge file with a note', () => {
  const { status, stderr } = prefixlint(['lint'], { cwd: scratch({ 'big.js': FAULTY + ' '.repeat(2e6) }) });
  expect([status, stderr]).toEqual([0, 'prefixlint: skipped big.js, which is larger than 2 MB.\n']);
});

it('takes settings from the config file', () => {
  const files = { 'prefixlint.config.json': { lint: { sources: { tick: 'timestamp' } } }, 'a.js': chat('tick()') };
  expect(lint(files)).toEqual([at('a.js')]);
});

it('takes the model from a flag', () => {
  const files = {
    'a.js': `export const ask = (messages) => client.messages.create({ model, max_tokens: 9, system: [{ text: 'Hi', cache_control: {} }], messages });`,
  };
  expect(lint(files)).toEqual([]);
  expect(lint(files, '--model', 'claude-opus-5-5')).toEqual([expect.stringContaining('min-prefix-length')]);
});

it.for([
  '// eslint-disable-next-line prefixlint/no-timestamp -- on purpose\nCODE',
  '// eslint-disable-next-line prefixlint/no-random-id\nCODE',
  '/* eslint-disable-next-line\n */\nCODE',
  'CODE // eslint-disable-line prefixlint/stable-json, prefixlint/no-timestamp',
  '/* eslint-disable */\nCODE',
  '// eslint-disable\nCODE',
  '/* eslint-disable */\n/* eslint-enable prefixlint/no-timestamp */\nCODE',
  'CODE\n/* eslint-disable */',
  'CODE\n/* eslint prefixlint/no-timestamp: "off" */',
  '"// eslint-disable-next-line";\nCODE',
])('reads %j as ESLint does', (template) => {
  const text = template.replace('CODE', FAULTY.trim());
  const config = [plugin.configs.recommended, { linterOptions: { reportUnusedDisableDirectives: 'off' } }];
  expect(lint({ 'a.js': text })).toHaveLength(new Linter().verify(text, config, 'a.js').length);
});

describe('formats', () => {
  const print = (...args: string[]) => {
    const cwd = scratch({ 'a, b.js': FAULTY.replace('=>', '=> /* \u001b[2J */'), 'broken.js': '(' });
    return prefixlint(['lint', ...args], { cwd, env: { GITHUB_WORKSPACE: undefined } }).stdout;
  };

  it('keeps source text from the terminal', () => {
    expect(print()).not.toContain('\u001b');
    expect(print('--redact')).not.toContain('toISOString');
  });

  it('prints GitHub annotations', () => {
    expect(print('--format', 'github').split('\n')).toEqual([
      expect.stringMatching(
        /^::error file=a%2C b\.js,line=1,endLine=1,col=131,endColumn=155,title=prefixlint\/no-timestamp::The current time/,
      ),
      expect.stringMatching(/^::error file=broken\.js,line=1,col=2,title=syntax::Parsing error/),
      '',
    ]);
  });

  it('prints SARIF that its schema accepts', () => {
    const schemaPackage = createRequire(import.meta.url).resolve('@microsoft/jest-sarif/package.json');
    const schema = JSON.parse(readFileSync(join(schemaPackage, '../lib/schemas/sarif-2.1.0-rtm.5.json'), 'utf8'));
    const Ajv = createRequire(schemaPackage)('ajv');
    const validate = new Ajv({ schemaId: 'auto', validateSchema: false }).compile(schema);
    const log = JSON.parse(print('--format', 'sarif'));
    expect([validate(log), validate.errors]).toEqual([true, null]);
    expect(validate({ ...log, runs: [{}] })).toBe(false);
    expect(log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('a%2C%20b.js');
  });
});

it.skipIf(spawnSync('pre-commit', ['--version']).error && !process.env.CI)(
  'blocks a commit through pre-commit',
  { timeout: 300_000 },
  () => {
    const rev = spawnSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).stdout.trim();
    const config = { repos: [{ repo: ROOT, rev, hooks: [{ id: 'prefixlint', language_version: 'system' }] }] };
    const cwd = scratch({ '.pre-commit-config.yaml': config, 'bad.js': FAULTY, 'good.js': chat(`'Hello'`) });
    // nodeenv cannot live in a path with a space.
    const home = mkdtempSync(join(tmpdir(), 'prefixlint-hooks-'));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const env = { ...process.env, PRE_COMMIT_HOME: home };
    const run = (command: string, ...args: string[]) => spawnSync(command, args, { cwd, env, encoding: 'utf8' });
    const commit = (file: string) => (
      run('git', 'add', '.pre-commit-config.yaml', file),
      run('git', '-c', 'user.name=A', '-c', 'user.email=a@example.com', 'commit', '-m', file)
    );
    run('git', 'init');
    run('pre-commit', 'install');
    expect(commit('good.js')).toMatchObject({ status: 0, stderr: expect.stringContaining('Passed') });
    expect(commit('bad.js')).toMatchObject({ status: 1, stderr: expect.stringContaining('bad.js:1:120') });
  },
);
