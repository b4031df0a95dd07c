import { chat, each, inSystem, marked, reports, silent, toClaude } from './support.js';

const CLIENTS = `import { globby } from 'globby'; import { globSync } from 'glob'; import fg from 'fast-glob'; import _ from 'lodash'; import fs from 'node:fs'; import { DynamoDBDocumentClient, ScanCommand, GetCommand } from '@aws-sdk/lib-dynamodb'; import stable from 'json-stable-stringify'; const ddb = DynamoDBDocumentClient.from(base);`;
const joined = (list: string) => inSystem(`(${list}).map((row) => row.text).join('')`, CLIENTS);
const withTools = (before: string, tools = 'tools') =>
  `export async function ask(servers, messages, question) { ${before}; return openai.chat.completions.create({ model: 'gpt-5', tools: ${tools}, messages: [...messages, { role: 'user', content: question }] }); }`;
const RACE = 'await Promise.all(servers.map(async (server) => { for (const tool of await server.list()) ADD; }))';

reports(
  'stable-order',
  each(
    [
      `await globby('*.md')`,
      `globSync('*.md')`,
      `fg.sync('*.md').filter(Boolean)`,
      `_.shuffle(all)`,
      `_.sampleSize(all, 3)`,
      `[...all].sort(() => Math.random() - 0.5).slice(0, 3)`,
      `await redis.smembers('rules')`,
      `await prisma.rule.findMany({ where: { live: true } })`,
      `await db.select().from(rules).where(live)`,
      `await knex('rules').select('text')`,
      `(await supabase.from('rules').select('*').eq('live', true)).data`,
      'await sql`select text from rules`',
      `db.prepare('SELECT text FROM rules').all()`,
      `await db.collection('rules').find({}).toArray()`,
      `(await ddb.send(new ScanCommand({}))).Items`,
      `Object.values(await redis.hgetall('rules'))`,
    ],
    joined,
  ),
);

reports('stable-order', {
  mysql: inSystem('rows.join()', '', `const [rows] = await db.execute('SELECT a FROM b')`),
  'pushes as files arrive': inSystem(
    `parts.join('')`,
    '',
    'const parts = []; await Promise.all(FILES.map(async (file) => { parts.push(await read(file)); }))',
  ),
  'pushes in then': inSystem(
    `parts.join('')`,
    '',
    `const parts = []; await Promise.all(['a', 'b'].map((file) => read(file).then((text) => parts.push(text))))`,
  ),
  'pushes from a written list': inSystem(
    `parts.join('')`,
    '',
    `const parts = []; await Promise.all([rules().then((text) => parts.push(text)), facts().then((text) => parts.push(text))])`,
  ),
  'text that grows as files arrive': inSystem(
    'text',
    '',
    `let text = ''; await Promise.all(FILES.map(async (file) => { const body = await read(file); text += body; }))`,
  ),
  'a shuffle by hand': inSystem(
    `mix(['a', 'b', 'c']).join('')`,
    'function mix(list) { const copy = [...list]; for (let i = copy.length - 1; i > 0; i--) { const j = Math.floor(Math.random() * (i + 1)); [copy[i], copy[j]] = [copy[j], copy[i]]; } return copy; }',
  ),
  'shuffled example turns': `import { shuffle } from 'lodash'; export const ask = (examples, q) => ${toClaude(`system: POLICY, messages: [...shuffle(examples).flatMap((e) => [{ role: 'user', content: e.q }, { role: 'assistant', content: e.a }]), { role: 'user', content: [${marked(`'Next:'`)}, { type: 'text', text: q }] }]`)};`,
});

silent(
  each(
    [
      `(await globby('*.md')).toSorted()`,
      `_.sortBy(fg.sync('*.md'))`,
      `[...new Set(fg.sync('*.md'))].sort()`,
      `await prisma.rule.findMany({ orderBy: { id: 'asc' } })`,
      `await db.select().from(rules).orderBy(rules.id)`,
      `await knex('rules').orderBy('id').select('text')`,
      `(await supabase.from('rules').select('*').order('id')).data`,
      `await db.collection('rules').find({}).sort({ id: 1 }).toArray()`,
      `(await pool.query('SELECT text FROM rules ' + order)).rows`,
      `await fs.promises.readdir('.')`,
      `[...new Map([['a', 1]]).values()]`,
      `Object.keys({ b: 1, a: 2 })`,
      `await Promise.all(FILES.map(async (file) => read(file)))`,
    ],
    joined,
  ),
);

silent({
  'one row': inSystem(
    'rows[0].name',
    '',
    `const { rows } = await pool.query('SELECT name FROM shops WHERE slug = $1', [slug])`,
  ),
  'a count of rows': inSystem('rows.length', '', `const { rows } = await pool.query('SELECT name FROM shops')`),
  'slots by index': inSystem(
    `parts.join('')`,
    '',
    'const parts = []; await Promise.all(FILES.map(async (file, i) => { parts[i] = await read(file); }))',
  ),
  'one after another': inSystem(
    `parts.join('')`,
    '',
    'const parts = []; for (const file of FILES) parts.push(await read(file))',
  ),
  'a sort in a helper': inSystem(
    `sorted(fg.sync('*')).join('')`,
    `${CLIENTS} const sorted = (list) => list.slice().sort();`,
  ),
  'lookups in a map that was filled in any order': inSystem(
    `FILES.map((file) => texts.get(file)).join('')`,
    '',
    'const texts = new Map(); await Promise.all(FILES.map(async (file) => texts.set(file, await read(file))))',
  ),
  'keys that were set beforehand': inSystem(
    'JSON.stringify(data)',
    '',
    'const data = { a: null, b: null }; await Promise.all(Object.keys(data).map(async (key) => { data[key] = await read(key); }))',
  ),
  'a field of a hash': inSystem(`(await redis.hgetall('shop')).name`),
  'literal keys': inSystem(`JSON.stringify({ b: 1, a: settings.a })`),
  'a stable stringify': inSystem(`stable(await redis.hgetall('shop'))`, CLIENTS),
  'a list of keys': inSystem(
    'JSON.stringify(shop, Object.keys(shop).sort())',
    '',
    `const shop = await redis.hgetall('shop')`,
  ),
  'sorted entries': inSystem(
    'JSON.stringify(Object.fromEntries(Object.entries(shop).sort()))',
    '',
    `const shop = await redis.hgetall('shop')`,
  ),
  'sorted keys': inSystem(
    'JSON.stringify(Object.keys(shop).sort().reduce((all, key) => ({ ...all, [key]: shop[key] }), {}))',
    '',
    `const shop = await redis.hgetall('shop')`,
  ),
  'unknown data': chat('POLICY + JSON.stringify(shop)', '', 'messages, shop'),
});

