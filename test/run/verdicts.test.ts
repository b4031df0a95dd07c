import { expect, test } from 'vitest';
import { timeoutFlag } from '../../packages/cli/src/quantities.js';
import { prefixlint, scratch } from '../support/cli.js';
import { brief, PRELUDE } from './support.js';

/** The first line of `source` is line 2 of the app. */
function run(source: string, ...flags: string[]) {
  const cwd = scratch({ 'app.mjs': PRELUDE + source });
  const result = prefixlint(['run', '--format', 'json', ...flags, '--', 'node', 'app.mjs'], { cwd });
  expect(result.status, result.stderr).toBeLessThan(2);
  return result.json();
}

const chat = (turn: string, sent = 'history', fields = '{}') => `const history = [];
for (let turn = 0; turn < 8; turn++) {
  history.push({ role: 'user', content: ${turn} });
  const { content } = await ask(HANDBOOK, ${sent}, { cache_control: { type: 'ephemeral' }, ...${fields} });
  history.push({ role: 'assistant', content });
}`;

test('the example app has three faults, two with their lines, and its fixed twin has none', () => {
  const broken = prefixlint(['run', '--format', 'json', '--', 'node', 'fixtures/apps/support-bot/bot.js']);
  expect(broken.status).toBe(1);
  expect(brief(broken.json())).toEqual([
    'error tool-order fixtures/apps/support-bot/bot.js:8',
    'error timestamp fixtures/apps/support-bot/bot.js:7',
    'error history-rewrite',
  ]);
  const fixed = prefixlint(['run', '--format', 'json', '--', 'node', 'fixtures/apps/support-bot-fixed/bot.js']);
  expect(fixed.status).toBe(0);
  expect(fixed.json()).toMatchObject({ stable: true, findings: [], requests: 5, runs: 2 });
});

test.each([
  ['a precise time', 'new Date().toISOString() + " Question " + turn'],
  ['a time in minutes', 'new Date().toUTCString().slice(0, 22) + " Question " + turn'],
  ['a time after a long text', 'HANDBOOK + turn + " " + new Date().toISOString()'],
  ['an id', 'crypto.randomUUID() + " Question " + turn'],
])('%s in each turn of a conversation is stable', (_, turn) => {
  expect(brief(run(chat(turn)))).toEqual([]);
});

test('a time ahead of long turns is no error, with or without a marker on the system prompt', () => {
  expect(run(chat('new Date().toISOString() + HANDBOOK + turn', 'history', '{ system: HANDBOOK }')).stable).toBe(true);
});

test('stamping every turn anew is found, though the minute never changes during the run', () => {
  const restamped =
    'history.map((m) => m.role === "user" ? { ...m, content: new Date().toUTCString().slice(0, 22) + m.content } : m)';
  const { stable, findings } = run(chat('" Question " + turn', restamped));
  expect(stable).toBe(false);
  expect(findings[0].origin).toMatchObject({ file: 'app.mjs', line: 5 });
});

test('a time above a marked document in the only turn is an error', () => {
  const content =
    '[{ type: "text", text: "Now: " + new Date().toISOString() + "\\n" + HANDBOOK, cache_control: { type: "ephemeral" } }, { type: "text", text: "Why?" }]';
  expect(brief(run(`await ask("", [{ role: "user", content: ${content} }], { system: undefined });`))).toEqual([
    'error timestamp app.mjs:2',
  ]);
});

test('a cache key for each conversation is a warning, and one for each request an error', () => {
  const keyed = (key: string) => `const session = crypto.randomUUID(), input = [];
for (const content of ['Why?', 'How?', 'When?']) {
  input.push({ role: 'user', content });
  const body = JSON.stringify({ model: 'gpt-5.5', instructions: HANDBOOK, input, prompt_cache_key: ${key} });
  input.push(...(await (await fetch(process.env.OPENAI_BASE_URL + '/responses', { method: 'POST', body })).json()).output);
}`;
  expect(brief(run(keyed('session')))).toEqual(['warning cache-key app.mjs:2']);
  expect(brief(run(keyed('crypto.randomUUID()')))).toEqual(['error cache-key app.mjs:5']);
});

test('a date with no time of day is a note, and costs no further run', () => {
  const report = run('await ask(`Today is ${new Date().toISOString().slice(0, 10)}.\\n${HANDBOOK}`);');
  expect(report).toMatchObject({ stable: true, runs: 2 });
  expect(brief(report)).toEqual(['info timestamp']);
});

test('requests that arrive in another order still find their twins', () => {
  const source = `const topics = ['tents', 'boots', 'stoves'];
if (process.env.PYTHONHASHSEED === '2') topics.reverse();
for (const topic of topics) await ask(HANDBOOK.replaceAll('handbook', topic).replaceAll('section', topic), [{ role: 'user', content: topic + Date.now() }]);`;
  expect(brief(run(source))).toEqual([]);
});

