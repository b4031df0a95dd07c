import { chat, inSystem, marked, reports, silent, toClaude } from './support.js';

// Each fault beside the ways in which people repair it. A repair that is still reported gets the linter uninstalled.

const NOW = 'new Date().toISOString()';
const gpt = (messages: string, more = '') =>
  `openai.chat.completions.create({ model: 'gpt-6.1-sol', messages: ${messages}, ${more} })`;
const lead = (text: string) => `{ role: 'system', content: ${text} }`;
const user = (text: string) => `{ role: 'user', content: ${text} }`;
const loop = (before: string, body: string) =>
  `export async function run(task) { const messages = [${user('task')}]; ${before}; for (let step = 0; step < 20; step++) { ${body} } }`;
const session = (fields: string, body: string) =>
  `export class Chat { history = []; ${fields}; async say(text) { ${body} } }`;
const PUSH = `this.history.push(${user('text')});`;
const sdk = (options: string, before = '') =>
  `import { streamText, convertToModelMessages } from 'ai'; import { anthropic } from '@ai-sdk/anthropic'; export async function POST(req) { const { messages } = await req.json(); ${before}; return streamText({ ${options} }); }`;
const CACHED = `providerOptions: { anthropic: { cacheControl: MARK } }`;

reports('no-timestamp', {
  'a marker that the AI SDK puts on the last message': sdk(
    `model: anthropic('claude-sonnet-5-5'), system: POLICY + ${NOW}, messages: all`,
    `const all = await convertToModelMessages(messages); all[all.length - 1].providerOptions = { anthropic: { cacheControl: MARK } }`,
  ),
  'a marker that prepareStep puts on the last message': sdk(
    `model: anthropic('claude-sonnet-5-5'), system: POLICY + ${NOW}, messages, prepareStep: ({ messages }) => ({ messages: messages.map((m, i) => (i === messages.length - 1 ? { ...m, ${CACHED} } : m)) })`,
  ),
  'a marker from a helper': `const withMark = (all) => [...all.slice(0, -1), { ...all.at(-1), content: [${marked('all.at(-1).content')}] }]; export const ask = (history) => ${toClaude(`system: POLICY + ${NOW}, messages: withMark(history)`)};`,
  'a marker through OpenRouter': `export const ask = (q) => openai.chat.completions.create({ model: 'anthropic/claude-sonnet-5.5', messages: [${lead(`[${marked(`${NOW} + POLICY`)}]`)}, ${user('q')}] });`,
  'a hoisted system message': `export function ask(history) { const all = [${lead(`POLICY + ${NOW}`)}, ...history]; return ${toClaude(`cache_control: MARK, system: all.find((m) => m.role === 'system').content, messages: all.filter((m) => m.role !== 'system')`)}; }`,
  'a refreshed first message': session(
    '',
    `this.history = [${lead(`POLICY + ${NOW}`)}, ...this.history.slice(1)]; ${PUSH} return ${gpt('this.history')};`,
  ),
  'a system message that is replaced if present': `export function ask(history) { const fresh = ${lead(`POLICY + ${NOW}`)}; if (history[0]?.role === 'system') history[0] = fresh; else history.unshift(fresh); return ${gpt('history')}; }`,
  'a field that is rebuilt under an option': session(
    '',
    `if (this.options.clock) this.rules = POLICY + ${NOW}; ${PUSH} return ${gpt(`[${lead('this.rules')}, ...this.history]`)};`,
  ),
  'an option with a default': chat('text', `const text = options.system ?? POLICY + ${NOW}`, 'messages, options'),
  'the time since the start': session(
    'started = Date.now()',
    `${PUSH} return ${gpt(`[${lead('`${POLICY} ${Math.round((Date.now() - this.started) / 1000)}s`')}, ...this.history]`)};`,
  ),
  'the time that is left': inSystem('Math.round((deadline - Date.now()) / 1000)'),
  'parts from Intl': inSystem(
    `new Intl.DateTimeFormat('en', { hour: 'numeric', minute: 'numeric' }).formatToParts(new Date()).map((part) => part.value).join('')`,
  ),
  'a format held in a constant': inSystem(
    'dayjs().format(FORMAT)',
    `import dayjs from 'dayjs'; const FORMAT = 'D MMM YYYY, h:mm A';`,
  ),
  'YAML of a context': inSystem(`YAML.stringify({ now: ${NOW} })`, `import YAML from 'yaml';`),
  'util.format': inSystem(`format('%s', ${NOW})`, `import { format } from 'node:util';`),
  'a history with another name': `export const ask = (sofar: OpenAI.ChatCompletionMessageParam[]) => ${gpt(`[${lead(`POLICY + ${NOW}`)}, ...sofar]`)};`,
  'a history from the database': `export async function ask(id, q) { const rows = await db.load(id); return ${gpt(`[${lead(`POLICY + ${NOW}`)}, ...rows.map((row) => ({ role: row.role, content: row.body })), ${user('q')}]`)}; }`,
  'a history of pairs': `export const ask = (pairs, q) => ${gpt(`[${lead(`POLICY + ${NOW}`)}, ...pairs.flatMap((pair) => [${user('pair.q')}, { role: 'assistant', content: pair.a }]), ${user('q')}]`)};`,
  'a history in the context': `export const ask = (context, q) => ${gpt(`[${lead(`POLICY + ${NOW}`)}, ...context, ${user('q')}]`)};`,
});

