import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RULES } from '../packages/core/src/index.js';
import { BIN, prefixlint, ROOT, scratch } from './support/cli.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map((match) => match[1]);
const COMMANDS = [...prefixlint(['--help']).stdout.matchAll(/^ {2}(\w+) {2}/gm)].map((match) => match[1]);

/** Runs a line in a shell, in a folder that has the fixtures and takes what the line writes. */
function shell(line: string) {
  const cwd = scratch();
  symlinkSync(join(ROOT, 'fixtures'), join(cwd, 'fixtures'));
  const script = `prefixlint() { "${process.execPath}" "${BIN}" "$@"; }\n${line}`;
  return spawnSync('bash', ['-c', script], {
    cwd: line.includes('>') ? cwd : ROOT,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: undefined },
  });
}

function patternOf(output: string) {
  const lines = output.trimEnd().split('\n');
  const parts = lines.map((line) =>
    line.trim() === '...' ? '(?:.*\\n)*?' : `${line.trimEnd().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')} *\\n`,
  );
  return new RegExp(`^${parts.join('')}$`);
}

describe.each(PAGES)('%s', (page) => {
  const commands = blocks(page, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
    .filter((line) => line.startsWith('prefixlint '));
  const sessions = blocks(page, 'console').flatMap((block) => block.split(/^\$ /m).slice(1));

  it('links only to files that exist', () => {
    const targets = [
      ...read(page)
        .replace(/^```.*?^```$/gms, '')
        .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ].map((match) => match[1]);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });

  it.for(commands)('runs %s', (line) => {
    const { status, stderr } = shell(line);
    expect([0, 1], stderr).toContain(status);
  });

  it.for(
    sessions.map((session) => [session.slice(0, session.indexOf('\n')), session.slice(session.indexOf('\n') + 1)]),
  )('shows what %s prints', ([line, output]) => {
    const { stdout, stderr } = shell(line);
    const printed = [stdout, stderr + stdout, stdout + stderr];
    expect(printed.find((text) => patternOf(output).test(text)) ?? stdout + stderr).toMatch(patternOf(output));
  });
});

it('runs the examples of the API', () => {
  const cwd = scratch({ 'package.json': { type: 'module' }, 'node_modules/.keep': '' });
  symlinkSync(ROOT, join(cwd, 'node_modules/prefixlint'));
  writeFileSync(join(cwd, 'examples.js'), blocks('docs/api.md', 'js').join('\n'));
  const { stdout, stderr } = spawnSync(process.execPath, [join(cwd, 'examples.js')], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: undefined },
  });
  const comments = [...read('docs/api.md').matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => `${match[1]}\n`);
  expect(stderr + stdout).toBe(comments.join(''));
});

it('accepts the config file of its page', () => {
  const cwd = scratch({ 'prefixlint.config.json': blocks('docs/config.md', 'json')[0] });
  expect(prefixlint(['models', 'support-prod'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('gpt-5.4'),
  });
});

it('describes every request rule', () => {
  expect([...read('docs/request-rules.md').matchAll(/^### (.*)/gm)].map((match) => match[1])).toEqual(
    Object.keys(RULES),
  );
});

it.each(COMMANDS)('gives an example in the help of %s, and documents each of its flags', (command) => {
  const { status, stdout } = prefixlint([command, '--help']);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Examples\n  prefixlint ${command}`)]);
  const manual = PAGES.map(read).join();
  expect(
    [...stdout.matchAll(/^ {2}(--[\w-]+)/gm)].map((match) => match[1]).filter((flag) => !manual.includes(flag)),
  ).toEqual([]);
});
