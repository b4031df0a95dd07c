import { describe, expect, it } from 'vitest';
import { body, lines, readRecords, readText, START, usage } from './support.js';

const parameters = { type: 'object' };
const tools = [{ type: 'function', function: { name: 'find', description: 'Finds', parameters } }];
const call = { id: 'c1', type: 'function', function: { name: 'find', arguments: '{"q":1}' } };
const messages = [
  { role: 'user', content: 'Hello' },
  { role: 'assistant', tool_calls: [call] },
  { role: 'tool', tool_call_id: 'c1', content: 'Found' },
];
const request = { model: 'gpt-5', messages, tools };

const span = (attributes, rest = {}) => ({
  name: 'chat',
  traceId: 't',
  startTimeUnixNano: `${START}000000`,
  attributes: Object.entries(attributes).map(([key, value]) => ({
    key,
    value:
      typeof value === 'number'
        ? { intValue: value }
        : { stringValue: typeof value === 'string' ? value : JSON.stringify(value) },
  })),
  ...rest,
});

describe('OpenTelemetry', () => {
  it('reads the GenAI conventions', async () => {
    const { entries } = await readRecords(
      span({
        'gen_ai.request.model': 'gpt-5',
        'gen_ai.system_instructions': [{ type: 'text', content: 'Be brief' }],
        'gen_ai.tool.definitions': [{ type: 'function', ...tools[0].function }],
        'gen_ai.input.messages': [
          { role: 'assistant', parts: [{ type: 'tool_call', id: 'c1', name: 'find', arguments: { q: 1 } }] },
          { role: 'user', parts: [{ type: 'tool_call_response', id: 'c1', response: 'Found' }] },
        ],
      }),
    );
    const system = { role: 'system', content: [{ type: 'text', text: 'Be brief' }] };
    expect(entries).toMatchObject([{ time: START, reconstructed: true }]);
    expect(entries[0].request).toEqual({
      ...request,
      messages: [system, { ...messages[1], content: null }, messages[2]],
    });
  });

  it('reads OpenLLMetry, with its indexes in numeric order', async () => {
    const { entries } = await readRecords(
      span({
        'gen_ai.request.model': 'gpt-5',
        'gen_ai.prompt.10.role': 'tool',
        'gen_ai.prompt.10.content': 'Found',
        'gen_ai.prompt.10.tool_call_id': 'c1',
        'gen_ai.prompt.0.role': 'user',
        'gen_ai.prompt.0.content': 'Hello',
        'gen_ai.prompt.2.role': 'assistant',
        'gen_ai.prompt.2.tool_calls.0.id': 'c1',
        'gen_ai.prompt.2.tool_calls.0.name': 'find',
        'gen_ai.prompt.2.tool_calls.0.arguments': '{"q":1}',
        'llm.request.functions.0.name': 'find',
        'llm.request.functions.0.description': 'Finds',
        'llm.request.functions.0.parameters': parameters,
      }),
    );
    expect(entries[0].request).toEqual(request);
  });

  it('reads OpenInference, from the body or from the messages', async () => {
    const counts = { 'llm.token_count.prompt': 2000, 'llm.token_count.prompt_details.cache_read': 1024 };
    const { entries } = await readRecords(
      span({ 'input.value': { ...request, extra_body: { key: 'SECRET' } }, ...counts }),
      span({
        'input.value': { messages: [[{ lc: 1 }]] },
        'llm.model_name': 'gpt-5',
        'llm.input_messages.0.message.role': 'user',
        'llm.input_messages.0.message.content': 'Hello',
        'llm.tools.0.tool.json_schema': tools[0],
      }),
      span({ 'openinference.span.kind': 'CHAIN', 'input.value': request }),
    );
    expect(entries.map((entry) => entry.request)).toEqual([request, { ...body(), tools }]);
    expect(entries[0].usage).toEqual(usage(2000, 1024, 0, 0));
  });

  it.each([[[0, 1, 2]], [[2, 1, 0]], [[2, 0, 1]]])('keeps the innermost span, in the order %j', async (order) => {
    const spans = [
      span({ 'gen_ai.usage.input_tokens': 1 }, { spanId: 'outer' }),
      span({}, { spanId: 'between', parentSpanId: 'outer' }),
      span({ 'gen_ai.usage.input_tokens': 2 }, { spanId: 'inner', parentSpanId: 'between' }),
    ];
    const batches = order.map((index) => ({ resourceSpans: [{ scopeSpans: [{ spans: [spans[index]] }] }] }));
    const { entries, skipped } = await readRecords(...batches, ...batches);
    expect([entries.map(({ usage }) => usage.total), skipped]).toEqual([[2], []]);
  });

  it('keeps only the usage of truncated content, and drops failures and embeddings', async () => {
    const counted = { 'gen_ai.usage.input_tokens': 9 };
    const { entries } = await readRecords(
      span({ ...counted, 'gen_ai.input.messages': '[{"role":"user","par' }),
      span({ ...counted, 'gen_ai.prompt.0.content': 'Hello' }, { droppedAttributesCount: 4 }),
      span(counted, { status: { code: 2 } }),
      span({ ...counted, 'gen_ai.operation.name': 'embeddings' }),
    );
    expect(entries.map(({ request, usage }) => [request, usage.total])).toEqual([
      [undefined, 9],
      [undefined, 9],
    ]);
  });

  it("reads a console exporter's spans", async () => {
    const printed = {
      name: 'chat',
      context: {},
      start_time: '2026-12-01T00:00:00Z',
      attributes: { 'gen_ai.usage.input_tokens': 9 },
      events: [],
    };
    const { entries } = await readText(`${JSON.stringify(printed, null, 4)}\n`.repeat(2));
    expect(entries).toMatchObject([{ line: 1, time: START }, { line: 10 }]);
  });
});

