import { chat, each, inSystem, LONG, marked, reports, silent, toClaude } from './support.js';

const LIBRARIES = `import dayjs from 'dayjs'; import moment from 'moment-timezone'; import { DateTime } from 'luxon'; import * as fns from 'date-fns'; import { formatInTimeZone } from 'date-fns-tz'; import format from 'date-fns/format';`;
const withLibraries = (expression: string) => inSystem(expression, LIBRARIES);
const NOW = 'new Date().toISOString()';

reports(
  'no-timestamp',
  each(
    [
      'Date.now()',
      'Date()',
      '+new Date()',
      'String(new Date())',
      'new Date().getTime()',
      'Math.floor(Date.now() / 1000)',
      'new Date(Date.now() + 3600_000).toJSON()',
      `${NOW}.slice(0, 16)`,
      `${NOW}.split('T')[1]`,
      `${NOW}.split('.')[0]`,
      `${NOW}.replace('T', ' ').substring(0, 19)`,
      `${NOW}.replace(/\\..+/, '')`,
      'new Date().toLocaleTimeString()',
      `new Date().toLocaleString('en-US', { timeZone: 'UTC' })`,
      `new Date().toLocaleDateString('en', { hour: 'numeric', minute: 'numeric' })`,
      `Intl.DateTimeFormat('en', { timeStyle: 'short' }).format()`,
      `String(new Date().getMinutes()).padStart(2, '0')`,
      'JSON.stringify({ now: new Date() })',
      'performance.now()',
      'process.uptime()',
      'Temporal.Now.instant().toString()',
      'Temporal.Now.zonedDateTimeISO()',
      'dayjs().format()',
      `dayjs().tz('Asia/Tokyo').format('YYYY-MM-DD HH:mm')`,
      `dayjs.utc().toISOString()`,
      `moment().format('LLL')`,
      `moment.tz('UTC').format('h:mm a')`,
      'DateTime.now().toISO()',
      `DateTime.utc().toFormat('ff')`,
      `DateTime.now().setZone('UTC').toLocaleString(DateTime.DATETIME_FULL)`,
      `fns.format(new Date(), 'PPpp')`,
      'fns.formatISO(Date.now())',
      `format(new Date(), 'HH:mm')`,
      `formatInTimeZone(new Date(), 'UTC', 'yyyy-MM-dd HH:mm:ss')`,
    ],
    withLibraries,
  ),
);

const DATES = [
  `${NOW}.slice(0, 10)`,
  `${NOW}.substr(0, 10)`,
  `${NOW}.split('T').at(0)`,
  `${NOW}.split('T').shift()`,
  `${NOW}.replace(/T.*$/, '')`,
  `new Date().toLocaleString().split(',')[0]`,
  `new Date().toLocaleString('sv-SE').split(' ')[0]`,
  `new Date().toUTCString().slice(0, 16)`,
  `new Date().toString().slice(0, 15)`,
  `String(new Date()).slice(0, 15)`,
  'new Date().getFullYear()',
  `new Date().toLocaleDateString('de')`,
  `new Date().toLocaleString('en', { month: 'long', year: 'numeric' })`,
  `new Intl.DateTimeFormat('en', { dateStyle: 'full' }).format(new Date())`,
  'Math.floor(Date.now() / 86_400_000)',
  `new Date(Math.floor(Date.now() / 3_600_000) * 3_600_000).toISOString()`,
  'Temporal.Now.plainDateISO().toString()',
  `dayjs().format('dddd, MMMM D [this month]')`,
  `dayjs().startOf('day').toISOString()`,
  `moment().format('LL')`,
  `moment().format('MMMM Do, YYYY')`,
  'DateTime.now().toISODate()',
  'DateTime.now().toLocaleString(DateTime.DATE_HUGE)',
  `fns.format(new Date(), 'PPP')`,
  `formatInTimeZone(new Date(), 'America/Los_Angeles', 'yyyy-MM-dd')`,
];
silent(each(DATES, withLibraries));
reports('no-timestamp', each(DATES, withLibraries), { strict: true });

