import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { claude, RULEBOOK, tool, turns } from '../packages/core/test/requests.js';
import { BIN, prefixlint, ROOT, scratch } from './support/cli.js';

const EXAMPLE = join(ROOT, 'fixtures/example');
const PAIR = ['before.json', 'after.json'];
const pairOf = (first: string, second: string, more = {}) =>
  scratch({
    'before.json': claude({ system: `${first}\n${RULEBOOK}` }),
    'after.json': claude({ system: `${second}\n${RULEBOOK}`, texts: turns(5) }),
    ...more,
  });
const diff = (cwd: string, ...flags: string[]) => prefixlint(['diff', ...PAIR, ...flags], { cwd });

describe('diff', () => {
  it.each([
    'sql-datetime-near-top-of-system',
    'crlf-prompt-file-on-other-worker',
    'chinese-hour-in-memory-rules',
    'gateway-shuffles-tools',
    'sliding-window-drops-oldest-turn',
    'tool-use-input-after-jsonb-round-trip',
    'fresh-uuid-key-per-request',
    'marker-on-throwaway-nudge',
    'identical-retry',
  ])('reports %s', (name) => {
    expect(diff(join(ROOT, 'fixtures/pairs', name)).stdout).toMatchSnapshot();
  });

  it('gives the example as JSON, with its place in the file', () => {
    const { status, json } = diff(EXAMPLE, '--format', 'json');
    expect(status).toBe(1);
    const { line, column } = json().findings[0].location;
    const lines = readFileSync(join(EXAMPLE, 'after.json'), 'utf8').split('\n');
    expect(lines[line - 1].slice(column - 1)).toMatch(/^41\./);
    expect(json()).toMatchSnapshot();
  });

  it('reads one side from standard input, and gives a stable pair one line', () => {
    const { status, stdout } = prefixlint(['diff', 'before.json', '-'], {
      cwd: EXAMPLE,
      input: readFileSync(join(EXAMPLE, 'before.json')),
    });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^stable: [^\n]+\n$/)]);
  });

  it('sees integer-like keys change places', () => {
    const body = (keys: string) =>
      JSON.stringify(claude({ tools: [{ ...tool('a'), input_schema: 'KEYS' }] })).replace('"KEYS"', keys);
    const cwd = scratch({ 'before.json': body('{"10":{},"2":{}}'), 'after.json': body('{"2":{},"10":{}}') });
    expect(diff(cwd, '--format', 'json').json().findings).toMatchObject([
      { rule: 'key-order', path: '/tools/0/input_schema' },
    ]);
  });

  it.each([
    ['a BOM', (text: string) => `\ufeff${text}`],
    ['CRLF and blank lines', (text: string) => `\r\n${text.replaceAll('\n', '\r\n')}\r\n`],
    ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('reads a file saved with %s', (_, save) => {
    const [before, after] = PAIR.map((name) => readFileSync(join(EXAMPLE, name), 'utf8'));
    const cwd = scratch({ 'before.json': save(before), 'after.json': after });
    expect(diff(cwd).stdout).toBe(diff(EXAMPLE).stdout);
  });

  it('colours only when asked or on a terminal', () => {
    expect(diff(EXAMPLE).stdout).not.toContain('\u001b');
    expect(
      prefixlint(['diff', ...PAIR], { cwd: EXAMPLE, env: { FORCE_COLOR: '1', NO_COLOR: undefined } }).stdout,
    ).toContain('\u001b[31m');
  });
});

describe('private prompts', () => {
  const KEY = 'sk-ant-api03-Zq81xW7vU5tS3rQ1pO9nM7lK5j';
  const outputs = (cwd: string, ...flags: string[]) =>
    [
      ['diff', ...PAIR],
      ['check', 'after.json'],
      ['render', 'after.json'],
    ].flatMap((command) =>
      ['pretty', 'json'].map((format) => prefixlint([...command, '--format', format, ...flags], { cwd }).stdout),
    );

  it('masks credentials and escapes control characters in every output', () => {
    const line = (time: string) => `Key ${KEY} \u001b[2J\u009b\u202e now ${time}`;
    for (const output of outputs(pairOf(line('09:14'), line('09:15')))) {
      expect(output).toContain('********');
      for (const hidden of [KEY.slice(-10), '\u001b', '\u009b', '\u202e']) expect(output).not.toContain(hidden);
    }
  });

  it('prints no prompt text under --redact', () => {
    for (const output of outputs(pairOf('Zanzibar, now 09:14', 'Zanzibar, now 09:15'), '--redact')) {
      expect(output).toMatch(/system/);
      expect(output).not.toMatch(/Zanzibar|09:1|alder|refund/);
    }
  });
});

