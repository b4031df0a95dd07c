import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { prefixlint, ROOT, scratch } from '../support/cli.js';
import { commitAll, PRELUDE } from './support.js';

const ACTION = readFileSync(join(ROOT, 'action.yml'), 'utf8');

/** Runs the steps as the runner does, for the few forms of expression that they use. */
function runAction(cwd: string, given: Record<string, string>) {
  const { inputs, runs } = parse(ACTION);
  const files = scratch({ output: '', summary: '' });
  const value = (expression: string) => {
    const [scope, ...keys] = expression.split('.');
    if (scope === 'inputs') return given[keys[0]] ?? inputs[keys[0]].default;
    return new RegExp(`^${keys.at(-1)}=(.*)`, 'm').exec(readFileSync(join(files, 'output'), 'utf8'))[1];
  };
  const expand = (text: string) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, expression) => value(expression));
  const results = runs.steps
    .filter((step) => [...(step.if ?? '').matchAll(/(\S+) != ''/g)].every(([, expression]) => value(expression) !== ''))
    .map((step) =>
      spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
        cwd,
        encoding: 'utf8',
        env: {
          ...process.env,
          ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, text]) => [name, expand(text)])),
          CI: 'true',
          NODE_PATH: '',
          GITHUB_ACTION_PATH: ROOT,
          GITHUB_WORKSPACE: cwd,
          GITHUB_OUTPUT: join(files, 'output'),
          GITHUB_STEP_SUMMARY: join(files, 'summary'),
        },
      }),
    );
  return {
    statuses: results.map(({ status }) => status),
    log: results.map(({ stdout, stderr }) => stdout + stderr).join(''),
    summary: readFileSync(join(files, 'summary'), 'utf8'),
  };
}

test('the action passes an edit and fails a timestamp, in a shallow clone', () => {
  const origin = scratch({ 'app.mjs': `${PRELUDE}await ask('Be brief.\\n' + HANDBOOK);` });
  const snapshot = () =>
    prefixlint(['run', '--snapshot', 'prompts', '--update', '--', 'node', 'app.mjs'], { cwd: origin });
  snapshot();
  const base = commitAll(origin);
  writeFileSync(join(origin, 'app.mjs'), `${PRELUDE}await ask('Be kind.\\n' + HANDBOOK);`);
  snapshot();
  commitAll(origin);
  const cwd = scratch();
  execFileSync('git', ['clone', '-q', '--depth=1', pathToFileURL(origin).href, cwd]);
  const inputs = { run: 'true && node app.mjs', snapshots: 'prompts', base };

  const edit = runAction(cwd, inputs);
  expect(edit.statuses, edit.log).toEqual([0, 0, 0, 0]);
  expect(edit.log).toMatch(/^::notice file=prompts\/hello\.prompt\.yaml,line=\d+/m);
  expect(edit.summary).toMatch(/prefixlint lint[^]*prefixlint run[^]*prefixlint diff[^]*\+ Be kind/);

  writeFileSync(join(cwd, 'app.mjs'), `${PRELUDE}await ask('Now: ' + new Date().toISOString() + '\\n' + HANDBOOK);`);
  const stamped = runAction(cwd, { ...inputs, lint: '' });
  expect(stamped.statuses).toEqual([0, 1, 0]);
  expect(stamped.log).toMatch(/^::error file=app\.mjs,line=2,.*title=timestamp/m);
});

test.skipIf(!process.env.CI && spawnSync('actionlint', ['-version']).error)(
  "actionlint accepts the action and the manual's workflow",
  () => {
    const workflow = /```yaml\n(name:[^]*?)```/.exec(readFileSync(join(ROOT, 'docs/ci.md'), 'utf8'))[1];
    const cwd = scratch({
      'action.yml': ACTION,
      '.github/workflows/prompts.yml': workflow.replace(/\S+\/prefixlint@\S+/, './'),
    });
    commitAll(cwd);
    expect(spawnSync('actionlint', { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  },
);
