import { chat, each, inSystem, marked, reports, silent, toClaude } from './support.js';

const IDS = `import crypto, { randomBytes } from 'node:crypto'; import * as uuid from 'uuid'; import { customAlphabet } from 'nanoid'; import { createId } from '@paralleldrive/cuid2'; import { ulid } from 'ulid'; import _ from 'lodash'; import { generateId } from 'ai'; const short = customAlphabet('abc', 6);`;
const question = `{ role: 'user', content: question }`;
const oneShot = (system: string, user = 'question') =>
  `openai.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: ${system} }, { role: 'user', content: ${user} }] })`;
const turn = (system: string, before = '') =>
  `export async function ask(history, question, user) { ${before}; return openai.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: ${system} }, ...history, ${question}] }); }`;

reports(
  'no-random-id',
  each(
    [
      'crypto.randomUUID()',
      'globalThis.crypto.randomUUID().slice(0, 8)',
      `randomBytes(8).toString('hex')`,
      'uuid.v4()',
      `uuid.v7().replace(/-/g, '')`,
      'short()',
      'createId()',
      'ulid()',
      'generateId()',
      `_.uniqueId('run')`,
      'Math.floor(Math.random() * 1e6)',
      `_.sample(['a', 'b'])`,
      `['a', 'b'][Math.floor(Math.random() * 2)]`,
      `crypto.createHash('md5').update(uuid.v4()).digest('hex')`,
      'JSON.stringify({ run: { id: uuid.v4() } })',
      `Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString('hex')`,
      `require('crypto').randomUUID()`,
    ],
    (expression) => inSystem(expression, IDS),
  ),
);

reports('no-random-id', {
  'ids of old tool calls': `export const ask = (history) => openai.chat.completions.create({ model: 'gpt-5', messages: history.map((m) => ({ role: m.role, tool_calls: [{ id: crypto.randomUUID(), function: m.call }] })) });`,
  'a loop over the history': `export function ask(history) { const messages = []; for (const m of history) messages.push({ role: m.role, content: crypto.randomUUID() + m.text }); return openai.chat.completions.create({ model: 'gpt-5', messages }); }`,
  'a temporary folder': inSystem('await mkdtemp(`/tmp/job`)', `import { mkdtemp } from 'node:fs/promises';`),
});

silent({
  'metadata and headers': `export const ask = (messages) => { const id = crypto.randomUUID(); return claude.messages.create({ model: 'claude-opus-5-5', max_tokens: 9, metadata: { user_id: id }, cache_control: MARK, system: POLICY, messages }, { headers: { id } }); };`,
  'ids of UI messages': `import { streamText, convertToModelMessages } from 'ai'; export const ask = (history) => streamText({ model: 'openai/gpt-5', messages: convertToModelMessages(history.map((m) => ({ id: crypto.randomUUID(), createdAt: new Date(), role: m.role, parts: m.parts }))) });`,
  'a record that was stored under a new id': chat(
    'POLICY + row.title',
    'const row = await db.insert({ id: crypto.randomUUID() })',
  ),
  'a draw between two prompts for one question': `export const ask = (question) => ${oneShot(`Math.random() < 0.5 ? HANDBOOK : POLICY + HANDBOOK`)};`,
});

