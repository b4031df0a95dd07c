import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BIN, nodeProcess, ROOT, type Bench, type Suite } from '../harness.js';
import { claudeRequest, filler, startMock } from '../mock-provider.js';

const SDK = pathToFileURL(join(ROOT, 'test/node_modules/@anthropic-ai/sdk/index.mjs')).href;

/** Holds conversations of ten turns, each turn with its time, through the real SDK. */
const app = (conversations: number): string => `
import Anthropic from ${JSON.stringify(SDK)};
const request = ${JSON.stringify(claudeRequest(filler(40_000, 1), ''))};
const client = new Anthropic();
for (let conversation = 0; conversation < ${conversations}; conversation++) {
  const messages = [];
  for (let turn = 0; turn < 10; turn++) {
    messages.push({ role: 'user', content: new Date().toISOString() + ' Case ' + conversation + ', question ' + turn + ${JSON.stringify(filler(1000, 2))} });
    const { content } = await client.messages.create({ ...request, cache_control: { type: 'ephemeral' }, messages });
    messages.push({ role: 'assistant', content });
  }
}`;

async function timeDiff({ folder, compare }: Bench, files: number): Promise<void> {
  const cwd = join(folder, `diff-${files}`);
  mkdirSync(cwd);
  const snapshot = (folder: string, opening: string): void => {
    const requests = Array.from({ length: files }, (_, index) =>
      claudeRequest(`${opening}\n${filler(20_000, index)}`, `Case ${index}`),
    );
    writeFileSync(join(cwd, 'prompts.mjs'), `export default ${JSON.stringify(requests)}`);
    spawnSync(process.execPath, [BIN, 'run', 'prompts.mjs', '--snapshot', folder, '--update'], { cwd });
  };
  snapshot('old', 'Be brief.');
  snapshot('new', 'Be brief.');
  for (const args of [
    ['init', '-q'],
    ['add', 'new'],
  ])
    spawnSync('git', args, { cwd });
  const tree = spawnSync('git', ['write-tree'], { cwd, encoding: 'utf8' }).stdout.trim();
  snapshot('new', 'Be kind.');
  const read = `for (const f of ['old', 'new']) for (const n of fs.readdirSync(f)) fs.readFileSync(f + '/' + n, 'utf8')`;
  for (const [name, args] of [
    ['diff DIR DIR', ['old', 'new']],
    ['diff --base, Markdown', ['--base', tree, 'new', '--format', 'markdown']],
  ] as const) {
    await compare({
      name: `${name}, ${files} edited snapshots of 20 KB, against reading them`,
      subject: nodeProcess([BIN, 'diff', ...args], { cwd }),
      baseline: nodeProcess(['-e', read], { cwd }),
    });
  }
}

export default (async (bench) => {
  const { folder: cwd, compare } = bench;
  const mock = await startMock();
  const env = { ANTHROPIC_BASE_URL: mock.url, ANTHROPIC_API_KEY: 'dummy' };
  try {
    for (const conversations of [1, 20, 200]) {
      writeFileSync(join(cwd, 'app.mjs'), app(conversations));
      const baseline = nodeProcess(['app.mjs'], { cwd, env });
      const size = `${conversations * 10} requests of 45 KB, against the app on a mock`;
      const run = (...flags: string[]): string[] => [BIN, 'run', ...flags, '--', process.execPath, 'app.mjs'];
      await compare({ name: `run, ${size}`, subject: nodeProcess(run(), { cwd }), baseline, goal: 2.5, rounds: 3 });
      const subject = nodeProcess(run('--snapshot', 'prompts', '--update'), { cwd });
      await compare({ name: `run --snapshot (three runs), ${size}`, subject, baseline, rounds: 3 });
    }
    const example = join(ROOT, 'fixtures/apps/support-bot-fixed/bot.js');
    await compare({
      name: 'run, the example app, which loads no SDK, against the app on a mock',
      subject: nodeProcess([BIN, 'run', '--', process.execPath, example]),
      baseline: nodeProcess([example], { env }),
      goal: 2.5,
    });
    const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--globals'];
    writeFileSync(join(cwd, 'app.mjs'), app(2));
    writeFileSync(join(cwd, 'app.test.mjs'), "test('app', () => import('./app.mjs'), 60_000);");
    await compare({
      name: 'run, a Vitest suite with 20 requests, against the suite on a mock',
      subject: nodeProcess([BIN, 'run', '--', process.execPath, ...vitest], { cwd }),
      baseline: nodeProcess(vitest, { cwd, env }),
      goal: 2.5,
      rounds: 3,
    });
  } finally {
    mock.child.kill();
  }
  for (const files of [2, 50, 500]) await timeDiff(bench, files);
}) satisfies Suite;
