import { expect, test } from 'vitest';
import { chat, lint, LONG, reports, silent } from './support.js';

const STAMP = 'new Date().toISOString()';
const using = (imports: string, call = 'stamp()') => `${imports}\n${chat(`POLICY + ${call}`)} //!`;
const ESM = `export const stamp = () => ${STAMP};`;
const SEND = `(system, messages) => client.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: system }, ...messages] })`;

reports('no-timestamp', {
  '.js for .ts': { 'main.ts': using(`import { stamp } from './clock.js';`), 'clock.ts': ESM },
  'export *': {
    'main.ts': using(`import { stamp } from './lib';`),
    'lib/index.ts': `export * from './other'; export * from './clock';`,
    'lib/other.ts': `export * from './index';`,
    'lib/clock.ts': ESM,
  },
  'export * as': {
    'main.ts': using(`import { clock } from './lib';`, 'clock.stamp()'),
    'lib.ts': `export * as clock from './clock';`,
    'clock.ts': ESM,
  },
  'a renamed default': {
    'main.ts': using(`import { when as stamp } from './lib';`),
    'lib.ts': `export { default as when } from './clock';`,
    'clock.tsx': `export default function () { return ${STAMP}; }`,
  },
  'a namespace': { 'main.ts': using(`import * as clock from './clock';`, 'clock.stamp()'), 'clock.js': ESM },
  'a dynamic import': { 'main.ts': using('', `(await import('./clock.mjs')).stamp()`), 'clock.mjs': ESM },
  'module.exports': {
    'main.ts': using(`const { stamp } = require('./clock');`),
    'clock.js': `function stamp() { return ${STAMP}; } module.exports = { stamp };`,
  },
  'a CommonJS re-export': {
    'main.ts': using(`import lib from './lib.cjs';`, 'lib.stamp()'),
    'lib.cjs': `module.exports = { ...require('./clock') };`,
    'clock.js': `exports.stamp = () => ${STAMP};`,
  },
  'the nearest tsconfig': {
    'tsconfig.json': '{}',
    'app/base.json': '{ "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["src/*"] } } }',
    'app/tsconfig.json': '{ "extends": "./base.json" }',
    'app/route.ts': using(`import { stamp } from '@/clock';`),
    'app/src/clock.ts': ESM,
  },
  'a tsconfig that extends what is not installed': {
    'tsconfig.json':
      '{ "extends": "@tsconfig/next/tsconfig.json", "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'main.ts': using(`import { stamp } from '@/clock';`),
    'src/clock.ts': ESM,
  },
  'a jsconfig': {
    'jsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'route.js': using(`import { stamp } from '@/clock';`),
    'src/clock.js': ESM,
  },
  'subpath imports': {
    'package.json': '{ "imports": { "#clock": "./clock.ts" } }',
    'main.ts': using(`import { stamp } from '#clock';`),
    'clock.ts': ESM,
  },
  'a pnpm workspace that is not built': {
    'pnpm-workspace.yaml': '',
    'apps/web/route.ts': using(`import { stamp } from '@shop/time/clock';`),
    'libs/time/package.json': '{ "name": "@shop/time", "exports": { "./clock": { "import": "./dist/clock.js" } } }',
    'libs/time/src/clock.ts': ESM,
  },
  'a helper with a plain name, from a large file': {
    'main.ts': '\n'.repeat(300) + using(`import { header } from './header';`, 'header()'),
    'header.ts': `export function header() { return ${LONG} + ${STAMP}; }`,
  },
  'a wrapper of a wrapper': {
    'main.ts': `import run from './service';\nexport const go = (messages) => run(POLICY + ${STAMP}, messages); //!`,
    'service.ts': `import { send as post } from './llm'; export default (text, turns) => post(text, turns);`,
    'llm/index.ts': `export * from './send';`,
    'llm/send.ts': `export const send = ${SEND};`,
  },
  'an injected class': {
    'main.ts': `import type { Llm } from './llm';\nexport class Desk { constructor(private llm: Llm) {} go(messages) { return this.llm.send(POLICY + ${STAMP}, messages); } } //!`,
    'llm.ts': `export class Llm { send = ${SEND}; }`,
  },
  'a shared instance': {
    'main.ts': `import { llm } from './llm';\nexport const go = (messages) => llm.send(POLICY + ${STAMP}, messages); //!`,
    'llm.ts': `class Llm { send = ${SEND}; } export const llm = new Llm();`,
  },
  'a LangChain model from another file': {
    'main.ts': `import { model } from './model';\nexport const go = (messages) => model.invoke([['system', POLICY + ${STAMP}], ...messages]); //!`,
    'model.ts': `import { ChatOpenAI } from '@langchain/openai'; export const model = new ChatOpenAI({});`,
  },
  'a prompt file': {
    'main.ts': `import text from './rules.md?raw';\nexport const go = (q) => openai.responses.create({ model: 'gpt-5', instructions: text.replace('NOW', ${STAMP}), input: q }); //!`,
    'rules.md': `NOW ${LONG}`,
  },
  'both ends of a named builder': {
    'main.ts': using(`import { systemPrompt } from './prompt';`, 'systemPrompt()'),
    'prompt.ts': `export const systemPrompt = () => ${STAMP}; //!`,
  },
  'not the callers of a faulty function': {
    'main.ts': using(ESM.replace(';', '; //!')).replace(/ \/\/!$/, ''),
    'route.ts': `import { reply } from './main'; export const POST = (messages) => reply(messages);`,
  },
});

silent({
  'a cycle': {
    'main.ts': `import { a } from './a'; ${chat('a()')}`,
    'a.ts': `import { b } from './b'; export const a = () => b(); export const x = b;`,
    'b.ts': `import { a, x } from './a'; export const b = () => a() + x;`,
  },
  'a missing file': `import { stamp } from './nowhere'; ${chat('POLICY + stamp()')}`,
});

test('settings add a sink and a source', () => {
  const code = `import { ask, tick } from '@acme/kit'; export const go = (turns) => ask('support', { rules: POLICY + tick(), turns });`;
  const settings = { sinks: { ask: { system: '1.rules', messages: '1.turns' } }, sources: { tick: 'timestamp' } };
  expect(lint(code)).toEqual([]);
  expect(lint(code, { settings })).toEqual(['main.ts:1 no-timestamp']);
  expect(() => lint(code, { settings: { sources: { tick: 'time' } } })).toThrow(
    '"sources.tick" must be one of timestamp, random, request',
  );
});