test('each of several values is traced to its own line, past sites that do no harm', () => {
  const source = `const started = Date.now(), jitter = Math.random();
const time = new Intl.DateTimeFormat('en-US', { timeStyle: 'medium' }).format();
const id = crypto.randomUUID();
const token = (await import('node:crypto')).randomBytes(12).toString('hex');
const epoch = Math.floor(Date.now() / 1000);
await ask(['Time: ' + time, HANDBOOK, 'Trace: ' + id, HANDBOOK, 'Token: ' + token, HANDBOOK, 'Epoch: ' + epoch, HANDBOOK].join('\\n'));`;
  const { findings, runs } = run(source);
  expect(findings.map(({ origin }) => origin?.line)).toEqual([3, 4, 5, 6]);
  expect(runs).toBeLessThanOrEqual(10);
  expect(run(source, '--trace-runs', '0')).toMatchObject({ runs: 2, stable: false });
});

test('two shuffled tools are caught every time', () => {
  const source = `const tools = ['a', 'b'].map((name) => ({ name, input_schema: { type: 'object' } })).sort(() => Math.random() - 0.5);
await ask(HANDBOOK, undefined, { tools });`;
  for (let round = 0; round < 4; round++) expect(brief(run(source, '--trace-runs', '0'))).toEqual(['error tool-order']);
});

test('a value that no hook made is blamed on no line', () => {
  const report = run(
    'const unrelated = Date.now() + Math.random();\nawait ask(`Worker ${process.hrtime.bigint()}\\n${HANDBOOK}`);',
  );
  expect(report.stable).toBe(false);
  expect(report.findings[0].origin).toBeUndefined();
});

test('fake timers are mentioned', () => {
  const { notes } = run('Date.now = () => 0;\nawait ask(Date.now() + HANDBOOK);');
  expect(notes).toEqual([expect.stringContaining('fake timers')]);
});

test('FILE#export takes a request, or a list, from TypeScript', () => {
  const cwd = scratch({
    'prompt.ts': `${PRELUDE}enum Tone { Calm }
export const stamped = async (tone: Tone): Promise<object> => build(\`Now: \${new Date().toISOString()}\\n\${HANDBOOK}\`);
export default () => ['Why?', 'How?'].map((content) => build(HANDBOOK, [{ role: 'user', content }]));
export const nothing = () => 5;`,
  });
  const run = (target: string) => prefixlint(['run', target, '--format', 'json'], { cwd });
  expect(brief(run('prompt.ts#stamped').json())).toEqual(['error timestamp prompt.ts:3']);
  expect(run('prompt.ts#default').json()).toMatchObject({ stable: true, requests: 2 });
  expect(run('prompt.ts#missing')).toMatchObject({ status: 2, stderr: expect.stringContaining('It exports ') });
  expect(run('prompt.ts#nothing')).toMatchObject({ status: 2, stderr: expect.stringContaining('not a request') });
  expect(run('other.ts#x')).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
});

test.each(['pretty', 'json', 'markdown', 'github', 'sarif'])(
  '%s names the line, and --redact hides the prompt',
  (format) => {
    const args = ['run', '--format', format, '--redact', '--', 'node', 'fixtures/apps/support-bot/bot.js'];
    const { stdout, status } = prefixlint(args);
    expect(status).toBe(1);
    expect(stdout).toContain('support-bot/bot.js');
    expect(stdout).not.toMatch(/support assistant|find_order|bent pole/);
  },
);

test('a mistyped export is the headline', () => {
  const cwd = scratch({ 'prompt.mjs': 'export const buildRequest = () => ({});' });
  const { stderr } = prefixlint(['run', 'prompt.mjs#buildReqest'], { cwd });
  expect(stderr).toContain('no export "buildReqest". Did you mean buildRequest?');
  expect(stderr).not.toContain('captured');
});

test('a failed command is never called stable', () => {
  const cwd = scratch({ 'app.mjs': `${PRELUDE}await ask(HANDBOOK); process.exit(1);` });
  const run = (...flags) => prefixlint(['run', ...flags, '--', 'node', 'app.mjs'], { cwd });
  expect(run()).toMatchObject({ status: 2, stdout: expect.stringMatching(/^incomplete: no findings/) });
  expect(run('--format', 'json').json()).toMatchObject({ stable: false, incomplete: true });
});

test('--timeout takes a duration, or plain seconds', () => {
  expect(['5s', '2m', '1.5', '0', '5x', '30d'].map(timeoutFlag('').parse)).toEqual([
    5000,
    120_000,
    1500,
    undefined,
    undefined,
    undefined,
  ]);
});
