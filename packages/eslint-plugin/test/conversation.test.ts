import { each, marked, reports, silent, toClaude } from './support.js';

const sending = (history: string, before = '') =>
  `export async function ask(history, question) { ${before}; return openai.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: POLICY }, ...${history}] }); }`;
const session = (before: string, after = '') =>
  `export class Chat { log = []; async say(text) { this.log.push({ role: 'user', content: text }); ${before}; const reply = await openai.chat.completions.create({ model: 'gpt-5', messages: this.log }); this.log.push(reply); ${after} } }`;
const withSettings = (settings: string, before = '') =>
  `export async function ask(history, question, chat) { ${before}; return openai.responses.create({ model: 'gpt-5', ${settings}, instructions: POLICY, input: [...history, { role: 'user', content: question }] }); }`;
const agent = (body: string) =>
  `export async function run(task) { const messages = [{ role: 'user', content: [{ type: 'text', text: task }] }]; for (;;) { ${body} } }`;
const SEND = `const reply = await ${toClaude('system: POLICY, messages')};`;
const RESULT = `messages.push(reply, { role: 'user', content: [{ type: 'tool_result', content: await act(reply) }] });`;

reports('append-only-history', {
  ...each(
    [
      'history.slice(history.length - 10)',
      'history.slice(Math.max(0, history.length - LIMIT))',
      '(history.length > 20 ? history.slice(-20) : history)',
      '[history[0], ...history.slice(-8)]',
      'history.slice(-LIMIT * 2).map(convert)',
      'history.filter((m, i) => i >= history.length - 6)',
      `history.filter((m, i, all) => m.role !== 'tool' || all.length - i < 4)`,
      `[...history.slice(0, -4).map((m) => ({ ...m, content: '' })), ...history.slice(-4)]`,
      `history.map((m, i) => (i < history.length - 1 ? { ...m, content: m.content.slice(0, 99) } : m))`,
    ],
    (history) => sending(history),
  ),
  lodash: `import { takeRight } from 'lodash-es'; ${sending('takeRight(history, 10)')}`,
  trimMessages: `import { trimMessages } from '@langchain/core/messages'; ${sending(`(await trimMessages(history, { maxTokens: 900, strategy: 'last' }))`)}`,
  'a converter that is out of sight': sending(
    'contextForModel',
    'const contextForModel = await inlineFilesInMessages(history.slice(-9))',
  ),
  'the newest rows': sending(
    'rows.reverse()',
    `const rows = await prisma.message.findMany({ orderBy: { createdAt: 'desc' }, take: 20 })`,
  ),
  'the newest rows of a builder': sending(
    'rows.reverse()',
    `const rows = await db.select().from(message).orderBy(desc(message.at)).limit(20)`,
  ),
  'a helper with an early return':
    sending('recent(history)') +
    ' function recent(all, most = 30) { if (all.length <= most) return all; return all.slice(all.length - most); }',
  'a budget from the end': sending(
    'kept',
    'const kept = []; let used = 0; for (let i = history.length - 1; i >= 0; i--) { used += count(history[i]); if (used > BUDGET) break; kept.unshift(history[i]); }',
  ),
  'a budget over a reversed list': sending(
    'kept',
    'const kept = []; let tokens = 0; for (const m of [...history].reverse()) { tokens += count(m); if (tokens > 4000) break; kept.unshift(m); }',
  ),
  'old results blanked in a loop': sending(
    'history',
    `for (let i = 0; i < history.length - 3; i++) if (history[i].role === 'tool') history[i].content = '[gone]'`,
  ),
  'old results blanked through a slice': sending(
    'history',
    `for (const old of history.filter((m) => m.role === 'tool').slice(0, -2)) old.content = '[gone]'`,
  ),
  shift: session('if (this.log.length > 20) this.log.shift()'),
  'shift until it fits': session('while (countTokens(this.log) > BUDGET) this.log.shift()'),
  'splice after the reply': session('', 'if (this.log.length > 20) this.log.splice(0, this.log.length - 20);'),
  'a stored slice': session('', 'this.log = this.log.slice(-20);'),
  'a slice of a shared list': `const chats = new Map(); export async function say(id, text) { const history = chats.get(id) ?? []; history.push({ role: 'user', content: text }); const reply = await openai.chat.completions.create({ model: 'gpt-5', messages: history }); chats.set(id, [...history, reply].slice(-20)); }`,
  prepareStep: `import { streamText } from 'ai'; export const ask = (prompt) => streamText({ model: 'openai/gpt-5', prompt, prepareStep: ({ messages }) => (messages.length > 10 ? { messages: messages.slice(-10) } : {}) });`,
  'a window that is not stored': sending('(history.length > 40 ? history.slice(-20) : history)'),
  Claude: `export const ask = (history) => ${toClaude('cache_control: MARK, system: POLICY, messages: history.slice(-10)')};`,
});

