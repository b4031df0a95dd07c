import { expect, test } from 'vitest';
import { chat, findings, inSystem, marked, toClaude } from './support.js';

const history = (message: string) =>
  `export const ask = (history) => ${toClaude(`cache_control: MARK, system: POLICY, messages: history.map((m) => (${message}))`)};`;
const short = (fields: string) => `export const ask = (history) => ${toClaude(fields)};`;
const HELLO = `messages: [{ role: 'user', content: 'Hello' }]`;

test.for([
  ['seconds', inSystem('new Date().toISOString()'), /on every request.*~\d{3} tokens/],
  ['a cut at the minute', inSystem('new Date().toISOString().slice(0, 16)'), /as the minutes pass/],
  ['a short time style', inSystem(`new Date().toLocaleString('en', { timeStyle: 'short' })`), /as the minutes pass/],
  ['a format with minutes', inSystem(`dayjs().format('HH:mm')`, `import dayjs from 'dayjs';`), /as the minutes pass/],
  ['a large count', chat('Date.now() + HANDBOOK'), /~\d,\d{3} tokens/],
  [
    'restamped turns',
    history('{ role: m.role, content: `${Date.now()} ${m.text}` }'),
    /Store the value with its message/,
  ],
  [
    'tool call ids that are made again',
    history(`{ role: m.role, content: [{ type: 'tool_use', id: crypto.randomUUID(), input: m.input }] }`),
    /Store the value with its message/,
  ],
  ['an early marker', short(`system: [${marked(`'Hi'`)}, { text: HANDBOOK }], ${HELLO}`), /Move it behind more/],
  ['a short prompt', short(`system: [${marked(`'Hi'`)}], ${HELLO}`), /Remove it until/],
  ['a short prompt in a chat', short(`system: [${marked(`'Hi'`)}], messages: history`), /Mark the last message/],
  [
    'a shuffle',
    inSystem('TIPS.sort(() => Math.random() - 0.5).join()', `const TIPS = ['a', 'b'];`),
    /ordered by a shuffle/,
  ],
  [
    'an id that is both named and seen',
    inSystem('traceId()', 'const traceId = () => crypto.randomUUID();'),
    /^A random value/,
  ],
] as const)('one message for %s', ([, code, message]) => {
  expect(findings(code).map((finding) => finding.message)).toEqual([expect.stringMatching(message)]);
});

const stepping = (fields: string) =>
  `export async function run(messages) { for (let i = 0; i < 9; i++) messages.push(await ${toClaude(`cache_control: MARK, system: POLICY, messages, ${fields}`)}); }`;

test.for([
  [
    'history.length === 1',
    `export const ask = (history) => ai.models.generateContent({ model: 'gemini-4-argon', contents: history, config: { systemInstruction: HANDBOOK, tools: [find, ...(history.length === 1 ? [title] : [])] } });`,
  ],
  ['i === 0', stepping(`thinking: { type: 'enabled', budget_tokens: i === 0 ? 8000 : 1024 }`)],
  ['8000 - i', stepping(`thinking: { type: 'enabled', budget_tokens: 8000 - i }`)],
  [
    'req.body.question',
    `export const ask = (req) => ${toClaude(`messages: [{ role: 'user', content: [{ type: 'text', text: req.body.question }, ${marked('HANDBOOK')}] }]`)};`,
  ],
  [`'30m'`, short(`cache_control: { type: 'ephemeral', ttl: '30m' }, system: POLICY, messages: history`)],
  ['3600', short(`system: [{ text: POLICY, cache_control: { type: 'ephemeral', ttl: 3600 } }], messages: history`)],
] as const)('underlines only %s', ([underlined, code]) => {
  expect(findings(code).map((finding) => finding.underlined)).toEqual([underlined]);
});
