import { chat, inSystem, LONG, marked, reports, silent, toClaude } from './support.js';

// Whole programs in the shapes that applications take, as opposed to one construct at a time.

const NOW = 'new Date().toISOString()';
const gpt = (messages: string, more = '') =>
  `openai.chat.completions.create({ model: 'gpt-6.1-sol', messages: ${messages}, ${more} })`;
const system = (text: string) => `{ role: 'system', content: ${text} }`;

reports('no-timestamp', {
  'a React hook': `export function useChat() { const [messages] = useState([]); const send = useCallback(async (text) => ${gpt(`[${system(`POLICY + ${NOW}`)}, ...messages]`)}, [messages]); return send; }`,
  'a worker': `export default { async fetch(request, env) { const { messages } = await request.json(); return ${gpt(`[${system(`POLICY + ${NOW}`)}, ...messages]`)}; } };`,
  'a socket handler': `io.on('connection', (socket) => { const history = []; socket.on('say', async (text) => { history.push({ role: 'user', content: text }); await ${gpt(`[${system(`POLICY + ${NOW}`)}, ...history]`)}; }); });`,
  'a terminal chat': `const history = []; while (true) { history.push({ role: 'user', content: await rl.question('> ') }); await ${gpt(`[${system(`POLICY + ${NOW}`)}, ...history]`)}; }`,
  'a Nest controller': `@Controller() export class Chat { constructor(private readonly api: OpenAI) {} @Post() async say(@Body() dto: Dto) { return this.api.chat.completions.create({ model: 'gpt-5', messages: [${system(`POLICY + ${NOW}`)}, ...dto.messages] }); } }`,
  'a generator': `export async function* stream(messages) { for await (const part of await ${gpt(`[${system(`POLICY + ${NOW}`)}, ...messages]`)}) yield part; }`,
  recursion: `export async function step(messages) { const reply = await ${gpt(`[${system(`POLICY + ${NOW}`)}, ...messages]`)}; return reply.done ? reply : step([...messages, reply]); }`,
  'a switch': chat(
    'text',
    `let text; switch (mode) { case 'a': text = POLICY; break; default: text = POLICY + ${NOW}; }`,
  ),
  'a table of prompts':
    chat('PROMPTS[mode]()', '', 'messages, mode') +
    ` const PROMPTS = { plain: () => POLICY, timed: () => POLICY + ${NOW} };`,
  'an injected clock': `export class Chat { constructor(private now = () => new Date()) {} say(messages) { return ${gpt(`[${system('POLICY + this.now().toISOString()')}, ...messages]`)}; } }`,
  'lines of an environment block': chat(
    `Object.entries(env).map(([key, value]) => \`\${key}: \${value}\`).join('\\n')`,
    `const env = { os: process.platform, now: ${NOW} }`,
  ),
  'values awaited together': chat(
    'rules + when',
    `const [rules, when] = await Promise.all([load(), (async () => ${NOW})()])`,
  ),
  'text split and joined again': chat(`(POLICY + ${NOW}).split('\\n').map((line) => line.trim()).join('\\n')`),
  'a placeholder split and joined': chat(`('{now}' + POLICY).split('{now}').join(${NOW})`),
  'text cut to a length': chat(`(${NOW} + POLICY).slice(0, 20000)`),
  'an own template tag':
    chat('lines`${POLICY} ${new Date()}`') +
    ` const lines = (strings, ...values) => String.raw(strings, ...values).trim();`,
  'a request built by a helper': `const request = (messages) => ({ model: 'gpt-5', messages: [${system(`POLICY + ${NOW}`)}, ...messages] }); export const ask = (messages) => withRetry(() => openai.chat.completions.create(request(messages)));`,
  'a destructured client': `const { completions } = openai.chat; export const ask = (messages) => completions.create({ model: 'gpt-5', messages: [${system(`POLICY + ${NOW}`)}, ...messages] });`,
  'a field that each turn refreshes': `export class Chat { async say(messages) { this.refresh(); return ${gpt(`[${system('this.rules')}, ...messages]`)}; } refresh() { this.rules = POLICY + ${NOW}; } }`,
  'a conversation of Claude Agent SDK v2': `import { query } from '@anthropic-ai/claude-agent-sdk'; export const ask = (prompt) => query({ prompt, options: { continue: true, systemPrompt: \`\${POLICY} \${Date.now()}\` } });`,
  'a Gemini chat for each request': `export const ask = (ai, history, message) => ai.chats.create({ model: 'gemini-4-argon', history, config: { systemInstruction: POLICY + ${NOW} } }).sendMessage({ message });`,
  'a batch': `export const ask = (rows) => claude.messages.batches.create({ requests: rows.map((row) => ({ custom_id: row.id, params: { model: 'claude-sonnet-5-5', system: [${marked(`${NOW} + POLICY`)}], messages: [{ role: 'user', content: row.text }] } })) });`,
  'a LangChain sequence': `import { RunnableSequence } from '@langchain/core/runnables'; import { ChatPromptTemplate, MessagesPlaceholder, SystemMessagePromptTemplate } from '@langchain/core/prompts'; const chain = RunnableSequence.from([{ now: () => ${NOW}, history: (input) => input.history }, ChatPromptTemplate.fromMessages([SystemMessagePromptTemplate.fromTemplate('{now}' + POLICY), new MessagesPlaceholder('history')]), model]); export const ask = (history) => chain.invoke({ history });`,
  'formatted LangChain messages': `import { ChatPromptTemplate } from '@langchain/core/prompts'; import { ChatOpenAI } from '@langchain/openai'; export async function ask(history) { const lead = await ChatPromptTemplate.fromMessages([['system', POLICY + '{now}']]).formatMessages({ now: ${NOW} }); return new ChatOpenAI({}).invoke([...lead, ...history]); }`,
  'a formatted LangChain string': `import { PromptTemplate } from '@langchain/core/prompts'; ${chat(`await PromptTemplate.fromTemplate(POLICY + '{now}').format({ now: ${NOW} })`)}`,
  'a Mastra agent from the registry': `export const ask = (mastra, text) => mastra.getAgent('desk').generate(text, { instructions: POLICY + ${NOW}, memory: { thread } });`,
  'a failed read with a fallback':
    chat(`await load()`) +
    ` async function load() { try { return (await read()) + ${NOW}; } catch { return POLICY; } }`,
});