silent({
  ...each(
    [
      'history.slice(1)',
      'history.slice(0, -1)',
      'history.slice(-1)',
      'history.slice(0, 50)',
      `history.filter((m) => m.role !== 'system')`,
      'history.slice(history.length - (history.length % 20))',
      'history.slice(Math.floor((history.length - 20) / 10) * 10)',
      `history.map((m) => ({ ...m, content: m.content.slice(-2000) }))`,
      '[...history.slice(0, -2), ...history.slice(-2)]',
    ],
    (history) => sending(history),
  ),
  'half at a time': session('if (this.log.length > 100) this.log = this.log.slice(-50)'),
  'a batch spliced': session('if (this.log.length > 100) this.log.splice(0, 40)'),
  'a high and a low mark': session(
    'if (countTokens(this.log) > HIGH) while (countTokens(this.log) > LOW) this.log.shift()',
  ),
  'compaction in a helper':
    session('this.log = await compact(this.log)') +
    ' async function compact(log) { if (estimateTokens(log) < 150_000) return log; return [await summarise(log), ...log.slice(-6)]; }',
  'compaction by a flag': session(
    'if (this.needsCompaction()) this.log = [await summarise(this.log), ...this.log.slice(-6)]',
  ),
  'a title from the last turns': `export const title = (history) => openai.responses.create({ model: 'gpt-5', input: 'Name this: ' + history.slice(-4).map((m) => m.content).join('') });`,
  'a history that is not cached': `export const ask = (history) => ${toClaude(`system: [${marked('POLICY')}], messages: history.slice(-10)`)};`,
  'all reasoning pruned': `import { streamText, pruneMessages } from 'ai'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages: pruneMessages({ messages, reasoning: 'all', emptyMessages: 'remove' }) });`,
});

reports('stable-settings', {
  'a model by the question': withSettings(`model: question.length > 200 ? 'gpt-5' : 'gpt-5-mini'`),
  'a model from a classifier': withSettings(
    'model: MODELS[level]',
    `const MODELS = { easy: 'gpt-5-mini', hard: 'gpt-5' }; const level = await classify(question)`,
  ),
  'a key with the time': withSettings('prompt_cache_key: `${chat.id}-${Date.now()}`'),
  'a key with the turn': withSettings('prompt_cache_key: `${chat.id}-${history.length}`'),
  'a hash of the question': withSettings(`prompt_cache_key: createHash('sha1').update(question).digest('hex')`),
  'a new key for each question': `export const ask = (q) => openai.responses.create({ model: 'gpt-5', prompt_cache_key: crypto.randomUUID(), instructions: HANDBOOK, input: q });`,
  'thinking by the last message': `export const ask = (messages) => ${toClaude(`cache_control: MARK, system: POLICY, messages, thinking: isHard(messages[messages.length - 1]) ? { type: 'adaptive' } : undefined`)};`,
  'a budget by the step': agent(
    `messages.push(await ${toClaude(`cache_control: MARK, messages, thinking: { type: 'enabled', budget_tokens: step === 0 ? 9000 : 1024 }`)});`,
  ).replace(';;', 'let step = 0; ; step++'),
  'a model by the step': `import { generateText } from 'ai'; import { openai as gpt } from '@ai-sdk/openai'; export const ask = (prompt) => generateText({ model: gpt('gpt-5'), prompt, prepareStep: ({ stepNumber }) => (stepNumber % 2 ? { model: gpt('gpt-5-mini') } : {}) });`,
  'a provider option': `import { streamText } from 'ai'; import { nanoid } from 'nanoid'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages, providerOptions: { openai: { promptCacheKey: nanoid() } } });`,
  'models in rotation':
    withSettings('model: MODELS[next++ % MODELS.length]') + ` let next = 0; const MODELS = ['gpt-5', 'gpt-5.1'];`,
});