reports('no-timestamp', {
  'a default parameter': chat('`${now.toISOString()} ${POLICY}`', '', 'messages, now = new Date()'),
  'push and join': chat(`parts.join('\\n')`, `const parts = [POLICY]; if (messages.length) parts.push('At ' + ${NOW})`),
  'hours and minutes by hand': chat(
    '`${d.getHours()}:${pad(d.getMinutes())}` + POLICY',
    `const d = new Date(); const pad = (n) => n.toString().padStart(2, '0')`,
  ),
  'a formatter at the top level': inSystem(
    'clock.format(new Date())',
    `const clock = new Intl.DateTimeFormat('en', { hour: '2-digit', minute: '2-digit' });`,
  ),
  'a getter': `class Bot { get prompt() { return POLICY + ${NOW}; } ask(messages) { return ${toClaude('cache_control: MARK, system: this.prompt, messages')}; } }`,
  'a getter of an object': inSystem('context.now', `const context = { get now() { return ${NOW}; } };`),
  'a static method': inSystem('Clock.read()', `class Clock { static read() { return ${NOW}; } }`),
  'a builder':
    chat(`new Builder().add(POLICY).add(${NOW}).build()`) +
    ` class Builder { parts = []; add(part) { this.parts.push(part); return this; } build() { return this.parts.join(' '); } }`,
  'sections that are functions':
    chat(`SECTIONS.map((section) => section()).join('')`) + ` const SECTIONS = [() => POLICY, () => ${NOW}];`,
  'reduce over variables': chat(
    `Object.entries({ now: ${NOW} }).reduce((text, [key, value]) => text.replaceAll(\`{{\${key}}}\`, value), '{{now}}' + POLICY)`,
  ),
  'a home-made template engine': chat(
    `('{{now}}' + POLICY).replace(/\\{\\{(\\w+)\\}\\}/g, (_, key) => vars[key])`,
    `const vars = { now: ${NOW} }`,
  ),
  'a template that is out of sight': chat(`(await store.load('prompt')).replace('%NOW%', ${NOW})`),
  Handlebars:
    chat(`render({ now: ${NOW} })`) +
    ` import Handlebars from 'handlebars'; const render = Handlebars.compile('{{now}}' + POLICY);`,
  Mustache: chat(`Mustache.render('{{now}}' + POLICY, { now: ${NOW} })`) + ` import Mustache from 'mustache';`,
  dedent: chat('dedent`${POLICY} ${new Date()}`.trim()') + ` import dedent from 'dedent';`,
  'the first message replaced': `export function ask(session) { session.messages[0] = { role: 'system', content: POLICY + ${NOW} }; return openai.chat.completions.create({ model: 'gpt-5', messages: session.messages }); }`,
  'the first message edited': `class Chat { log = [{ role: 'system', content: POLICY }]; say(text) { this.log[0].content = POLICY + ${NOW}; this.log.push({ role: 'user', content: text }); return openai.chat.completions.create({ model: 'gpt-5', messages: this.log }); } }`,
  'each step of an agent': `export async function run(task) { const messages = [{ role: 'user', content: task }]; while (true) { const reply = await ${toClaude(`cache_control: MARK, system: POLICY + ${NOW}, messages`)}; messages.push(reply); } }`,
  'a retry loop': `export async function ask(q) { const text = ${NOW} + POLICY; for (let attempt = 0; attempt < 3; attempt++) { try { return await ${toClaude(`system: [${marked('text')}], messages: [{ role: 'user', content: q }]`)}; } catch {} } }`,
  'a script': `await ${toClaude(`system: [${marked(`${NOW} + POLICY`)}], messages: [{ role: 'user', content: process.argv[2] }]`)};`,
  'stamps on old turns': `export const ask = (history) => openai.chat.completions.create({ model: 'gpt-5', messages: history.map((m) => ({ role: m.role, content: \`[\${${NOW}}] \${m.content}\` })) });`,
  'the age of old turns': `export const ask = (history) => openai.chat.completions.create({ model: 'gpt-5', messages: history.map((m) => ({ role: m.role, content: \`\${Math.round((Date.now() - m.at) / 60000)} min ago: \${m.content}\` })) });`,
  'a user message before the history': `export const ask = (history) => openai.responses.create({ model: 'gpt-6.1-sol', input: [{ role: 'user', content: ${NOW} }, ...history] });`,
  'a tool description': `import { streamText, tool } from 'ai'; import { z } from 'zod'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages, tools: { plan: tool({ inputSchema: z.object({ at: z.string().describe('After ' + ${NOW}).optional() }) }) } });`,
  'server-side history': `export const ask = (input, id) => openai.responses.create({ model: 'gpt-6.1-sol', instructions: POLICY + ${NOW}, input, previous_response_id: id });`,
  'a body built in steps': `export function ask(messages) { const body = { model: 'claude-opus-5-5', max_tokens: 9, messages }; body.system = [${marked(`POLICY + ${NOW}`)}]; return claude.beta.messages.stream({ ...body }); }`,
  Gemini: `import { GoogleGenAI } from '@google/genai'; export const ask = (contents) => new GoogleGenAI({}).models.generateContentStream({ model: 'gemini-4-argon', contents, config: { systemInstruction: { parts: [{ text: POLICY + ${NOW} }] } } });`,
  'the older Gemini SDK': `export const ask = (genAI, history, text) => genAI.getGenerativeModel({ model: 'gemini-2.5-pro', systemInstruction: POLICY + ${NOW} }).startChat({ history }).sendMessage(text);`,
  InvokeModel: `import { InvokeModelCommand } from '@aws-sdk/client-bedrock-runtime'; export const ask = (messages) => new InvokeModelCommand({ modelId: 'us.anthropic.claude-sonnet-5-5', body: JSON.stringify({ system: [${marked(`POLICY + ${NOW}`)}], messages }) });`,
  axios: `import axios from 'axios'; export const ask = (history) => axios.post(\`\${process.env.URL}/chat/completions\`, { model: 'deepseek-flash', messages: [{ role: 'system', content: ${NOW} }].concat(history) });`,
  'fetch with the address at the top level': `const ENDPOINT = 'https://api.openai.com/v1/responses';\nexport const ask = (input) => fetch(ENDPOINT, { body: JSON.stringify({ model: 'gpt-6.1-sol', instructions: ${NOW} + HANDBOOK, input }) }); //!`,
  'a callback of the AI SDK': `import * as ai from 'ai'; export function POST(messages) { const system = POLICY + ${NOW}; return ai.createUIMessageStream({ execute: () => ai.streamText({ model: 'openai/gpt-5', system, messages }) }); }`,
  'a renamed import': `import { streamText as stream } from 'ai';\nexport const ask = (messages) => stream({ model: 'openai/gpt-5', system: POLICY + ${NOW}, messages }); //!`,
  prepareStep: `import { generateText } from 'ai'; export const ask = (prompt, tools) => generateText({ model: 'openai/gpt-5', prompt, tools, prepareStep: () => ({ system: POLICY + ${NOW} }) });`,
  prepareCall: `import { ToolLoopAgent } from 'ai'; export const agent = new ToolLoopAgent({ model: 'openai/gpt-5', tools: {}, instructions: POLICY, prepareCall: (call) => ({ ...call, instructions: call.instructions + ${NOW} }) });`,
  'an agent with instructions that end in the time': `import { Agent } from '@openai/agents'; export const agent = new Agent({ name: 'a', instructions: () => POLICY + ${NOW} });`,
  'a LangChain partial': `import { ChatPromptTemplate } from '@langchain/core/prompts'; import { ChatOpenAI } from '@langchain/openai'; const prompt = await ChatPromptTemplate.fromMessages([['system', '{now}' + POLICY], ['placeholder', '{chat_history}']]).partial({ now: () => ${NOW} }); export const ask = (chat_history) => prompt.pipe(new ChatOpenAI({})).invoke({ chat_history });`,
  'a LangGraph node': `import { ChatOpenAI } from '@langchain/openai'; const model = new ChatOpenAI({}).bindTools([]); export const node = (state) => model.invoke([{ role: 'system', content: POLICY + ${NOW} }, ...state.messages]);`,
  'a LangGraph prompt function': `import { createReactAgent } from '@langchain/langgraph/prebuilt'; export const agent = createReactAgent({ llm, tools, prompt: (state) => [{ role: 'system', content: POLICY + ${NOW} }, ...state.messages] });`,
  'LangChain middleware': `import { dynamicSystemPromptMiddleware } from 'langchain'; export const clock = dynamicSystemPromptMiddleware(() => POLICY + ${NOW});`,
  'a name alone': `export function buildSystemPrompt() { return POLICY + ${NOW}; }`,
});

