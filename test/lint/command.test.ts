import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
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
  expect(statuses).toEqual([0, 0, 1, 1, 2]);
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

describe('lint.rules', () => {
  const run = (settings: unknown) => {
    const code = FAULTY.replace('...history', '...history.slice(-9)');
    const cwd = scratch({ 'prefixlint.config.json': { lint: settings }, 'a.js': code });
    return prefixlint(['lint', '--format', 'json'], { cwd });
  };

  it.for([
    [{ 'no-timestamp': 'warning' }, 0, 2],
    [{ 'prefixlint/no-timestamp': 'off' }, 0, 1],
    [{ 'no-timestamp': 'warn', 'append-only-history': 'error' }, 1, 1],
  ] as const)('sets %j', ([rules, errorCount, warningCount]) => {
    const result = run({ rules });
    expect([result.status, result.json()]).toMatchObject([errorCount, [{ errorCount, warningCount }]]);
  });

  it.for([
    [{ rules: { 'no-timestamps': 'off' } }, 'unknown rule "no-timestamps". Did you mean no-timestamp?'],
    [{ rules: { 'no-timestamp': 'eror' } }, 'unknown severity "eror". Did you mean error?'],
    [{ rules: { 'no-timestamp': 2 } }, 'Use one of error'],
    [{ rule: {} }, 'Did you mean rules?'],
    [{ rules: [] }, '"lint.rules" must be an object'],
  ] as const)('refuses %j', ([settings, message]) => {
    expect(run(settings)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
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

describe('before a commit', () => {
  /** A repository in which a clock has been added to a helper, and only the helper is staged. */
  function repository(files: Parameters<typeof scratch>[0], env: NodeJS.ProcessEnv) {
    const app = `import { notes } from './src/prompt.js';\n${chat('notes()')}`;
    const cwd = scratch({ ...files, 'app.js': app, 'src/prompt.js': `export const notes = () => 'Hello';` });
    const run = (command: string, ...args: string[]) =>
      spawnSync(command, args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });
    const stage = (file: string, text: string) => (writeFileSync(join(cwd, file), text), run('git', 'add', file));
    run('git', 'init');
    run('git', 'config', 'user.name', 'A');
    run('git', 'config', 'user.email', 'a@example.com');
    run('git', 'add', '.');
    run('git', 'commit', '-m', 'Start');
    return { run, stage };
  }
  const FIXED = `export const notes = () => 'Welcome';`;
  const STAMPED = 'export const notes = () => new Date().toISOString();';

  it.skipIf(spawnSync('pre-commit', ['--version']).error && !process.env.CI)(
    'pre-commit blocks a fault that shows only in a file that is not staged',
    { timeout: 300_000 },
    () => {
      const rev = spawnSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).stdout.trim();
      const hooks = [{ id: 'prefixlint' }, { id: 'prefixlint-staged', stages: ['manual'] }];
      const config = {
        repos: [{ repo: ROOT, rev, hooks: hooks.map((hook) => ({ ...hook, language_version: 'system' })) }],
      };
      // nodeenv cannot live in a path with a space.
      const home = mkdtempSync(join(tmpdir(), 'prefixlint-hooks-'));
      onTestFinished(() => rmSync(home, { recursive: true }));
      const { run, stage } = repository({ '.pre-commit-config.yaml': config }, { PRE_COMMIT_HOME: home });
      const commit = () => run('git', 'commit', '-m', 'Change');
      const stagedOnly = () => run('pre-commit', 'run', '--hook-stage', 'manual', 'prefixlint-staged').status;
      run('pre-commit', 'install');
      stage('src/prompt.js', FIXED);
      expect(commit()).toMatchObject({ status: 0, stderr: expect.stringContaining('Passed') });
      stage('src/prompt.js', STAMPED);
      expect(commit()).toMatchObject({ status: 1, stderr: expect.stringContaining('app.js:2:') });
      expect(stagedOnly()).toBe(0);
      stage('bad.js', FAULTY);
      expect(stagedOnly()).toBe(1);
    },
  );

  it('the documented lint-staged recipe blocks it too', { timeout: 60_000 }, () => {
    const [recipe = ''] = /^export default \{ '\*.*/m.exec(readFileSync(join(ROOT, 'docs/lint.md'), 'utf8')) ?? [];
    const bin = scratch({});
    const launcher = `#!/bin/sh\nexec "${process.execPath}" "${join(ROOT, 'dist/cli.js')}" "$@"`;
    writeFileSync(join(bin, 'prefixlint'), launcher, { mode: 0o755 });
    const { run, stage } = repository(
      { 'lint-staged.config.mjs': recipe },
      { PATH: bin + delimiter + process.env.PATH },
    );
    const require = createRequire(import.meta.url);
    const lintStaged = () => run(process.execPath, require.resolve('lint-staged/bin'));
    stage('src/prompt.js', FIXED);
    expect(lintStaged().status).toBe(0);
    stage('src/prompt.js', STAMPED);
    expect(lintStaged()).toMatchObject({ status: 1, stderr: expect.stringContaining('app.js:2:') });
  });
});