reports('no-request-data', {
  'a list of tasks that the agent updates': loop(
    'let todo = []',
    `const reply = await ${gpt(`[${lead('POLICY + JSON.stringify(todo)')}, ...messages]`)}; messages.push(reply); todo = reply.todo;`,
  ),
  'a summary that is made on every turn': session(
    '',
    `${PUSH} const summary = await summarise(this.history); return ${gpt(`[${lead('POLICY + summary')}, ...this.history]`)};`,
  ),
  'the usage so far': session(
    'used = 0',
    `${PUSH} const reply = await ${gpt(`[${lead('`${POLICY} ${this.used} tokens used`')}, ...this.history]`)}; this.used += reply.usage.total_tokens;`,
  ),
  'a search in a turn that is pushed by the caller': `export async function ask(history, query) { const hits = await index.search(query); return ${gpt(`[${lead('POLICY + hits.join()')}, ...history]`)}; }`,
});

reports('append-only-history', {
  'a splice behind the system message': session(
    '',
    `${PUSH} while (this.history.length > MAX) this.history.splice(1, 2); return ${gpt('this.history')};`,
  ),
  'a trim in the method that adds': `export class Chat { history = []; add(m) { this.history.push(m); if (this.history.length > this.max) this.history = this.history.slice(-this.max); } ask() { return ${gpt('this.history')}; } }`,
  'a trim in a memory class': `class Memory { turns = []; add(m) { this.turns.push(m); if (this.turns.length > 10) this.turns.shift(); } all() { return [...this.turns]; } } const memory = new Memory(); export function say(text) { memory.add(${user('text')}); return ${gpt('memory.all()')}; }`,
  'a loop that slices': `export function ask(history) { let kept = history; while (estimate(kept) > MAX_TOKENS) kept = kept.slice(1); return ${gpt('kept')}; }`,
  'images kept only in the newest messages': `export const ask = (history) => ${gpt(`history.map((m, i) => { const age = history.length - 1 - i; return age > 3 ? { ...m, content: text(m) } : m; })`)};`,
  'results kept only after the last user message': `export function ask(history) { const last = history.findLastIndex((m) => m.role === 'user'); return ${gpt(`history.filter((m, i) => m.role !== 'tool' || i > last)`)}; }`,
  'a count of results from the end': `export function ask(history) { let seen = 0; for (let i = history.length - 1; i >= 0; i--) { if (history[i].role === 'tool' && ++seen > 3) history[i].content = '[gone]'; } return ${gpt('history')}; }`,
  'a window in an agent': loop('', `messages.push(await ${gpt(`[${lead('POLICY')}, ...messages.slice(-8)]`)});`),
});