reports('stable-json', {
  'a spread hash': inSystem(`JSON.stringify({ name: 'shop', ...(await redis.hGetAll('shop')) }, null, 2)`),
  'an item in an object': inSystem(
    'JSON.stringify({ shop: result.Item })',
    CLIENTS,
    'const result = await ddb.send(new GetCommand({}))',
  ),
  'a map that was filled in any order': inSystem(
    'JSON.stringify(Object.fromEntries(texts))',
    '',
    'const texts = new Map(); await Promise.all(FILES.map(async (file) => texts.set(file, await read(file))))',
  ),
  'Object.assign as answers arrive': inSystem(
    'JSON.stringify(all)',
    '',
    'const all = {}; await Promise.all(FILES.map(async (file) => { Object.assign(all, await read(file)); }))',
  ),
  Firestore: inSystem(`JSON.stringify((await firestore.collection('shops').doc('a').get()).data())`),
});
reports(
  'stable-json',
  { 'unknown data': chat('POLICY + JSON.stringify(shop)', '', 'messages, shop') },
  { strict: true },
);

reports('stable-tools', {
  'an object filled as servers answer': `import { streamText } from 'ai'; export async function ask(servers, messages) { const tools = {}; ${RACE.replace('ADD', 'tools[tool.name] = tool')}; return streamText({ model: 'openai/gpt-5', tools, messages }); }`,
  'a map filled as servers answer': withTools(
    `const tools = new Map(); ${RACE.replace('ADD', 'tools.set(tool.name, tool)')}`,
    '[...tools.values()]',
  ),
  'a registry that is filled on connecting': `export class Hub { tools = []; async connect(servers) { ${RACE.replace('ADD', 'this.tools.push(tool)')}; } ask(messages) { return openai.chat.completions.create({ model: 'gpt-5', tools: this.tools, messages }); } }`,
  'files from a glob': `import fg from 'fast-glob'; ${withTools(`const tools = await Promise.all((await fg('tools/*.js')).map((file) => load(file)))`)}`,
  'a filter by the question': withTools('', 'ALL.filter((tool) => question.includes(tool.topic))'),
  'a filter of known tools': withTools(
    `const ALL = [{ name: 'a', words: /x/ }, { name: 'b', words: /y/ }]`,
    'ALL.filter((tool) => tool.words.test(question))',
  ),
  'a push by the question': withTools(
    `const tools = [search]; if (question.toLowerCase().includes('refund')) tools.push(refund)`,
  ),
  'a ranking by the question': withTools('const tools = await index.search(question, 5)'),
  'a spread on the last step': `export async function run(input) { let step = 0; while (true) { const reply = await openai.responses.create({ model: 'gpt-5', input, ...(step < 9 && { tools: TOOLS }) }); input.push(reply); step += 1; } }`,
  'a tool that is unlocked': `export async function run(messages) { const tools = [search]; for (;;) { const reply = await ${toClaude('cache_control: MARK, tools, messages')}; messages.push(reply); if (reply.found) tools.push(book); } }`,
  'the results of earlier steps': `import { streamText } from 'ai'; export const ask = (prompt) => streamText({ model: 'openai/gpt-5', prompt, tools: TOOLS, prepareStep({ steps }) { if (steps.some((step) => step.toolCalls.length > 0)) return { activeTools: [] }; } });`,
  'any earlier step': `import { streamText } from 'ai'; export const ask = (prompt) => streamText({ model: 'openai/gpt-5', prompt, tools: TOOLS, prepareStep: ({ steps }) => ({ activeTools: steps.length === 0 ? ['plan'] : ['act'] }) });`,
});

silent({
  'a role': `export const ask = (user, messages) => openai.chat.completions.create({ model: 'gpt-5', tools: user.role === 'admin' ? ALL : FEW, messages });`,
  'one question': `export const ask = (question) => openai.responses.create({ model: 'gpt-5', tools: question.includes('x') ? ALL : FEW, input: question });`,
  'fixed active tools': `import { streamText } from 'ai'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages, tools: TOOLS, prepareStep: ({ stepNumber }) => ({ activeTools: ['a'], temperature: stepNumber / 9 }) });`,
  'the only tool, forced': `import { streamText } from 'ai'; export const ask = (messages) => streamText({ model: 'openai/gpt-5', messages, tools: { a }, prepareStep: ({ stepNumber }) => (stepNumber === 0 ? { activeTools: ['a'] } : undefined) });`,
  'one server': withTools('const { tools } = await servers[0].listTools()'),
});
reports(
  'stable-tools',
  { 'one server': withTools('const { tools } = await servers[0].listTools()') },
  { strict: true },
);
