import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Linter } from 'eslint';
import { globSync } from 'tinyglobby';
import tseslint from 'typescript-eslint';
import { BIN, built, inProcess, nodeProcess, ROOT, seeded, type Bench, type Suite, type Task } from '../harness.js';

const ESLINT = join(ROOT, 'node_modules/eslint/bin/eslint.js');
const WORDS = 'order parcel refund invoice carrier depot account warranty address payment return label'.split(' ');

/** A module of ordinary code, some 150 lines long, that imports a few earlier ones. */
function plainModule(index: number, random: () => number): string {
  const imports = [...new Set(Array.from({ length: Math.min(index, 4) }, () => Math.floor(random() * index)))];
  const functions = Array.from({ length: 10 }, (_, n) => {
    const word = WORDS[Math.floor(random() * WORDS.length)] ?? '';
    const helper = n < imports.length ? `step${imports[n]}_9(rows, limit)` : 'limit';
    return `export function step${index}_${n}(rows: { id: string; ${word}?: number }[], limit = ${n}): number {
  const started = Date.now();
  let total = ${helper};
  for (const row of rows) {
    if (row.${word} === undefined || row.id.startsWith('${word}')) continue;
    total += Math.min(row.${word}, limit);
  }
  const names = rows.filter((row) => row.id.length > ${n}).map((row) => \`\${row.id}: \${total}\`);
  if (names.length > limit) {
    console.warn('${word}', names.join(', '), Date.now() - started);
  }
  return total;
}
`;
  });
  return [
    ...imports.map((from) => `import { step${from}_9 } from '../part${from % 20}/module${from}.js';`),
    ...functions,
  ].join('\n');
}

/** One module in twenty sends a request, and half of those have a timestamp in it. */
function requestCode(index: number, random: () => number): string {
  const policy = Array.from({ length: 900 }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
  const stamp = index % 40 === 0 ? 'new Date().toISOString()' : 'process.platform';
  return `import Anthropic from '@anthropic-ai/sdk';
const buildSystemPrompt = (): string => [${stamp}, '${policy}', step${index}_0([])].join('\\n');
export const ask${index} = (messages: Anthropic.MessageParam[]) =>
  new Anthropic().messages.create({ model: 'claude-sonnet-5-5', max_tokens: 500, cache_control: { type: 'ephemeral' }, system: buildSystemPrompt(), messages });
`;
}

function generate(folder: string, files: number): string {
  const random = seeded(files);
  for (let index = 0; index < files; index++) {
    const path = join(folder, `part${index % 20}/module${index}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, plainModule(index, random) + (index % 20 === 0 ? requestCode(index, random) : ''));
  }
  writeFileSync(join(folder, 'package.json'), '{}');
  return folder;
}

function eslint({ folder }: Bench, cwd: string, withPlugin: boolean): Task {
  const config = join(folder, `eslint-${String(withPlugin)}.config.mjs`);
  const plugin = `(await import('${pathToFileURL(join(ROOT, 'dist/eslint-plugin.js')).href}')).default.configs.recommended`;
  const parse = `{ files: ['**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}'], languageOptions: { parser: tseslint.parser } }`;
  const source = `import tseslint from '${import.meta.resolve('typescript-eslint')}';
export default [{ ignores: ['**/dist/', '**/*.d.ts'] }, ${parse}, ${withPlugin ? plugin : '{}'}];`;
  writeFileSync(config, source);
  return nodeProcess([ESLINT, '--config', config, '--no-inline-config', '--format', 'json', '.'], { cwd });
}

/** Lints each file that names a system prompt again, after an edit, as an editor does. */
async function edits(cwd: string): Promise<{ subject: Task; baseline: Task }> {
  const { default: plugin } = await built<{ default: { configs: { recommended: Linter.Config } } }>('eslint-plugin.js');
  const files = globSync('**/*.ts', { cwd, absolute: true, ignore: ['**/node_modules/**', '**/*.{test,spec,d}.ts'] })
    .sort()
    .map((path) => [path, readFileSync(path, 'utf8')] as const)
    .filter(([, text]) => /systemPrompt/i.test(text))
    .slice(0, 12);
  const linter = new Linter({ cwd });
  const parse: Linter.Config = {
    files: ['**/*.ts'],
    languageOptions: { parser: tseslint.parser },
    linterOptions: { noInlineConfig: true },
  };
  let edit = 0;
  const lint = (config: Linter.Config[]): Task =>
    inProcess(() => {
      for (const [path, text] of files)
        for (let round = 0; round < 3; round++) linter.verify(`${text}\n// ${edit++}`, config, path);
    });
  const tasks = { subject: lint([parse, plugin.configs.recommended]), baseline: lint([parse]) };
  await tasks.subject();
  return tasks;
}

const suite: Suite = async (bench) => {
  const { folder, compare } = bench;
  const real = process.env.PREFIXLINT_BENCH_REPO;
  const cwd = real === undefined ? generate(join(folder, 'large'), 500) : resolve(real);
  const name = real === undefined ? '500 files' : 'repository';
  const lint = (where: string, ...args: string[]): Task =>
    nodeProcess([BIN, 'lint', ...args], { cwd: where, peakFile: join(folder, 'peak') });
  const parsing = eslint(bench, cwd, false);

  await compare({
    name: `plugin, ${name} / ESLint with no rules`,
    subject: eslint(bench, cwd, true),
    baseline: parsing,
    goal: 1.15,
    rounds: 3,
  });
  await compare({
    name: `lint, ${name} / ESLint with no rules`,
    subject: lint(cwd),
    baseline: parsing,
    goal: 0.35,
    rounds: 3,
  });
  await compare({ name: 'plugin, edited files / parsing them', ...(await edits(cwd)), goal: 2 });
  if (real !== undefined) return;

  const small = generate(join(folder, 'small'), 5);
  await compare({
    name: 'lint, 5 files / ESLint with no rules',
    subject: lint(small),
    baseline: eslint(bench, small, false),
    goal: 0.35,
  });
  for (const format of ['json', 'github', 'sarif']) {
    await compare({
      name: `lint --format ${format} / pretty`,
      subject: lint(cwd, '--format', format),
      baseline: lint(cwd),
      goal: 1.1,
      rounds: 3,
    });
  }
  await compare({
    name: 'lint, 5,000 files / 500 files',
    subject: lint(generate(join(folder, 'huge'), 5000)),
    baseline: lint(cwd),
    goal: 10,
    rounds: 1,
  });
};

export default suite;