describe('Langfuse', () => {
  const generation = (rest) => ({ traceId: 't', type: 'GENERATION', model: 'gpt-5', ...rest });

  it("moves LangChain's tool definitions out of the messages", async () => {
    const input = JSON.stringify([
      messages[0],
      { role: 'assistant', additional_kwargs: { tool_calls: [call] } },
      messages[2],
      { role: 'tool', content: tools[0] },
    ]);
    const observations = [{ traceId: 't', type: 'SPAN', input }, generation({ input })];
    const { entries } = await readText({ trace: { id: 't', observations }, observations });
    expect(entries.map((entry) => entry.request)).toEqual([request]);
  });

  it.each([
    [{ input: 3000, input_cache_read: 2000, output: 10, total: 3010 }, usage(3000, 2000, 0, 10)],
    [
      { input: 3000, input_cached_tokens: 2000, output: 10, output_reasoning: 5, total: 5015 },
      usage(5000, 2000, 0, 15),
    ],
    [
      { input: 4, cache_read_input_tokens: 90, cache_creation_input_tokens: 6, output: 1, total: 5 },
      usage(100, 90, 6, 1),
    ],
    [{ input: 4, 'prompt_details.cache_read': 90, input_cache_creation_1h: 6 }, usage(100, 90, 6, 0, 6)],
    [{ input: 0, output: 0 }, undefined],
  ])('reads the usage %j', async (usageDetails, expected) => {
    const { entries } = await readRecords(generation({ input: 'Hello', usageDetails }));
    expect(entries).toMatchObject([{ request: body(), usage: expected }]);
  });
});

describe('LiteLLM and Helicone', () => {
  const counts = {
    prompt_tokens: 3000,
    completion_tokens: 5,
    cache_read_input_tokens: 2000,
    cache_creation_input_tokens: 900,
  };
  const payload = {
    call_type: 'acompletion',
    startTime: START / 1000,
    model: 'gpt-5',
    messages,
    response: { usage: counts },
  };

  it('adds the tools, and leaves the keys', async () => {
    const { entries } = await readRecords({ ...payload, model_parameters: { tools, aws_secret_access_key: 'SECRET' } });
    expect(entries[0].request).toEqual(request);
    expect(entries[0].usage).toEqual(usage(3000, 2000, 900, 5));
  });

  it('drops what never reached a model, and the placeholders of withheld prompts', async () => {
    const { entries } = await readRecords(
      { ...payload, cache_hit: true },
      { ...payload, status: 'failure' },
      { ...payload, call_type: 'aembedding' },
      { ...payload, messages: [{ role: 'user', content: 'redacted-by-litellm' }] },
    );
    expect([lines(entries), entries[0].request]).toEqual([[4], undefined]);
  });

  it('reads spend rows, with and without stored prompts', async () => {
    const row = {
      spend: 0.1,
      startTime: '2026-12-01 00:00:00',
      model: 'gpt-5',
      messages: '{}',
      metadata: JSON.stringify({ usage_object: counts }),
    };
    const data = ['{}', JSON.stringify({ ...request, model: 'group' })].map((text) => ({
      ...row,
      proxy_server_request: text,
    }));
    const { entries } = await readText({ data, total: 2 });
    expect(entries).toMatchObject([
      { time: START, model: 'gpt-5', request: undefined, usage: usage(3000, 2000, 900, 5) },
      { request },
    ]);
  });

  it("reads Helicone's rows without bodies", async () => {
    const row = {
      request_created_at: '2026-12-01 00:00:00',
      model: 'gpt-5',
      prompt_tokens: '10',
      prompt_cache_read_tokens: 90,
    };
    const { entries } = await readRecords(row, { ...row, response_status: 500 });
    expect(entries).toMatchObject([{ time: START, model: 'gpt-5', usage: usage(100, 90, 0, 0) }]);
  });
});