silent({
  'a log and a latency': chat('POLICY', `const start = Date.now(); console.log(${NOW}, Date.now() - start)`),
  'quoted code': chat(`POLICY + 'Use \${new Date().toISOString()} or Date.now().'`),
  'a shadowed Date': chat('POLICY + Date.now()', `const Date = { now: () => 0 }`),
  'a stored time': chat('POLICY + new Date(chat.createdAt).toISOString()', '', 'messages, chat'),
  'a stored time with a fallback': chat('POLICY + (chat.startedAt ?? new Date()).toISOString()', '', 'messages, chat'),
  midnight: chat('POLICY + today.toISOString()', 'const today = new Date(); today.setHours(0, 0, 0, 0)'),
  'a greeting by the hour': chat(`POLICY + (new Date().getHours() < 12 ? 'morning' : 'evening')`),
  'another field of the object': chat('context.rules', `const context = { rules: POLICY, at: ${NOW} }`),
  'another call of the helper': chat(
    `wrap(POLICY)`,
    `const wrap = (text) => '<' + text + '>'; console.log(wrap(${NOW}))`,
  ),
  'a flag that is off':
    chat('build(false)') + ` function build(withTime) { return withTime ? POLICY + ${NOW} : POLICY; }`,
  'a reassignment': chat('text', `let text = ${NOW}; log(text); text = POLICY`),
  'once for the process': inSystem('STARTED', `const STARTED = ${NOW};`),
  'once in main': `async function main() { const system = POLICY + ${NOW}; const messages = []; for (;;) { messages.push(await ${toClaude('cache_control: MARK, system, messages')}); } } main();`,
  'once in a constructor': `export class Chat { system = POLICY + ${NOW}; say(messages) { return ${toClaude('cache_control: MARK, system: this.system, messages')}; } }`,
  'once in a factory': `export function open() { const system = POLICY + ${NOW}; const messages = []; return { say(text) { messages.push({ role: 'user', content: text }); return ${toClaude('cache_control: MARK, system, messages')}; } }; }`,
  'once for a session': chat('session.system', `session.system ??= POLICY + ${NOW}`, 'messages, session'),
  'once in a map':
    chat('promptFor(id)', '', 'messages, id') +
    ` const prompts = new Map(); function promptFor(id) { let text = prompts.get(id); if (!text) { text = POLICY + ${NOW}; prompts.set(id, text); } return text; }`,
  'once behind an early return':
    chat('getSystemPrompt()') +
    ` let cached; function getSystemPrompt() { if (cached) return cached; cached = POLICY + ${NOW}; return cached; }`,
  'once in a new conversation': `const chats = new Map(); export function say(id, text) { if (!chats.has(id)) chats.set(id, [{ role: 'system', content: POLICY + ${NOW} }]); const messages = chats.get(id); messages.push({ role: 'user', content: text }); return openai.chat.completions.create({ model: 'gpt-5', messages }); }`,
  'once for an agent at the top level': `import { Agent } from '@mastra/core/agent'; export const agent = new Agent({ instructions: ${NOW} + HANDBOOK, tools: {} });`,
  'the last turn': `export const ask = (history, q) => ${toClaude(`system: POLICY, messages: [...history, { role: 'user', content: [${marked(`${NOW} + q`)}] }]`)};`,
  'a system message after the history': `export const ask = (history) => openai.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: POLICY }, ...history, { role: 'system', content: ${NOW} }] });`,
  'only the last turn of a map': `export const ask = (history) => openai.chat.completions.create({ model: 'gpt-5', messages: history.map((m, i) => (i === history.length - 1 ? { ...m, content: ${NOW} + m.content } : m)) });`,
  'only the last turn, in place': `export function ask(history) { const messages = history.map((m) => ({ role: m.role, content: m.content })); messages[messages.length - 1].content += ${NOW}; return openai.chat.completions.create({ model: 'gpt-5', messages }); }`,
  'after the last marker': `export const ask = (messages) => ${toClaude(`system: [${marked('POLICY')}, { type: 'text', text: ${NOW} }], messages`)};`,
  'the end of a single question': `export const ask = (q) => openai.responses.create({ model: 'gpt-5', instructions: HANDBOOK + ${NOW}, input: q });`,
  'instructions that come last': `export const ask = (history) => openai.responses.create({ model: 'gpt-6.2-sol', instructions: ${NOW}, input: history });`,
  'tool results': `export async function run(task) { const messages = [{ role: 'user', content: task + ${NOW} }]; for (;;) { const reply = await ${toClaude('cache_control: MARK, system: POLICY, messages')}; messages.push(reply, { role: 'user', content: [{ type: 'tool_result', content: ${NOW} }] }); } }`,
  'stored turns that are converted': `class Chat { turns = []; say(text) { this.turns.push({ who: 'user', text: ${NOW} + text }); return openai.chat.completions.create({ model: 'gpt-5', messages: this.turns.map((t) => ({ role: t.who, content: t.text })) }); } }`,
  'a tool that reads the clock': `import { streamText, tool } from 'ai'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages, tools: { now: tool({ description: 'The time', execute: () => ${NOW} }) } });`,
  'a chat room': `export function systemMessage(user) { return { role: 'system', content: user + ' joined at ' + ${NOW} }; }`,
  'a builder whose caller sends one question': {
    'prompt.ts': `export const buildSystemPrompt = () => ${LONG} + ${NOW};`,
    'main.ts': `import { buildSystemPrompt } from './prompt'; export const ask = (q) => openai.responses.create({ model: 'gpt-5', instructions: buildSystemPrompt(), input: q });`,
  },
  'a builder that is called once': {
    'prompt.ts': `export const buildSystemPrompt = () => ${NOW} + ${LONG};`,
    'main.ts': `import { buildSystemPrompt } from './prompt'; const SYSTEM = buildSystemPrompt(); ${chat('SYSTEM')}`,
  },
  'a test': { 'chat.test.ts': chat(NOW) },
});

reports('no-timestamp', { 'once for the process': inSystem('STARTED', `const STARTED = ${NOW};`) }, { strict: true });

const SHOW = 'const show = (d = new Date()) => d.toISOString(); const named = ({ d = new Date() }) => d.toISOString();';

silent(
  each(['show(new Date(2026, 1, 1))', 'show(messages[0].createdAt)', 'named({ d: messages[0].createdAt })'], (call) =>
    inSystem(call, SHOW),
  ),
);
reports(
  'no-timestamp',
  each(['show()', 'show(undefined)', 'named({})', 'show(options.now)'], (call) => inSystem(call, SHOW)),
);