silent({
  sampling: withSettings(
    'temperature: Math.random(), max_output_tokens: question.length, user: crypto.randomUUID(), metadata: { at: Date.now() }',
  ),
  'a model from the client': `export async function POST(req) { const { model, history, question } = schema.parse(await req.json()); return openai.responses.create({ model, input: [...history, { role: 'user', content: question }] }); }`,
  'a key for the session': `export class Chat { key = crypto.randomUUID(); say(input) { return openai.responses.create({ model: 'gpt-5', prompt_cache_key: this.key, instructions: HANDBOOK, input }); } }`,
  'a key for the run': agent(
    `messages.push(await openai.responses.create({ model: 'gpt-5', prompt_cache_key: key, instructions: HANDBOOK, input: messages }));`,
  ).replace('for (', 'const key = crypto.randomUUID(); for ('),
  'a key for a script that asks twice': `const key = crypto.randomUUID(); const ask = (input) => openai.responses.create({ model: 'gpt-5', prompt_cache_key: key, instructions: HANDBOOK, input }); await ask('a'); await ask('b');`,
  'a key with a fallback': withSettings('prompt_cache_key: chat.id ?? crypto.randomUUID()'),
  'a key from the first message': withSettings('prompt_cache_key: hash(history[0].content)'),
  'a model for each single question': `export const ask = (q) => openai.responses.create({ model: q.length > 99 ? 'gpt-5' : 'gpt-5-mini', instructions: HANDBOOK, input: q });`,
  'a fallback model': `export async function ask(messages) { for (const model of ['gpt-5', 'gpt-5-mini']) { try { return await openai.chat.completions.create({ model, messages }); } catch {} } }`,
  'a tool choice by the step': agent(
    `messages.push(await ${toClaude(`cache_control: MARK, messages, tool_choice: { type: step > 9 ? 'none' : 'auto' }`)});`,
  ).replace(';;', 'let step = 0; ; step++'),
});

reports('valid-breakpoints', {
  'four and the automatic one': `export const ask = (messages) => ${toClaude(`cache_control: MARK, system: [POLICY, a, b, c].map((text) => (${marked('text')})), messages`)};`,
  'every message': `export const ask = (history) => ${toClaude(`system: POLICY, messages: history.map((m) => ({ role: m.role, content: [${marked('m.text')}] }))`)};`,
  'every user message': `export const ask = (history) => ${toClaude(`system: POLICY, messages: history.map((m) => (m.role === 'user' ? { role: 'user', content: [${marked('m.text')}] } : m))`)};`,
  'every tool': `export const ask = (tools, messages) => ${toClaude('tools: tools.map((tool) => ({ ...tool, cache_control: MARK })), messages')};`,
  'two, and the last three messages': `export const ask = (history) => ${toClaude(`system: [${marked('POLICY')}, ${marked('HANDBOOK')}], messages: history.map((m, i) => (i >= history.length - 3 ? { ...m, content: [${marked('m.text')}] } : m))`)};`,
  'stored on an instance': `export class Chat { log = []; say(text) { this.log.push({ role: 'user', content: [${marked('text')}] }); return ${toClaude('system: POLICY, messages: this.log')}; } }`,
  'written in place on each step': agent(`messages.at(-1).content.at(-1).cache_control = MARK; ${SEND} ${RESULT}`),
  "written on the caller's history": `export function ask(history) { const last = history[history.length - 1]; last.content[0].cache_control = MARK; return ${toClaude('system: POLICY, messages: history')}; }`,
  'Bedrock cache points': `import { ConverseCommand } from '@aws-sdk/client-bedrock-runtime'; const point = { cachePoint: { type: 'default' } }; export const ask = (q) => new ConverseCommand({ modelId: 'us.anthropic.claude-sonnet-5-5', toolConfig: { tools: [tool, point] }, system: [{ text: POLICY }, point, { text: a }, point, { text: b }, point], messages: [{ role: 'user', content: [{ text: q }, point] }] });`,
  'a long lifetime after the tools': `export const ask = (messages) => ${toClaude(`system: [{ type: 'text', text: POLICY, cache_control: { ...MARK, ttl: '1h' } }], tools: [{ name: 'a', cache_control: MARK }], messages`)};`,
});

