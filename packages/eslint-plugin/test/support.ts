import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../test/support/cli.js';
import { Analyser, isSourceFile, LINT_RULES, problemsOf, readSettings } from '../src/index.js';

const SENTENCE = 'Answer in plain language, and say what the customer has to do next. ';

/** What every `main.ts` starts with, on its first line. POLICY is some 700 tokens long, and HANDBOOK 2,000. */
const PRELUDE = [
  `import Anthropic from '@anthropic-ai/sdk'; import OpenAI from 'openai';`,
  `const claude = new Anthropic(); const openai = new OpenAI();`,
  `const POLICY = '${SENTENCE.repeat(48)}'; const HANDBOOK = '${SENTENCE.repeat(140)}';`,
  `const MARK = { type: 'ephemeral' };`,
].join(' ');

export const LONG = JSON.stringify(SENTENCE.repeat(140));

type Project = string | Record<string, string>;

export function findings(project: Project, { strict = false, settings = {} } = {}) {
  const files = typeof project === 'string' ? { 'main.ts': project } : project;
  const main = files['main.ts'] === undefined ? {} : { 'main.ts': `${PRELUDE} ${files['main.ts']}` };
  const folder = scratch({ 'package.json': '{}', ...files, ...main });
  const analyser = new Analyser(readSettings(settings));
  return Object.keys(files)
    .filter(isSourceFile)
    .flatMap((name) => {
      const module = analyser.project.read(join(folder, name)) ?? expect.unreachable();
      expect(module.syntaxError).toBeUndefined();
      const analysis = analyser.analyse(module);
      return Object.entries(LINT_RULES).flatMap(([id, rule]) =>
        problemsOf(rule, analysis, strict).map(({ at, messageId, data }) => ({
          where: `${relative(folder, module.path)}:${module.position(at.start).line} ${id}`,
          underlined: module.source(at),
          message: rule.messages[messageId]?.replace(/\{\{(\w+)\}\}/g, (_, key: string) => data[key] ?? ''),
        })),
      );
    });
}

/** The findings in a project, each as `file:line rule`. */
export const lint = (project: Project, options = {}) => findings(project, options).map(({ where }) => where);

/** Each project has one finding of this rule on every line that ends in `//!`, or else on its only line. */
export function reports(rule: string, cases: Record<string, Project>, options = {}) {
  test.for(Object.entries(cases))(`${rule}: %s`, ([, project]) => {
    const files = Object.entries(typeof project === 'string' ? { 'main.ts': project } : project);
    const marked = files.flatMap(([name, text]) =>
      text.split('\n').flatMap((line, index) => (line.endsWith('//!') ? `${name}:${index + 1} ${rule}` : [])),
    );
    expect(lint(project, options)).toEqual(marked.length > 0 ? marked : [`main.ts:1 ${rule}`]);
  });
}

export function silent(cases: Record<string, Project>, options = {}) {
  test.for(Object.entries(cases))('silent: %s', ([, project]) => {
    expect(lint(project, options)).toEqual([]);
  });
}

/** A chat on OpenAI with this system prompt, after these statements. */
export const chat = (system: string, before = '', params = 'messages') =>
  `export async function reply(${params}) { ${before}; return openai.chat.completions.create({ model: 'gpt-6.1-terra', messages: [{ role: 'system', content: ${system} }, ...messages] }); }`;

/** A chat with this expression in its system prompt. */
export const inSystem = (expression: string, imports = '', before = '') =>
  `${imports} ${chat(`\`\${${expression}} \${POLICY}\``, before)}`;

/** A request to Claude with these fields. */
export const toClaude = (fields: string) =>
  `claude.messages.create({ model: 'claude-sonnet-5-5', max_tokens: 9, ${fields} })`;
export const marked = (text: string) => `{ type: 'text', text: ${text}, cache_control: MARK }`;

export const each = (expressions: string[], wrap: (expression: string) => string) =>
  Object.fromEntries(expressions.map((expression) => [expression, wrap(expression)]));
