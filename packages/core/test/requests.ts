// Builders for the requests that the tests compare.

const SUBJECTS = ['a refund', 'the invoice', 'each parcel', 'that booking', 'any voucher', 'the ledger', 'a transfer'];
const VERBS = ['Confirm', 'Archive', 'Review', 'Escalate', 'Record'];
const REASONS = ['before you answer', 'when the owner agrees', 'unless it is urgent', 'at the close of business'];

/** Distinct sentences, about twelve tokens each. Another `topic` shares no line. */
export function prose(lines: number, topic = 'alder') {
  const name = (index: number) => topic + index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
  return Array.from(
    { length: lines },
    (_, i) => `${VERBS[i % 5]} ${name(i)} and ${SUBJECTS[i % 7]} ${topic} ${REASONS[i % 4]}.`,
  ).join('\n');
}

export const RULEBOOK = prose(450);
export const MARK = { cache_control: { type: 'ephemeral' } };

export const tool = (name: string, description = `${name} does one thing.`) => ({
  name,
  description,
  input_schema: { type: 'object', properties: { query: { type: 'string' }, limit: { type: 'number' } } },
});
export const TOOLS = ['book', 'find', 'refund'].map((name) => tool(name));

/** `count` turns, of which the first and the last are the user's. */
export const turns = (count: number, topic = 'birch') =>
  Array.from({ length: count }, (_, index) =>
    prose(3, `${topic}${'abcdefghijklmnopqrstuvwxyz'[index % 26]}${'xyz'[Math.floor(index / 26)]}`),
  );

export interface Parts {
  system?: string;
  texts?: string[];
  tools?: ReturnType<typeof tool>[];
}

const DEFAULTS = { system: RULEBOOK, texts: turns(3), tools: TOOLS };
const roleAt = (index: number, assistant = 'assistant') => (index % 2 ? assistant : 'user');
const flat = ({ name, description, input_schema }) => ({ name, description, parameters: input_schema });

/** The same prompt in each wire format, with the markers that it needs. */
export const BUILDERS = {
  anthropic(parts: Parts = {}) {
    const { system, texts, tools } = { ...DEFAULTS, ...parts };
    const messages = texts.map((text, index) => ({
      role: roleAt(index),
      content: [{ type: 'text', text, ...(index === texts.length - 1 && MARK) }],
    }));
    return {
      model: 'claude-opus-5-5',
      max_tokens: 100,
      tools,
      system: [{ type: 'text', text: system, ...MARK }],
      messages,
    };
  },
  converse(parts: Parts = {}) {
    const { system, texts, tools } = { ...DEFAULTS, ...parts };
    const point = { cachePoint: { type: 'default' } };
    return {
      modelId: 'us.anthropic.claude-sonnet-4-6',
      toolConfig: {
        tools: tools.map(({ name, description, input_schema }) => ({
          toolSpec: { name, description, inputSchema: { json: input_schema } },
        })),
      },
      system: [{ text: system }, point],
      messages: texts.map((text, index) => ({
        role: roleAt(index),
        content: index === texts.length - 1 ? [{ text }, point] : [{ text }],
      })),
    };
  },
  'openai-chat'(parts: Parts = {}) {
    const { system, texts, tools } = { ...DEFAULTS, ...parts };
    const messages = [
      { role: 'system', content: system },
      ...texts.map((content, index) => ({ role: roleAt(index), content })),
    ];
    return { model: 'gpt-5.4', tools: tools.map((each) => ({ type: 'function', function: flat(each) })), messages };
  },
  'openai-responses'(parts: Parts = {}) {
    const { system, texts, tools } = { ...DEFAULTS, ...parts };
    const developer = {
      role: 'developer',
      content: [{ type: 'input_text', text: system, prompt_cache_breakpoint: { mode: 'explicit' } }],
    };
    const input = [developer, ...texts.map((content, index) => ({ role: roleAt(index), content }))];
    return { model: 'gpt-6.1-sol', tools: tools.map((each) => ({ type: 'function', ...flat(each) })), input };
  },
  gemini(parts: Parts = {}) {
    const { system, texts, tools } = { ...DEFAULTS, ...parts };
    return {
      model: 'gemini-3.8-flash',
      config: { systemInstruction: system, tools: [{ functionDeclarations: tools.map(flat) }] },
      contents: texts.map((text, index) => ({ role: roleAt(index, 'model'), parts: [{ text }] })),
    };
  },
  'gemini-interactions'(parts: Parts = {}) {
    const { system, texts, tools } = { ...DEFAULTS, ...parts };
    return {
      model: 'gemini-3.8-flash',
      system_instruction: system,
      tools: tools.map((each) => ({ type: 'function', ...flat(each) })),
      input: texts.map((text, index) => ({
        type: index % 2 ? 'model_output' : 'user_input',
        content: [{ type: 'text', text }],
      })),
    };
  },
};

export const { anthropic: claude, 'openai-chat': chat, 'openai-responses': responses } = BUILDERS;

export const errorsOf = ({ findings }) =>
  findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);

export const valueAt = (body: unknown, pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .reduce((value, key) => value[key.replaceAll('~1', '/').replaceAll('~0', '~')], body);
