import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { describe, expect, it } from 'vitest';
import { ROOT, scratch } from '../support/cli.js';
import { chat, FAULTY, installed, plugin, TYPESCRIPT } from './support.js';

function verify(text: string, { cwd = scratch(), name = 'chat.ts', more = {} } = {}) {
  return new Linter({ cwd }).verify(text, [TYPESCRIPT, plugin.configs.recommended, more], join(cwd, name));
}
const rulesOf = (messages) => messages.map(({ ruleId }) => ruleId);
const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const blocks = (text: string, language: string) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map((match) => match[1]);

describe('in an editor', () => {
  const importer = `import { notes } from './notes';\n${chat('notes()')}`;

  it('reads unsaved text', () => {
    const cwd = scratch({ 'chat.ts': FAULTY });
    expect(verify(chat(`'Hello'`), { cwd })).toEqual([]);
    expect(verify(FAULTY, { cwd })).toHaveLength(1);
  });

  it('sees an imported file that is created, and each edit of it', () => {
    const cwd = scratch();
    expect(verify(importer, { cwd })).toEqual([]);
    for (const [body, count] of [
      ['Date.now()', 1],
      ['"Date.now"', 0],
      ['Date.now()', 1],
    ] as const) {
      writeFileSync(join(cwd, 'notes.ts'), `export const notes = () => ${body};`);
      expect(verify(importer, { cwd })).toHaveLength(count);
    }
  });

  it('underlines the call that brings the value in, and names both ends', () => {
    const cwd = scratch({ 'notes.ts': '\nexport const notes = () => Date.now();' });
    const [{ message, line, column, endColumn }] = verify(importer, { cwd });
    expect(importer.split('\n')[line - 1].slice(column - 1, endColumn - 1)).toBe('notes()');
    expect(message).toMatch(/from notes\.ts:2.*request at chat\.ts:2/);
  });

  it('lints JSX', () => {
    expect(rulesOf(verify(`${FAULTY}export const View = () => <p>{1}</p>;`, { name: 'view.tsx' }))).toEqual([
      'prefixlint/no-timestamp',
    ]);
  });
});

it.for([
  [FAULTY, '.toISOString().slice(0, 10)'],
  [chat('new Date().toLocaleString("en")'), '.toLocaleDateString("en")'],
  [chat('`${new Date()}`'), 'new Date().toDateString()'],
  [
    `'use server';\nconst rates = await redis.hgetall('r');\n${chat('JSON.stringify(rates, null, 2)')}`,
    `'use server';\nimport stableStringify`,
  ],
  [
    `export async function ask(servers, messages) { const tools = []; await Promise.all(servers.map(async (s) => tools.push(await s.tool()))); return openai.chat.completions.create({ model: 'gpt-5', tools, messages }); }`,
    'tools: [...tools].sort(',
  ],
])('suggests an edit that clears the finding: %#', ([text, expected]) => {
  const [{ fix, suggestions }] = verify(text);
  const { range, text: replacement } = suggestions[0].fix;
  const edited = text.slice(0, range[0]) + replacement + text.slice(range[1]);
  expect(fix).toBeUndefined();
  expect(edited).toContain(expected);
  expect(verify(edited)).toEqual([]);
});

describe('the docs', () => {
  it('have a page for each rule', () => {
    expect(readdirSync(join(ROOT, 'docs/rules')).sort()).toEqual(
      Object.keys(plugin.rules)
        .map((name) => `${name}.md`)
        .sort(),
    );
  });

  it.for(Object.keys(plugin.rules))('show wrong and right code for %s', (name) => {
    const text = page(`rules/${name}.md`);
    const [wrong, right] = blocks(text, 'js');
    expect(text.replace(/\s+/g, ' ')).toContain(plugin.rules[name].meta.docs.description);
    expect(rulesOf(verify(wrong))).toEqual([`prefixlint/${name}`]);
    expect(verify(right)).toEqual([]);
  });

  it('show settings that work', () => {
    const settings = { prefixlint: JSON.parse(blocks(page('lint.md'), 'json').at(-1)) };
    const text = `export const go = (turns) => gateway.ask('support', { rules: loadCart(), turns });`;
    expect(rulesOf(verify(text, { more: { settings } }))).toEqual(['prefixlint/no-request-data']);
  });

  it.for([
    ['node_modules/eslint/bin/eslint.js', 'eslint.config.mjs', 'js'],
    ['test/node_modules/oxlint/bin/oxlint', '.oxlintrc.json', 'json'],
  ])('show a config that works in %s', ([bin, config, language]) => {
    const cwd = installed({
      [config]: blocks(page('lint.md'), language)[0],
      'chat.js': FAULTY,
      'other.js': chat(`'Hello'`),
    });
    const { status, stdout } = spawnSync(
      process.execPath,
      [join(ROOT, bin), '--format', 'json', 'chat.js', 'other.js'],
      { cwd, encoding: 'utf8' },
    );
    expect([status, stdout.match(/The current time changes/g)]).toEqual([1, [expect.anything()]]);
  });
});
