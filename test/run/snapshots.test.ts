import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSnapshot, writeSnapshot } from '../../packages/cli/src/snapshots/format.js';
import { snapshotsOf } from '../../packages/cli/src/snapshots/take.js';
import { compareVersions } from '../../packages/cli/src/snapshots/versions.js';
import { prefixlint, scratch } from '../support/cli.js';
import { brief, commitAll, HANDBOOK, PRELUDE, request } from './support.js';

const APP = `${PRELUDE}const history = [];
for (const question of ['Where is my parcel?', 'When will it come?']) {
  history.push({ role: 'user', content: new Date().toISOString() + ' ' + crypto.randomUUID() + ' ' + question });
  const { content } = await ask('Be brief.\\napi_key=abcd1234efgh5678\\n' + HANDBOOK, history, { metadata: { user_id: String(process.pid) } });
  history.push({ role: 'assistant', content });
}`;
const FILE = 'prompts/where-is-my-parcel.prompt.yaml';

function project(files = {}) {
  const cwd = scratch({ 'app.mjs': APP, ...files });
  return {
    cwd,
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    write: (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content),
    run: (CI: string, ...flags: string[]) =>
      prefixlint(['run', '--snapshot', 'prompts', '--format', 'json', ...flags, '--', 'node', 'app.mjs'], {
        cwd,
        env: { CI },
      }),
  };
}