silent({
  'a terminal chat that starts with the time': `export async function main() { const history = [${system(`POLICY + ${NOW}`)}]; for await (const line of rl) { history.push({ role: 'user', content: line }); await ${gpt('history')}; } }`,
  'a socket that starts with the time': `io.on('connection', (socket) => { const lead = ${system(`POLICY + ${NOW}`)}; const history = []; socket.on('say', async (text) => { history.push({ role: 'user', content: text }); await ${gpt('[lead, ...history]')}; }); });`,
  'a conversation that is opened apart': `export const open = () => ({ messages: [${system(`POLICY + ${NOW}`)}] }); export const say = (chat) => ${gpt('chat.messages')};`,
  'a system prompt that is stored with the session': `export function openSession(id) { const systemPrompt = POLICY + ${NOW}; sessions.set(id, { systemPrompt, messages: [] }); } export function say(id) { const session = sessions.get(id); return ${gpt(`[${system('session.systemPrompt')}, ...session.messages]`)}; } const sessions = new Map();`,
  'a system prompt that is saved with the chat': `export async function openChat() { return db.chats.create({ systemPrompt: POLICY + ${NOW} }); } export const say = (chat) => ${gpt(`[${system('chat.systemPrompt')}, ...chat.messages]`)};`,
  'a stored session that is made when missing': `export async function say(id) { const session = (await store.get(id)) ?? { rules: POLICY + ${NOW}, messages: [] }; await ${gpt(`[${system('session.rules')}, ...session.messages]`)}; await store.set(id, session); }`,
  'a loaded session that is made when missing': `export async function say(id) { let session = await load(id); if (!session) session = { rules: POLICY + ${NOW}, key: crypto.randomUUID(), messages: [] }; await ${gpt(`[${system('session.rules')}, ...session.messages]`, 'prompt_cache_key: session.key')}; await save(session); }`,
  'the first turn only': `export function say(messages) { if (messages.length === 0) messages.push(${system(`POLICY + ${NOW}`)}); return ${gpt('messages')}; }`,
  'the first turn of a new list': `export function say(history, text) { const messages = history.length ? history : [${system(`POLICY + ${NOW}`)}]; messages.push({ role: 'user', content: text }); return ${gpt('messages')}; }`,
  'a prompt that expires':
    chat('current()') +
    ` let memo; let until = 0; function current() { if (Date.now() > until) { memo = POLICY + ${NOW}; until = Date.now() + 36e5; } return memo; }`,
  'a memoised builder': chat('rules()') + ` import { once } from 'lodash'; const rules = once(() => POLICY + ${NOW});`,
  'React state': `export function Chat() { const [started] = useState(() => ${NOW}); const id = useRef(crypto.randomUUID()); const send = (messages) => ${gpt(`[${system('POLICY + started + id.current')}, ...messages]`)}; return send; }`,
  'a closure that is made at the top level': `const make = () => { const at = ${NOW}; return () => POLICY + at; }; const rules = make(); ${chat('rules()')}`,
  'days until a date': inSystem(`Math.ceil((Date.parse('2030-01-01') - Date.now()) / (1000 * 60 * 60 * 24))`),
  'an age in years': inSystem('new Date().getFullYear() - user.born'),
  'a weekday from a table': inSystem(`['Sun', 'Mon'][new Date().getDay()]`),
  'a time zone': inSystem('Intl.DateTimeFormat().resolvedOptions().timeZone + new Date().getTimezoneOffset()'),
  'a date from its parts': inSystem(
    'new Date(now.getFullYear(), now.getMonth(), 1).toISOString()',
    '',
    'const now = new Date()',
  ),
  'a helper that prints only the day': inSystem(
    'day(new Date())',
    `const day = (date, withTime = false) => (withTime ? date.toISOString() : date.toISOString().slice(0, 10));`,
  ),
  'an unknown formatter': inSystem('formatDate(new Date())', `import { formatDate } from '@acme/dates';`),
  'rows since a time': inSystem(`(await db.offers.since(new Date())).join('')`),
  'offers that have not expired': inSystem(
    `OFFERS.filter((offer) => offer.until > Date.now()).map((offer) => offer.text).join('')`,
  ),
  'a hash of the fixed prompt': `export const ask = (messages) => ${gpt(`[${system('POLICY')}, ...messages]`, `prompt_cache_key: createHash('sha1').update(POLICY).digest('hex')`)};`,
  'a key from the session of the request': `app.post('/', (req) => ${gpt(`[${system('POLICY')}, ...req.body.messages, { role: 'user', content: req.body.text }]`, 'prompt_cache_key: req.session.id, model: pick(req.user)')});`,
  'a whole body as the question': `export const ask = (job, history) => ${gpt(`[${system('POLICY + job.rules')}, ...history, { role: 'user', content: job.text }]`, 'model: job.model')};`,
  'a name in the only user message': `export const ask = (name, history) => ${gpt(`[${system('POLICY + name')}, { role: 'user', content: 'I am ' + name }, ...history]`)};`,
  'a topic that opens the history': `export const ask = (topic, history) => ${gpt(`[${system('POLICY + topic')}, ...history, { role: 'user', content: 'Go on about ' + topic }]`)};`,
  'a file that many questions are about': `export async function all(files, questions) { for (const file of files) for (const question of questions) await ${toClaude(`system: [${marked('file.text + POLICY')}], messages: [{ role: 'user', content: question }]`)}; }`,
  'one prompt for each persona': `export const all = (personas, question) => personas.map((persona) => ${toClaude(`system: [${marked('persona.prompt')}], messages: [{ role: 'user', content: question }]`)});`,
  'variables that a stored template may use': chat(
    'text',
    `let text = await store.load(); for (const [name, read] of Object.entries({ time: () => ${NOW} })) text = text.replace(patternFor(name), read())`,
  ),
  'the index of an earlier loop': chat(
    'POLICY + names.join()',
    'const names = []; for (const [i, file] of files.entries()) names.push(await upload(file, i))',
  ),
  'tools that each round builds again': `export async function run(messages) { let tools = BASE; while (true) { if (mcp) tools = { ...BASE, ...mcp.tools }; messages.push(await ${gpt('messages', 'tools')}); } }`,
  'step options that are passed on': `import { streamText } from 'ai'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages, prepareStep: (options) => (options.stepNumber > 2 ? { ...options } : undefined) });`,
  'a glance at the last turns': `export const draw = (messages) => ${gpt('messages.slice(-6)')};`,
  'an embedding and a moderation': `export const embed = (input) => openai.embeddings.create({ model: 'e', input: ${NOW} + HANDBOOK });`,
  'a thread message': `export const post = (id) => openai.beta.threads.messages.create(id, { role: 'user', content: ${NOW} + HANDBOOK });`,
  'an HTTP agent': `import { Agent } from 'undici'; export const agent = () => new Agent({ instructions: ${NOW} + HANDBOOK, tools: [] });`,
  'a Lambda invocation': `export const call = (lambda) => lambda.invoke({ Payload: ${NOW} + HANDBOOK });`,
  'a reply that is shown with the time': `export async function say(messages) { const reply = await ${gpt('messages')}; messages.push({ role: 'assistant', content: reply.text, at: Date.now() }); return { reply, at: ${NOW} }; }`,
  'an explicit Gemini cache': `export const ask = (ai, q) => ai.models.generateContent({ model: 'gemini-2.5-pro', contents: ${NOW} + q, config: { cachedContent: name } });`,
  'a tail of volatile instructions': { 'prompt.ts': `export const dynamicSystemPrompt = () => ${LONG} + ${NOW};` },
});