reports('no-request-data', {
  'a vector search': turn(
    `POLICY + docs.map((d) => d.pageContent).join('')`,
    'const docs = await store.similaritySearch(question, 4)',
  ),
  'a search by embedding': turn(
    'POLICY + JSON.stringify(found.matches)',
    `const { data } = await openai.embeddings.create({ input: question }); const found = await index.query({ vector: data[0].embedding, topK: 3 })`,
  ),
  'SQL by distance': turn(
    `POLICY + rows.map((r) => r.text).join('')`,
    `const { rows } = await pool.query('SELECT text FROM docs ORDER BY v <=> $1 LIMIT 5', [await embed(question)])`,
  ),
  'unknown code that takes the question': turn('POLICY + (await kb.lookup(question))'),
  'the question itself': turn('`Answer "${question}". ${POLICY}`'),
  'a section chosen by the question': turn(
    'system',
    `let system = POLICY; if (/refund/i.test(question)) system += HANDBOOK`,
  ),
  'a search for the last message': chat('POLICY + (await findRelevant(messages.at(-1).content))'),
  'a search for the last user message': chat(
    'POLICY + (await findRelevant(last.content))',
    `const last = [...messages].reverse().find((m) => m.role === 'user')`,
  ),
  'the number of turns': chat('`Turn ${messages.length}. ${POLICY}`'),
  'a counter on the instance': `class Chat { turn = 0; say(messages) { this.turn++; return ${toClaude('cache_control: MARK, system: `${POLICY} Turn ${this.turn}`, messages')}; } }`,
  'the steps that are left': `export async function run(task) { const messages = [{ role: 'user', content: task }]; for (let step = 0; step < 9; step++) messages.push(await ${toClaude('cache_control: MARK, system: `${POLICY} ${9 - step} steps left`, messages')}); }`,
  'a budget that is counted down': `export async function run(task) { const messages = [{ role: 'user', content: task }]; let used = 0; while (used < 9e4) { const reply = await ${toClaude('cache_control: MARK, system: `${POLICY} ${used} tokens used`, messages')}; used += reply.usage.output_tokens; messages.push(reply); } }`,
  'the latest turns in the system prompt': chat(`POLICY + messages.slice(-5).map((m) => m.content).join('')`),
  'the working tree': inSystem(
    `execSync('git status --short').toString()`,
    `import { execSync } from 'node:child_process';`,
  ),
  'a request id': `app.post('/', (req) => openai.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: POLICY + req.headers['x-request-id'] }, ...req.body.messages] }));`,
  'a field of the body': `export async function POST(request) { const { orderId, question } = await request.json(); return ${oneShot('`Order ${orderId}. ${HANDBOOK}`')}; }`,
  'a Hono query': `app.get('/', (c) => ${oneShot(`c.req.query('city') + HANDBOOK`, `'Hello'`)});`,
  'a Lambda body': `export const handler = (event) => { const { name, question } = JSON.parse(event.body); return ${oneShot('name + HANDBOOK')}; };`,
  'a Next.js session': `import { auth } from '@/auth'; export async function ask(question) { const session = await auth(); return ${oneShot('session.user.name + HANDBOOK')}; }`,
  'a customer': `export const ask = (customer, question) => ${oneShot('`${customer.name} has ${customer.points} points. ${HANDBOOK}`')};`,
  'a document before the rubric': `import { generateObject } from 'ai'; export const grade = (essay) => generateObject({ model: 'openai/gpt-5', prompt: \`\${essay}\\n\${HANDBOOK}\` });`,
  'several fields before the rubric': `import { generateObject } from 'ai'; export const grade = (email) => generateObject({ model: 'openai/gpt-5', prompt: \`\${email.subject} \${email.from}\\n\${HANDBOOK}\` });`,
  'each row of a batch': `export const all = (rows) => Promise.all(rows.map((row) => ${oneShot('row.title + HANDBOOK', `'Go'`)}));`,
  'a name in the marked block': `app.post('/', (req) => ${toClaude(`system: [${marked('`${POLICY} Call them ${req.user.name}.`')}], messages: [{ role: 'user', content: req.body.text }]`)});`,
  'a name before a marked policy': `app.post('/', (req) => ${toClaude(`system: [{ type: 'text', text: req.user.name }, ${marked('POLICY')}], messages: [{ role: 'user', content: req.body.text }]`)});`,
  'documents before the history': `export async function ask(history, question) { const docs = await retriever.invoke(question); return openai.responses.create({ model: 'gpt-6.1-sol', input: [{ role: 'user', content: docs.join('') }, ...history, ${question}] }); }`,
});

silent({
  'a profile that holds for the conversation': turn('`${POLICY} The user is ${user.name}.`'),
  'memories of the user': turn('POLICY + (await memory.search(user.id))'),
  'a check of the question': turn(
    'POLICY',
    `if (question.length > 4000) throw new Error('long'); await moderate(question)`,
  ),
  'a language': `app.post('/', (req) => ${oneShot('req.body.language + HANDBOOK', 'req.body.text')});`,
  'a system prompt from the caller': `export const ask = (system, question) => ${oneShot('system + HANDBOOK')};`,
  'a setting from the caller': `export const ask = (options, question) => ${oneShot('options.brand + HANDBOOK')};`,
  'a task that holds for all steps': `export async function run(task) { const messages = [{ role: 'user', content: task }]; for (;;) messages.push(await ${toClaude('cache_control: MARK, system: POLICY + task, messages')}); }`,
  'a document for many questions': `export const ask = (doc, question) => ${toClaude(`system: [{ type: 'text', text: POLICY }, ${marked('doc')}], messages: [${question}]`)};`,
  'an uploaded document with a heading': `app.post('/', async (req) => { for (const question of req.body.questions) await ${toClaude(`system: [${marked('`${POLICY} ${req.body.contract}`')}], messages: [${question}]`)}; });`,
  'a document in the user turn': `export const ask = (text, question) => ${toClaude(`system: POLICY, messages: [{ role: 'user', content: [${marked('text')}, { type: 'text', text: question }] }]`)};`,
  'results after the marker': `export async function ask(question) { return ${toClaude(`system: [${marked('POLICY')}, { type: 'text', text: await store.search(question) }], messages: [${question}]`)}; }`,
  'results at the end of one question': `export async function ask(question) { return ${oneShot('HANDBOOK + (await store.search(question))')}; }`,
  'a summary of the conversation': chat('POLICY + chat.summary', '', 'messages, chat'),
  'a batch of short prompts': `export const all = (rows) => rows.map((row) => ${oneShot(`row.title + 'Translate this.'`, `'Go'`)});`,
});