test('a snapshot is readable, holds no credential, and stays current when code moves or Windows saves it', () => {
  const { cwd, read, write, run } = project();
  expect(run('true').status).toBe(1);
  expect(run('').status).toBe(0);
  expect(readdirSync(join(cwd, 'prompts'))).toEqual(['where-is-my-parcel.prompt.yaml']);
  expect(read(FILE)).toMatch(/^# prefixlint snapshot, version 1[^]*\n {8}Be brief\.\n/);
  expect(read(FILE)).not.toMatch(/abcd1234|user_id|127\.0\.0\.1/);
  write('app.mjs', `\n\n${APP}`);
  write(FILE, `\ufeff${read(FILE).replaceAll('\n', '\r\n')}`);
  expect(run('true').status).toBe(0);
});

test('in CI a stale snapshot fails, and --update rewrites it and removes only files of its own', () => {
  const foreign = { 'prompts/notes.md': 'mine', 'prompts/mine.prompt.yaml': 'model: mine' };
  const { cwd, read, write, run } = project({
    ...foreign,
    'prompts/old.prompt.yaml': writeSnapshot({ request: request('old') }),
  });
  run('');
  write('app.mjs', APP.replace('Be brief', 'Be kind'));
  const stale = run('true');
  expect(stale.status).toBe(1);
  expect(stale.json().findings).toMatchObject([{ fix: expect.stringContaining('--update'), location: { file: FILE } }]);
  expect(read(FILE)).toContain('Be brief');
  expect(run('true', '--update').status).toBe(0);
  expect(read(FILE)).toContain('Be kind');
  expect(readdirSync(join(cwd, 'prompts')).sort()).toEqual([
    'mine.prompt.yaml',
    'notes.md',
    'where-is-my-parcel.prompt.yaml',
  ]);
});

test('a foreign file is never overwritten, and a failed command writes nothing', () => {
  const blocked = project({ [FILE]: 'mine' });
  expect(blocked.run('')).toMatchObject({ status: 2, stderr: expect.stringContaining('did not write it') });
  expect(blocked.read(FILE)).toBe('mine');
  const failing = project({ 'app.mjs': `${APP}\nprocess.exit(1)` });
  expect(failing.run('').status).toBe(2);
  expect(readdirSync(failing.cwd)).toEqual(['app.mjs']);
});

test('the frozen clock hides no instability', () => {
  const { run } = project({ 'app.mjs': `${PRELUDE}await ask('Now: ' + new Date().toISOString() + '\\n' + HANDBOOK);` });
  expect(brief(run('').json())).toEqual(['error timestamp app.mjs:2']);
});

test('any text survives a snapshot', () => {
  const unit = fc.constantFrom(...' \n\r\t#:-|"\'\\aé\0\u2028\ufeff\u0085', '\ud800', '---', '<<<<<<< ');
  fc.assert(
    fc.property(fc.string({ unit }), fc.string({ unit }), (text, key) => {
      const sent = request(text, { tools: [{ [key]: text }] });
      expect(readSnapshot(writeSnapshot({ request: sent }), 'file').exchange.request).toEqual(sent);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

function changed(after: object, before: object = request(`Be brief.\nBe exact.\n${HANDBOOK}`)) {
  const cwd = scratch({
    'app/prompts/bot.prompt.yaml': writeSnapshot({ request: before }),
    'app/prompts/package.json': {},
  });
  commitAll(cwd);
  const file = join(cwd, 'app/prompts/bot.prompt.yaml');
  writeFileSync(file, writeSnapshot({ request: after }));
  return {
    file,
    diff: (...args: string[]) => prefixlint(['diff', '--base', 'HEAD', ...args], { cwd: join(cwd, 'app') }),
  };
}

test('against a base, an edit is a one-time cost with its line, even in a renamed file', () => {
  const { file, diff } = changed(request(`Be brief.\nBe very kind.\n${HANDBOOK}`));
  const result = diff('--format', 'json');
  expect(result.status).toBe(0);
  const [finding, ...others] = result.json().findings;
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ severity: 'info', location: { file: 'prompts/bot.prompt.yaml' } });
  expect(finding.lostTokens).toBeGreaterThan(1000);
  expect(readFileSync(file, 'utf8').split('\n')[finding.location.line - 1]).toContain('Be very kind.');
  renameSync(file, file.replace('bot.', 'agent.'));
  expect(diff('--format', 'json', 'prompts').json().findings).toMatchObject([
    { location: { file: 'prompts/agent.prompt.yaml' } },
  ]);
});

test('a prefix that fell under the minimum or lost its markers is an error, unless it was so before', () => {
  const errors = (...pair: object[]) =>
    brief(
      changed(...pair)
        .diff('--format', 'json')
        .json(),
    ).filter((line) => line.startsWith('error'));
  expect(errors(request('Be brief.'))).toEqual(['error below-minimum']);
  expect(errors(request('', { system: `Be brief.\nBe exact.\n${HANDBOOK}` }))).toEqual(['error no-breakpoint']);
  const automatic = { cache_control: { type: 'ephemeral' } };
  expect(errors(request('', { ...automatic, system: HANDBOOK }), request(HANDBOOK, automatic))).toEqual([
    'error breakpoint-placement',
  ]);
  const long = { ...automatic, messages: [{ role: 'user', content: HANDBOOK }] };
  expect(errors(request('Be brief.', long), request(HANDBOOK, long))).toEqual(['error below-minimum']);
  expect(errors(request('Be kind.'), request('Be brief.'))).toEqual([]);
});

test('two folders of request files are compared by name', () => {
  const cwd = scratch({
    'old/a.json': request(`Be brief.\n${HANDBOOK}`),
    'new/a.json': request(`Be kind.\n${HANDBOOK}`),
    'old/b.json': request(HANDBOOK),
    'new/b.json': request(HANDBOOK, { max_tokens: 99 }),
    'new/settings.json': { theme: 'dark' },
  });
  const result = prefixlint(['diff', 'old', 'new', '--format', 'json'], { cwd });
  expect(result.json()).toMatchObject({
    stable: true,
    findings: [{ severity: 'info', location: { file: join('new', 'a.json') } }],
  });
});

test('a new snapshot that shifts the numbers of its namesakes is no edit of them', () => {
  const [long, short] = [{}, { system: 'Be brief.' }].map((fields) =>
    writeSnapshot({ request: request(HANDBOOK, fields) }),
  );
  const cwd = scratch({
    'old/hello.prompt.yaml': long,
    'new/hello.prompt.yaml': short,
    'new/hello-2.prompt.yaml': long,
  });
  const report = prefixlint(['diff', 'old', 'new', '--format', 'json'], { cwd }).json();
  expect(report).toMatchObject({ stable: true, files: { compared: 1, added: 1 } });
});

test('what cannot be compared is exit 2 with the cause', () => {
  const { file, diff } = changed(request('x'));
  const refusal = (text: string) => ({ status: 2, stderr: expect.stringContaining(text) });
  expect(diff('--base', 'nowhere')).toMatchObject(refusal('no revision "nowhere"'));
  expect(diff('promts')).toMatchObject(refusal('no such file or folder'));
  expect(diff('prompts/package.json')).toMatchObject(refusal('not a request'));
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, text.replace('version 1', 'version 2'));
  expect(diff()).toMatchObject(refusal('Upgrade prefixlint'));
  writeFileSync(file, `${text}<<<<<<< HEAD\n`);
  expect(diff()).toMatchObject(refusal('merge conflict'));
});

test('in Markdown a prompt stays inside its code block', () => {
  const { diff } = changed(request(`Be brief.\n\`\`\`\` <img src=x> @everyone\n${HANDBOOK}`));
  const { stdout } = diff('--format', 'markdown');
  expect(stdout).toContain('<img src=x>');
  expect(stdout.replace(/^(`{5,})diff\n[^]*?^\1$/gm, '')).not.toContain('<img');
});

test('a file and a folder are not compared', () => {
  const cwd = scratch({ 'a.json': request('x') });
  expect(prefixlint(['diff', 'a.json', '.'], { cwd }).stderr).toContain('"." is a folder and "a.json" is not');
});

test('a new snapshot is called new, and one with other line ends gets the finding of diff', () => {
  const { write, run } = project();
  expect(run('').json().notes).toContain('1 snapshot in prompts: 1 new.');
  write('app.mjs', APP.replace('brief.\\n', 'brief.\\r\\n'));
  expect(run('true').json().findings).toMatchObject([
    { rule: 'whitespace', path: '/system/0/text', location: { file: FILE, line: 8 } },
  ]);
  expect(run('true', '--format', 'pretty').stdout).toContain('+ │ Be brief.\\r');
});

test("a redacted run shows no snapshot's name, in a finding or in an error", () => {
  const stale = project().run('true', '--redact', '--format', 'github');
  const blocked = project({ [FILE]: 'mine' }).run('', '--redact');
  expect([stale.status, blocked.status]).toEqual([1, 2]);
  for (const { stdout, stderr } of [stale, blocked]) {
    expect(stdout + stderr).toMatch(/#\w{6}\.prompt\.yaml/);
    expect(stdout + stderr).not.toContain('parcel');
  }
});

test("a redacted comparison shows no snapshot's name", () => {
  const [old, edited] = ['Be brief.', 'Be kind.'].map((text) => writeSnapshot({ request: request(text + HANDBOOK) }));
  const cwd = scratch({ [`old/${FILE}`]: old, [`new/${FILE}`]: edited });
  const { findings } = compareVersions(undefined, [join(cwd, 'old'), join(cwd, 'new')], { redact: true });
  expect(findings).toMatchObject([{ location: { file: expect.stringMatching(/prompts.#\w{6}\.prompt\.yaml$/) } }]);
});

test.each([
  ['Use sk-FAKEabcdef please', 'use-please'],
  ['My password is swordfish', 'my-password'],
  ['Try FAKEsecretValue or dummy_value now', 'try-or-now'],
  ['Set API_KEY swordfish', 'set'],
  ["What's new in the API?", 'what-new-in-the-api'],
])('no credential enters the name or the URL of a snapshot: %s', (content, stem) => {
  const sent = request('x', { messages: [{ role: 'user', content }] });
  const [[name, text]] = snapshotsOf([{ url: 'https://gateway.invalid/FAKEtoken/v1/messages', request: sent }], {});
  expect(name).toBe(`${stem}.prompt.yaml`);
  expect(text).toContain('url: https://gateway.invalid/v1/messages\n');
});