reports('no-request-data', {
  'a plan that each step rewrites': `export async function run(task) { const messages = [{ role: 'user', content: task }]; const notes = []; for (;;) { const reply = await ${gpt(`[${system(`POLICY + notes.join('')`)}, ...messages]`)}; messages.push(reply); notes.push(reply.note); } }`,
  'the page that the user is on': `app.post('/', (req) => ${gpt(`[${system('POLICY + req.body.currentPage')}, ...req.body.messages]`)});`,
  'a search for the text of UI parts': `import { streamText, convertToModelMessages } from 'ai'; export async function POST(req) { const { messages } = await req.json(); const text = messages[messages.length - 1].parts.map((part) => part.text).join(''); const docs = await findRelevantContent(text); return streamText({ model: 'openai/gpt-5', system: POLICY + docs.map((doc) => doc.text).join(''), messages: convertToModelMessages(messages) }); }`,
  'a Supabase match': `export async function ask(history, q) { const { data } = await supabase.rpc('match_documents', { query_embedding: await embed(q) }); return ${gpt(`[${system('POLICY + JSON.stringify(data)')}, ...history, { role: 'user', content: q }]`)}; }`,
  'a LangChain context': `import { ChatPromptTemplate, MessagesPlaceholder } from '@langchain/core/prompts'; const prompt = ChatPromptTemplate.fromMessages([['system', POLICY + '{context}'], new MessagesPlaceholder('history'), ['human', '{input}']]); export const ask = async (history, input) => prompt.pipe(model).invoke({ history, input, context: (await store.similaritySearch(input)).join('') });`,
  'an agent that searches for its instructions': `import { query } from '@anthropic-ai/claude-agent-sdk'; export const ask = async (text) => query({ prompt: text, options: { resume, systemPrompt: POLICY + (await memory.search(text)) } });`,
  'a user from the context of an agent': `import { generateText } from 'ai'; export const ask = (user, prompt) => generateText({ model: 'openai/gpt-5', system: \`For \${user.firstName} of \${user.company}. \${HANDBOOK}\`, prompt });`,
  'Next.js headers': `import { headers } from 'next/headers'; export const ask = async (q) => ${gpt(`[${system(`(await headers()).get('user-agent') + HANDBOOK`)}, { role: 'user', content: q }]`)};`,
  'a header of the request': `export const POST = async (request) => ${gpt(`[${system(`request.headers.get('x-forwarded-for') + HANDBOOK`)}, { role: 'user', content: await request.text() }]`)};`,
  'a record for the request': `app.get('/:id', async (req) => { const order = await db.orders.findUnique({ where: { id: req.params.id } }); return ${gpt(`[${system('JSON.stringify(order) + HANDBOOK')}, { role: 'user', content: 'Explain.' }]`)}; });`,
  'a search parameter': `export const GET = (request) => ${gpt(`[{ role: 'user', content: new URL(request.url).searchParams.get('q') + HANDBOOK }]`)};`,
  'a question before a fixed message': `export const ask = (question) => ${gpt(`[{ role: 'user', content: question }, ${system('HANDBOOK')}]`)};`,
  'each file of a folder': `export async function all(paths) { for (const path of paths) { const text = await readFile(path, 'utf8'); await ${gpt(`[{ role: 'user', content: text + HANDBOOK }]`)}; } } import { readFile } from 'node:fs/promises';`,
  'each index of a list': `export async function all(rows) { for (let i = 0; i < rows.length; i++) await ${gpt(`[${system('`Item ${i + 1}. ${HANDBOOK}`')}, { role: 'user', content: rows[i] }]`)}; }`,
});
