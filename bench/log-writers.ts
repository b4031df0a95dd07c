import { stringify } from 'yaml';
import { seeded } from './harness.js';

/** One call of a conversation, in no format yet. */
export interface ModelCall {
  id: string;
  session: string;
  time: number;
  system: string;
  turns: { role: string; content: string }[];
  tokens: { plain: number; read: number; written: number; output: number };
}

const WORDS = 'order refund parcel invoice check the a before after customer policy reply label café date never'.split(
  ' ',
);
const CLAUDE = 'claude-opus-5-5';
const GPT = 'gpt-5';
const MESSAGES_URL = 'https://api.anthropic.com/v1/messages';
const TURNS = 12;

/** Interleaved conversations on one system prompt, five seconds apart. */
export function modelCalls(count: number, { conversations = 8, words = 1500 } = {}): ModelCall[] {
  const random = seeded(count);
  const prose = (length: number): string =>
    Array.from({ length }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
  const system = prose(words);
  const histories = new Map<string, ModelCall['turns']>();
  return Array.from({ length: count }, (_, index) => {
    const session = `session-${index % conversations}-${Math.floor(index / conversations / TURNS)}`;
    const earlier = histories.get(session) ?? [];
    const turns = [...earlier, { role: 'user', content: prose(words / 20) }];
    histories.set(session, [...turns, { role: 'assistant', content: prose(words / 20) }]);
    const total = words + (turns.length * words) / 20;
    const read = earlier.length === 0 ? 0 : total - words / 10;
    const tokens = { plain: 3, read, written: total - read, output: words / 20 };
    return { id: `call-${index}`, session, time: Date.UTC(2026, 11, 1, 9) + index * 5000, system, turns, tokens };
  });
}

const iso = ({ time }: ModelCall): string => new Date(time).toISOString();
const total = ({ tokens }: ModelCall): number => tokens.plain + tokens.read + tokens.written;
const lines = (records: unknown[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const pretty = (document: unknown): string => `${JSON.stringify(document, null, 2)}\n`;
const chatMessages = ({ system, turns }: ModelCall): unknown[] => [{ role: 'system', content: system }, ...turns];

const claudeRequest = ({ system, turns }: ModelCall): object => ({
  model: CLAUDE,
  max_tokens: 1024,
  cache_control: { type: 'ephemeral' },
  system,
  messages: turns,
});

const claudeResponse = ({ id, tokens }: ModelCall): object => ({
  id,
  model: CLAUDE,
  usage: {
    input_tokens: tokens.plain,
    cache_read_input_tokens: tokens.read,
    cache_creation_input_tokens: tokens.written,
    output_tokens: tokens.output,
  },
});

const chatResponse = (call: ModelCall): object => ({
  model: GPT,
  created: call.time / 1000,
  usage: {
    prompt_tokens: total(call),
    prompt_tokens_details: { cached_tokens: call.tokens.read },
    completion_tokens: call.tokens.output,
  },
});

const exchange = (call: ModelCall): object => ({
  time: iso(call),
  url: MESSAGES_URL,
  request: claudeRequest(call),
  response: claudeResponse(call),
});

const harEntry = (call: ModelCall): object => ({
  startedDateTime: iso(call),
  request: { method: 'POST', url: MESSAGES_URL, postData: { text: JSON.stringify(claudeRequest(call)) } },
  response: { status: 200, content: { text: JSON.stringify(claudeResponse(call)) } },
});

const interaction = (call: ModelCall): object => ({
  request: { method: 'POST', uri: MESSAGES_URL, body: JSON.stringify(claudeRequest(call)) },
  response: {
    status: { code: 200 },
    headers: { Date: [new Date(call.time).toUTCString()] },
    body: { string: JSON.stringify(claudeResponse(call)) },
  },
});

const invocation = (call: ModelCall): object => ({
  schemaType: 'ModelInvocationLog',
  timestamp: iso(call),
  region: 'us-east-1',
  requestId: call.id,
  operation: 'InvokeModel',
  modelId: `global.anthropic.${CLAUDE}`,
  input: {
    inputBodyJson: {
      anthropic_version: 'bedrock-2023-05-31',
      system: call.system,
      messages: call.turns.map(({ role, content }, index) => ({
        role,
        content: [
          {
            type: 'text',
            text: content,
            ...(index === call.turns.length - 1 && { cache_control: { type: 'ephemeral' } }),
          },
        ],
      })),
    },
  },
  output: { outputBodyJson: claudeResponse(call) },
});

const generation = (call: ModelCall): object => ({
  id: call.id,
  traceId: call.session,
  type: 'GENERATION',
  startTime: iso(call),
  model: GPT,
  input: chatMessages(call),
  usageDetails: {
    input: total(call) - call.tokens.read,
    input_cached_tokens: call.tokens.read,
    output: call.tokens.output,
  },
});

function spanBatch(call: ModelCall): object {
  const messages = call.turns.map(({ role, content }) => ({ role, parts: [{ type: 'text', content }] }));
  const attributes = Object.entries({
    'gen_ai.operation.name': { stringValue: 'chat' },
    'gen_ai.request.model': { stringValue: GPT },
    'gen_ai.system_instructions': { stringValue: JSON.stringify([{ type: 'text', content: call.system }]) },
    'gen_ai.input.messages': { stringValue: JSON.stringify(messages) },
    'gen_ai.usage.input_tokens': { intValue: String(total(call)) },
    'gen_ai.usage.cache_read.input_tokens': { intValue: String(call.tokens.read) },
    'gen_ai.usage.output_tokens': { intValue: String(call.tokens.output) },
  }).map(([key, value]) => ({ key, value }));
  const span = {
    traceId: call.session,
    spanId: call.id,
    name: 'chat',
    startTimeUnixNano: `${call.time}000000`,
    attributes,
  };
  return { resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] };
}

function transcriptLines(call: ModelCall): object[] {
  const line = { parentUuid: null, sessionId: call.session, timestamp: iso(call) };
  return [
    { ...line, type: 'user', message: call.turns.at(-1) },
    { ...line, type: 'assistant', message: claudeResponse(call) },
  ];
}

function rolloutLines(calls: ModelCall[]): object[] {
  let sum = 0;
  return calls.flatMap((call) => {
    const last = {
      input_tokens: total(call),
      cached_input_tokens: call.tokens.read,
      output_tokens: call.tokens.output,
    };
    const info = { total_token_usage: { input_tokens: (sum += total(call)) }, last_token_usage: last };
    return Object.entries({
      session_meta: { id: call.session },
      turn_context: { model: GPT },
      event_msg: { type: 'token_count', info },
    }).map(([type, payload]) => ({ timestamp: iso(call), type, payload }));
  });
}

/** For each format, the files that log these calls. */
export const LOG_WRITERS: Record<string, (calls: ModelCall[]) => Record<string, string>> = {
  native: (calls) => ({ 'requests.jsonl': lines(calls.map(exchange)) }),
  array: (calls) => ({ 'requests.json': pretty(calls.map(exchange)) }),
  har: (calls) => ({ 'traffic.har': pretty({ log: { version: '1.2', entries: calls.map(harEntry) } }) }),
  vcr: (calls) => ({ 'cassette.yaml': stringify({ interactions: calls.map(interaction), version: 1 }) }),
  'openai-batch': (calls) => ({
    'input.jsonl': lines(
      calls.map((call) => ({
        custom_id: call.id,
        method: 'POST',
        url: '/v1/chat/completions',
        body: { model: GPT, messages: chatMessages(call) },
      })),
    ),
    'output.jsonl': lines(
      calls
        .toReversed()
        .map((call) => ({ custom_id: call.id, response: { status_code: 200, body: chatResponse(call) } })),
    ),
  }),
  'anthropic-batch': (calls) => ({
    'requests.json': pretty({ requests: calls.map((call) => ({ custom_id: call.id, params: claudeRequest(call) })) }),
    'results.jsonl': lines(
      calls.map((call) => ({ custom_id: call.id, result: { type: 'succeeded', message: claudeResponse(call) } })),
    ),
  }),
  bedrock: (calls) => ({ 'invocations.jsonl': lines(calls.map(invocation)) }),
  litellm: (calls) => ({
    'payloads.jsonl': lines(
      calls.map((call) => ({
        id: call.id,
        call_type: 'acompletion',
        startTime: call.time / 1000,
        model: GPT,
        messages: chatMessages(call),
        response: chatResponse(call),
      })),
    ),
  }),
  helicone: (calls) => ({
    'export.jsonl': lines(
      calls.toReversed().map((call) => ({
        request_id: call.id,
        request_created_at: iso(call),
        request_body: claudeRequest(call),
        response_body: claudeResponse(call),
      })),
    ),
  }),
  langfuse: (calls) => ({ 'observations.json': pretty({ data: calls.map(generation).reverse(), meta: { page: 1 } }) }),
  opentelemetry: (calls) => ({ 'spans.jsonl': lines(calls.map(spanBatch)) }),
  'claude-code': (calls) => ({ 'transcript.jsonl': lines(calls.flatMap(transcriptLines)) }),
  codex: (calls) => ({ 'rollout.jsonl': lines(rolloutLines(calls)) }),
};