reports('stable-tools', {
  'no tools on the closing request': `${loop('', `messages.push(await ${gpt('messages', 'tools: step === 19 ? undefined : TOOLS')});`)}`,
  'a tool that is used up': loop(
    'const used = new Set()',
    `const reply = await ${gpt('messages', 'tools: TOOLS.filter((tool) => !used.has(tool.name))')}; used.add(reply.name); messages.push(reply);`,
  ),
  'a phase': loop(
    `let phase = 'plan'`,
    `const reply = await ${gpt('messages', `tools: phase === 'plan' ? READ : WRITE`)}; if (reply.ready) phase = 'act'; messages.push(reply);`,
  ),
  'an intent': session(
    '',
    `${PUSH} const intent = await detect(text); return ${gpt('this.history', 'tools: TOOLSETS[intent]')};`,
  ),
  'tools by use': `export const ask = (messages) => ${gpt('messages', 'tools: [...TOOLS].sort(() => Math.random() - 0.5)')};`,
  'forEach with an async callback': `const tools = []; SERVERS.forEach(async (server) => tools.push(...(await server.list()))); export const ask = (messages) => ${gpt('messages', 'tools')};`,
});

silent({
  'context added to a copy of the last message': sdk(
    `model: 'openai/gpt-5', system: POLICY, messages: [...messages.slice(0, -1), { ...last, content: ${NOW} + docs + last.content }]`,
    'const last = messages.at(-1); const docs = await store.search(last.content)',
  ),
  'context put before the last message': `export async function ask(history) { const all = [...history]; all.splice(-1, 0, ${lead(NOW)}); return ${gpt('all')}; }`,
  'context put before the last message by length': `export async function ask(history) { const all = [...history]; all.splice(all.length - 1, 0, ${lead(NOW)}); return ${gpt('all')}; }`,
  'the last message replaced': `export function ask(history) { const all = history.map((m) => ({ role: m.role, content: m.content })); all[all.length - 1] = ${user(`${NOW} + all.at(-1).content`)}; return ${gpt('all')}; }`,
  'the last message of the caller replaced': `export function ask(history) { const all = [...history]; const last = all.length - 1; all[last] = { ...all[last], content: ${NOW} + all[last].content }; return ${gpt('all')}; }`,
  'the last message edited': `export function ask(history) { const last = history[history.length - 1]; last.content += ${NOW}; return ${gpt('history')}; }`,
  'the last message popped and pushed': `export function ask(history) { const all = [...history]; const last = all.pop(); return ${gpt(`[${lead('POLICY')}, ...all, ${user(`${NOW} + last.content`)}]`)}; }`,
  'the last message in a loop': `export function ask(history) { const all = []; for (const [i, m] of history.entries()) { if (i === history.length - 1) all.push(${user(`${NOW} + m.content`)}); else all.push(m); } return ${gpt('all')}; }`,
  'a note on each step that is stored': loop(
    '',
    `messages.push(${user('`${20 - step} steps left at ${Date.now()}`')}); messages.push(await ${gpt('messages')});`,
  ),
  'a note on each step that is not stored': loop(
    '',
    `messages.push(await ${gpt(`[...messages, ${user('`${20 - step} steps left at ${Date.now()}`')}]`)});`,
  ),
  'a history that is rebuilt by spreads': `export async function run(task) { let input = [${user(`task + ${NOW}`)}]; for (;;) { const reply = await openai.responses.create({ model: 'gpt-5', instructions: POLICY, tools: TOOLS, input }); input = [...input, ...reply.output, { type: 'function_call_output', output: ${NOW} }]; } }`,
  'a history that is rebuilt on an instance': session(
    '',
    `this.history = [...this.history, ${user(`${NOW} + text`)}]; return ${gpt(`[${lead('POLICY')}, ...this.history]`)};`,
  ),
  'a stamp that is stored with each turn': session(
    '',
    `this.history.push({ text, at: ${NOW}, id: crypto.randomUUID() }); return ${gpt('this.history.map((m) => ({ role: m.role, content: m.at + m.id + m.text }))')};`,
  ),
  'a stamp that is stored in a local list': `export function ask(history, text) { const all = [...history, { text, at: ${NOW} }]; return ${gpt('all.map((m) => ({ role: m.role, content: m.at + m.text }))')}; }`,
  'a stamp that is stored, through a loop': `export function ask(history, text) { const all = [...history, { text, at: ${NOW} }]; const out = []; for (const m of all) out.push({ role: m.role, content: m.at + m.text }); return ${gpt('out')}; }`,
  'a stamp that is given once': `export function ask(history) { for (const m of history) m.at ??= ${NOW}; return ${gpt('history.map((m) => ({ role: m.role, content: m.at + m.text }))')}; }`,
  'a summary at a threshold': loop(
    `let summary = ''`,
    `if (countTokens(messages) > 1e5) { summary = await summarise(messages); messages.length = 0; } messages.push(await ${gpt(`[${lead('POLICY + summary')}, ...messages]`)});`,
  ),
  'a summary every fifty turns': session(
    `summary = ''`,
    `${PUSH} if (this.history.length % 50 === 0) { this.summary = await summarise(this.history); this.history = this.history.slice(-4); } return ${gpt(`[${lead('POLICY + this.summary')}, ...this.history]`)};`,
  ),
  'a cut at a boundary that moves in steps': `export const ask = (history) => ${gpt('history.map((m, i) => (i < Math.floor((history.length - 4) / 20) * 20 ? { ...m, content: short(m) } : m))')};`,
  'a cut in whole blocks': `export function ask(history) { const over = history.length - 40; const drop = over > 0 ? Math.ceil(over / 20) * 20 : 0; return ${gpt('history.slice(drop)')}; }`,
  'half of the history': session(
    '',
    `${PUSH} if (this.history.length > MAX) this.history.splice(0, Math.floor(this.history.length / 2)); return ${gpt('this.history')};`,
  ),
  'a batch with named limits':
    session(
      '',
      `${PUSH} if (this.history.length > HIGH) this.history.splice(0, this.history.length - LOW); return ${gpt('this.history')};`,
    ) + ' const HIGH = 80, LOW = 40;',
  'a batch in a helper that returns the history': `const evict = (all) => (all.length > 80 ? all.slice(-40) : all); export async function ask(history) { const kept = evict(history); const reply = await ${gpt('kept')}; return { reply, history: [...kept, reply] }; }`,
  'old results cleared at a threshold': session(
    '',
    `${PUSH} if (this.tokens > 150_000) for (const m of this.history.slice(0, -6)) m.content = '[gone]'; return ${gpt('this.history')};`,
  ),
  'a context that overflowed': session(
    '',
    `${PUSH} try { return await ${gpt('this.history')}; } catch { this.history = this.history.slice(-10); return ${gpt('this.history')}; }`,
  ),
  'a model that is chosen on the first turn': session(
    '',
    `this.model ??= text.length > 99 ? 'gpt-5' : 'gpt-5-mini'; ${PUSH} return ${gpt('this.history', 'model: this.model')};`,
  ),
  'tools that are chosen on the first turn': session(
    '',
    `if (!this.tools) this.tools = pick(text); ${PUSH} return ${gpt('this.history', 'tools: this.tools')};`,
  ),
  'memories from the first turn': session(
    '',
    `if (this.history.length === 0) this.notes = await memory.search(text); ${PUSH} return ${gpt(`[${lead('POLICY + this.notes')}, ...this.history]`)};`,
  ),
  'a model for the task': loop(
    `const model = task.length > 99 ? 'gpt-5' : 'gpt-5-mini'`,
    `messages.push(await ${gpt('messages', 'model')});`,
  ),
  'allowed tools': loop(
    '',
    `messages.push(await ${gpt('messages', `tools: TOOLS, tool_choice: { type: 'allowed_tools', tools: step < 2 ? READ : ALL }`)});`,
  ),
  'deferred tools': loop(
    'const tools = [search]',
    `const reply = await ${toClaude('cache_control: MARK, tools, messages')}; messages.push(reply); tools.push({ name: reply.name, defer_loading: true });`,
  ),
  'a fixed tool order': `import { streamText } from 'ai'; export async function ask(servers, messages) { const tools = {}; await Promise.all(servers.map(async (s) => Object.assign(tools, await s.tools()))); return streamText({ model: 'openai/gpt-5', tools, toolOrder: Object.keys(tools).sort(), messages }); }`,
  'tools sorted into a new object': `import { streamText } from 'ai'; export async function ask(servers, messages) { const all = {}; await Promise.all(servers.map(async (s) => Object.assign(all, await s.tools()))); return streamText({ model: 'openai/gpt-5', tools: Object.fromEntries(Object.entries(all).sort(([a], [b]) => a.localeCompare(b))), messages }); }`,
  'a seeded shuffle': inSystem(
    `mix(['a', 'b', 'c'], seeded(7)).join('')`,
    'function mix(list, next) { const copy = [...list]; for (let i = copy.length - 1; i > 0; i--) { const j = Math.floor(next() * (i + 1)); [copy[i], copy[j]] = [copy[j], copy[i]]; } return copy; }',
  ),
  'a shuffle at the start': inSystem(
    `EXAMPLES.join('')`,
    `import { shuffle } from 'lodash'; const EXAMPLES = shuffle(ALL);`,
  ),
  'rows that are sorted in a helper of a package': inSystem(
    `sortKeys(await redis.hgetall('a')) + _(await prisma.a.findMany()).sortBy('id').join('')`,
    `import sortKeys from 'sort-keys'; import _ from 'lodash';`,
  ),
  'rows by key': inSystem(
    `IDS.map((id) => rows.find((row) => row.id === id).text).join('')`,
    '',
    'const rows = await prisma.rule.findMany()',
  ),
  'a sum of rows': inSystem(
    `rows.reduce((sum, row) => sum + row.amount, 0)`,
    '',
    'const rows = await prisma.rule.findMany()',
  ),
  'unordered rows in a tool result': `export const ask = async (history) => ${gpt(`[...history, { role: 'tool', content: JSON.stringify(await prisma.a.findMany()) }]`)};`,
  'a marker that is moved by a reference': loop(
    'let held',
    `if (held) held.cache_control = null; held = { type: 'text', text: 'go', cache_control: MARK }; messages.push(${user('[held]')}); await ${toClaude('messages')};`,
  ),
  'markers that are stripped by a map': session(
    '',
    `this.history = this.history.map((m) => ({ role: m.role, content: m.content.map((block) => ({ type: 'text', text: block.text })) })); this.history.push(${user(`[${marked('text')}]`)}); return ${toClaude('system: POLICY, messages: this.history')};`,
  ),
  'a marked turn that is stored without its marker': session(
    '',
    `const reply = await ${toClaude(`system: POLICY, messages: [...this.history, ${user(`[${marked('text')}]`)}]`)}; this.history.push(${user('text')}, reply);`,
  ),
  'a marker on the first message only': session(
    '',
    `if (this.history.length === 0) this.history.push(${user(`[${marked('HANDBOOK')}]`)}); ${PUSH} return ${toClaude('messages: this.history')};`,
  ),
  'a marker on a document that is loaded once': `export class Chat { history = []; load(doc) { this.history.push(${user(`[${marked('doc')}]`)}); } say(text) { ${PUSH} return ${toClaude('messages: this.history')}; } }`,
  'a cache point that is added to a copy': `import { ConverseCommand } from '@aws-sdk/client-bedrock-runtime'; ${loop('', `const last = messages.at(-1); messages.push(await client.send(new ConverseCommand({ modelId: 'us.anthropic.claude-sonnet-5-5', messages: [...messages.slice(0, -1), { ...last, content: [...last.content, { cachePoint: { type: 'default' } }] }] })));`)}`,
  'a marker on each of a few documents': `export const ask = (docs, messages) => ${toClaude(`system: docs.slice(0, 3).map((doc) => (${marked('doc')})), messages`)};`,
  'the automatic marker on a marked last block': `export const ask = (q) => ${toClaude(`cache_control: MARK, system: [${marked('POLICY')}, ${marked('a')}], messages: [${user(`[${marked('q')}]`)}]`)};`,
});