silent({
  'a marker on a copy': agent(
    `const reply = await ${toClaude(`system: POLICY, messages: messages.map((m, i) => (i === messages.length - 1 ? { ...m, content: m.content.map((block) => ({ ...block, cache_control: MARK })).slice(-1) } : m))`)}; ${RESULT}`,
  ),
  'a marker on a clone': agent(
    `const copy = structuredClone(messages); copy.at(-1).content.at(-1).cache_control = MARK; const reply = await ${toClaude('system: POLICY, messages: copy')}; ${RESULT}`,
  ),
  'old markers deleted': agent(
    `for (const m of messages) for (const block of m.content) delete block.cache_control; messages.at(-1).content.at(-1).cache_control = MARK; ${SEND} ${RESULT}`,
  ),
  'the last two messages': `export const ask = (history) => ${toClaude(`system: [${marked('POLICY')}], messages: [...history.slice(0, -2), ...history.slice(-2).map((m) => ({ ...m, content: [${marked('m.text')}] }))]`)};`,
  'the last two by position': `export const ask = (history) => ${toClaude(`system: [${marked('POLICY')}], messages: history.map((m, i) => (i < history.length - 2 ? m : { ...m, content: [${marked('m.text')}] }))`)};`,
  'the last tool': `export const ask = (tools, messages) => ${toClaude('tools: tools.map((tool, i) => ({ ...tool, ...(i === tools.length - 1 && { cache_control: MARK }) })), messages')};`,
  'separate tests of one value': `export function ask(desk, messages) { const system = [${marked('POLICY')}]; if (desk === 'a') system.push(${marked('a')}, ${marked('b')}); if (desk === 'b') system.push(${marked('c')}, ${marked('d')}); return ${toClaude('system, messages')}; }`,
  'markers that are passed through': `export const ask = (history) => ${toClaude('system: POLICY, messages: history.map((m) => ({ role: m.role, content: m.content, cache_control: m.cache_control }))')};`,
  'a request body that is marked in place': `app.post('/', (req) => { const { messages } = req.body; messages.at(-1).content[0].cache_control = MARK; return ${toClaude('system: POLICY, messages')}; });`,
  'five on OpenAI': `export const ask = () => openai.responses.create({ model: 'gpt-6.1-sol', input: [1, 2, 3, 4, 5].map(() => ({ role: 'user', content: [{ text: POLICY, prompt_cache_breakpoint: { mode: 'explicit' } }] })) });`,
});

reports('min-prefix-length', {
  'a model with a high minimum': `export const ask = (q) => claude.messages.create({ model: 'claude-haiku-4-5', max_tokens: 9, system: [${marked('HANDBOOK')}], messages: [{ role: 'user', content: q }] });`,
  'the AI SDK': `import { generateText } from 'ai'; import { anthropic } from '@ai-sdk/anthropic'; const MODEL = process.env.MODEL_OVERRIDE ? 'claude-opus-5-5' : 'claude-opus-5-5'; export const ask = (q) => generateText({ model: anthropic(MODEL), messages: [{ role: 'system', content: 'Be brief.', providerOptions: { anthropic: { cacheControl: MARK } } }, { role: 'user', content: q }] });`,
  Bedrock: `import { ConverseCommand } from '@aws-sdk/client-bedrock-runtime'; export const ask = (messages) => new ConverseCommand({ modelId: 'us.anthropic.claude-sonnet-4-6', system: [{ text: 'Be brief.' }, { cachePoint: { type: 'default' } }], messages });`,
  "OpenAI's explicit mode": `export const ask = (q) => openai.responses.create({ model: 'gpt-6.1-sol', prompt_cache_options: { mode: 'explicit' }, input: [{ role: 'developer', content: [{ text: 'Be brief.', prompt_cache_breakpoint: { mode: 'explicit' } }] }, { role: 'user', content: q }] });`,
});

silent({
  'an unknown model': `export const ask = (model, messages) => claude.messages.create({ model, max_tokens: 9, system: [${marked(`'Be brief.'`)}], messages });`,
  'a model from the environment': `export const ask = (messages) => claude.messages.create({ model: process.env.MODEL ?? 'claude-haiku-4-5', max_tokens: 9, system: [${marked('POLICY')}], messages });`,
  'unknown tools': `export const ask = (tools, messages) => ${toClaude(`tools, system: [${marked(`'Be brief.'`)}], messages`)};`,
  'a later marker': `export const ask = (messages) => ${toClaude(`cache_control: MARK, system: [${marked(`'Be brief.'`)}], messages`)};`,
  'a prompt that is loaded later': `let rules = ''; export async function load() { rules = await read(); } export const ask = (messages) => ${toClaude(`system: [${marked('rules')}], messages`)};`,
});
