import { marked, reports, silent, toClaude } from './support.js';

const CLAUDE = toClaude('cache_control: MARK, system: POLICY, tools, messages');
const BEDROCK = `bedrock.send(new ConverseCommand({ modelId: 'us.anthropic.claude-sonnet-5-5', toolConfig: { tools }, system: [{ text: HANDBOOK }, { cachePoint: { type: 'default' } }], messages }))`;

const agent = (request: string, before: string, after = '') =>
  `export async function run(messages, options) { const tools = [search]; let last; for (let turn = 0; turn < 9; turn++) { ${before}; last = await ${request}; messages.push(last.message); ${after} } }`;

reports('stable-tools', {
  'added on a later step, with only the instructions marked': agent(BEDROCK, 'if (turn === 3) tools.push(finish)'),
  'added for the previous reply': agent(CLAUDE, `if (last?.content[0].name === 'load') tools.push(finish)`),
  'added for a block of the previous reply': agent(
    CLAUDE,
    `if (last && last.content.some((b) => b.name === 'load')) tools.push(finish)`,
  ),
  'added after the reply': agent(CLAUDE, '', `if (last.content[0].name === 'load') tools.push(finish)`),
  'added for a tool call': agent(CLAUDE, '', `for (const b of last.content) if (b.name === 'load') tools.push(finish)`),
});

const batch = (system: string) =>
  `export const label = (reviews) => claude.messages.batches.create({ requests: reviews.map((review) => ({ custom_id: review.id, params: { model: 'claude-sonnet-5-5', max_tokens: 9, system: [${system}], messages: [{ role: 'user', content: review.text }] } })) });`;

reports('no-request-data', {
  'an item of a batch ahead of marked text': batch(marked('`${review.product} ${HANDBOOK}`')),
});

silent({
  'the same tools on every step': agent(BEDROCK, ''),
  'a deferred tool that is added for a reply': agent(
    CLAUDE,
    `if (last?.content[0].name === 'load') tools.push({ name: 'a', defer_loading: true })`,
  ),
  'an item of a batch behind the marker': batch(`${marked('HANDBOOK')}, { type: 'text', text: review.product }`),
});