describe('bad input', () => {
  const valid = JSON.stringify(claude(), null, 1);

  it.each([
    ['', 'after.json: the file is empty'],
    [valid.slice(0, 300), /after\.json:\d+:\d+: the JSON is cut off/],
    ['{"model": "x",\n "messages": [],}', 'after.json:2:16: invalid JSON: a trailing comma is not allowed'],
    ["{'messages': []}", 'after.json:1:2: invalid JSON: expected a key in double quotes'],
    ['{"name": "app"}', 'after.json: this is not a request'],
    ['[1]', 'after.json: this is not a request'],
    [
      '{"messages": [\n{"role": "user", "content": 7}]}',
      'after.json:2:29: expected a string or a list, found a number at /messages/0/content',
    ],
    [`{"messages": ${'['.repeat(100_000)}`, 'nested more than 256 levels'],
    ['{"messages": []}\n{"messages": []}', /after\.json:2:1.*prefixlint audit/],
    [Buffer.from('{"messages": ["caf\xe9"]}', 'latin1'), 'not UTF-8'],
  ])('exits 2 on case %#', (content, message) => {
    const { status, stdout, stderr } = diff(scratch({ 'before.json': valid, 'after.json': content }));
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it('never takes broken JSON for text, whatever the file is called', () => {
    const cwd = scratch({ a: valid.slice(0, -9), b: valid.slice(0, -9) });
    expect(prefixlint(['diff', 'a', 'b'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--api text'),
    });
    expect(prefixlint(['diff', 'a', 'b', '--api', 'text'], { cwd }).status).toBe(0);
  });

  it.each([
    [['dif'], 'Did you mean diff?'],
    [['diff', '--fromat', 'json'], 'Did you mean --format?'],
    [['diff', '--format', 'jsno'], 'Did you mean json?'],
    [['diff', '--json'], 'Did you mean --format json?'],
    [['diff', '--format', 'md'], 'Did you mean markdown?'],
    [['--format', 'json', 'diff'], 'flags go after the command'],
    [['diff', 'missing.json', 'b.json'], 'missing.json: there is no such file'],
  ])('explains %j', (args, message) => {
    expect(prefixlint(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it('keeps its verdict, and quiet, when the reader of its output leaves', async () => {
    const child = spawn(process.execPath, [BIN, 'diff', ...PAIR], { cwd: EXAMPLE });
    child.stdout.destroy();
    const [[status], errors] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
    expect([status, errors]).toEqual([1, []]);
  });

  it.runIf(existsSync('/dev/full'))('says so when the disk is full', () => {
    const { status, stderr } = spawnSync(process.execPath, [BIN, 'diff', ...PAIR], {
      cwd: EXAMPLE,
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^prefixlint: cannot write the report: .*no space/)]);
  });
});

describe('config', () => {
  const withConfig = (config: object) =>
    diff(pairOf('Now 09:14', 'Now 09:15', { 'prefixlint.config.json': config }), '--format', 'json');

  it('sets a severity, ignores a path and changes a price', () => {
    expect(withConfig({ rules: { timestamp: 'warning' } }).json()).toMatchObject({
      stable: true,
      findings: [{ severity: 'warning' }],
    });
    expect(withConfig({ ignore: [{ rule: 'timestamp', path: '/system' }] }).json().findings).toEqual([]);
    expect(withConfig({ ignore: [{ rule: 'timestamp', path: '/system/1' }] }).status).toBe(1);
    const { lostUsd, tokens } = withConfig({ models: { 'claude-opus-5-5': { prices: { write: 1, read: 0 } } } }).json();
    expect(lostUsd).toBeCloseTo(tokens.lost / 1e6, 5);
  });

  it.each([
    [{ alias: {} }, /json:2:12: .*unknown key "alias"\. Did you mean aliases\?/],
    [{ rules: { 'no-timestamp': 'off' } }, /a rule of the linter/],
    [{ rules: { timestmap: 'off' } }, /unknown rule "timestmap"\. Did you mean timestamp\?/],
    [{ models: { mine: { prices: { inptu: 1 } } } }, /\/models\/mine\/prices\/inptu: unknown key/],
    [{ aliases: { prod: 'gpt-5.44' } }, /unknown model "gpt-5.44"\. Did you mean gpt-5\.4\?/],
  ])('names the key of a typo in %j', (config, message) => {
    expect(withConfig(config)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

it('checks several files in one report', () => {
  const cwd = scratch({
    'good.json': claude(),
    'short.json': claude({ system: 'Be kind.', tools: [], texts: ['Hi'] }),
  });
  const { status, json } = prefixlint(['check', 'good.json', 'short.json', '--format', 'json'], { cwd });
  expect([status, json()]).toMatchObject([
    1,
    { stable: false, findings: [{ rule: 'below-minimum', location: { file: 'short.json' } }] },
  ]);
});

it('does not take a snapshot for a text prompt', () => {
  const cwd = scratch({ 'a.prompt.yaml': 'version: 1' });
  expect(prefixlint(['check', 'a.prompt.yaml'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('snapshot'),
  });
});

it('prices a loss once, however many causes share it', () => {
  const { stdout } = diff(pairOf('Now 09:14\nRun 3fa9c1d07b', 'Now 09:15\nRun b71e0249ce'));
  expect([stdout.match(/^error/gm).length, stdout.match(/\$/g).length]).toEqual([2, 1]);
});

it('renders breakpoints and running counts', () => {
  expect(prefixlint(['render', 'after.json', '--redact'], { cwd: EXAMPLE }).stdout).toMatchSnapshot();
});
