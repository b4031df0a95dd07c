import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { LOG_WRITERS } from '../../../../../bench/log-writers.js';
import { ROOT } from '../../../../../test/support/cli.js';
import { body, jsonl, lines, readFolder, readPaths, readRecords, readText, seconds, START, usage } from './support.js';

const CHAT = 'https://api.openai.com/v1/chat/completions';
const time = '2026-12-01T00:00:00Z';
const chatUsage = { prompt_tokens: 2000, prompt_tokens_details: { cached_tokens: 1024 }, completion_tokens: 9 };
const answer = JSON.stringify({ model: 'gpt-5-2025-08-07', usage: chatUsage });
const USAGE = usage(2000, 1024, 0, 9);

describe.each(Object.keys(LOG_WRITERS))('the %s fixture', (format) => {
  it('gives its three calls in order', async () => {
    const { entries, skipped, notes } = await readPaths([`${ROOT}/fixtures/logs/${format}`]);
    expect({ skipped, notes }).toEqual({ skipped: [], notes: [] });
    const figures = entries.map(({ usage }) => [usage.total, usage.read, usage.output]);
    expect(figures).toEqual([
      [1263, 0, 60],
      [1383, 1260, 60],
      [1503, 1380, 60],
    ]);
    const times = format === 'anthropic-batch' ? [NaN, NaN, NaN] : [32400, 32405, 32410];
    expect(seconds({ entries })).toEqual(times);
    const transcript = format === 'claude-code' || format === 'codex';
    for (const entry of entries) {
      expect(entry.request === undefined).toBe(transcript);
      expect(entry.request?.model ?? entry.model).toMatch(/claude-opus-5-5|gpt-5/);
      expect(entry.batch ?? false).toBe(format.endsWith('batch'));
      expect(entry.reconstructed ?? false).toBe(['litellm', 'langfuse', 'opentelemetry'].includes(format));
    }
  });
});

describe('the native log', () => {
  it('takes exchanges, bare bodies, text prompts, quoted bodies and usage alone', async () => {
    const { entries, skipped } = await readRecords(
      { custom_id: 'a', url: CHAT, request: body(), response: { model: 'gpt-5-2025-08-07', usage: chatUsage } },
      body(),
      { request: 'A plain prompt' },
      { request: JSON.stringify(body()), response: `data: ${answer}\n\n` },
      { response: { model: 'gpt-5', usage: chatUsage } },
      { model: 'gpt-5', previous_response_id: 'r', usage: chatUsage },
    );
    expect(skipped).toEqual([]);
    expect(entries.map(({ request, model, usage }) => [request, model, usage])).toEqual([
      [body(), undefined, USAGE],
      [body(), undefined, undefined],
      ['A plain prompt', undefined, undefined],
      [body(), undefined, USAGE],
      [undefined, 'gpt-5', USAGE],
      [undefined, 'gpt-5', USAGE],
    ]);
  });

  it('keeps a retry, and drops failed, embedding and token-counting calls', async () => {
    const { entries, skipped } = await readRecords(
      { request: body() },
      { request: body() },
      { request: body(), response: { status: 429 } },
      { request: body(), response: { error: { type: 'overloaded_error' } } },
      ...['/v1/messages/count_tokens?beta=true', '/m:countTokens', '/v1/responses/input_tokens', '/v1/embeddings'].map(
        (url) => ({ url, request: body() }),
      ),
    );
    expect([lines(entries), skipped]).toEqual([[1, 2], []]);
  });

  it('passes on no key', async () => {
    const url = 'https://me:SECRET@example.com/v1/models/g:generateContent?key=SECRET#SECRET';
    const request = { ...body(), extra_headers: { 'x-api-key': 'SECRET' } };
    const { entries } = await readRecords({ url, headers: { authorization: 'SECRET' }, request });
    expect(entries[0].url).toBe('https://example.com/v1/models/g:generateContent');
    expect(JSON.stringify(entries)).not.toContain('SECRET');
  });

  it('reads times in any unit, and does not guess at 01/12/2026', async () => {
    const times = [time, '2026-12-01 00:00:00', '2026-12-01T01:00:00+01:00', START / 1000, START, `${START}000000`];
    const read = await readRecords(...[...times, '01/12/2026 00:00'].map((time) => ({ time, request: body() })));
    expect(seconds(read)).toEqual([0, 0, 0, 0, 0, 0, NaN]);
    expect(read.notes).toEqual([expect.stringContaining('ISO 8601')]);
  });
});

describe('HAR', () => {
  const entry = (content, request = {}, status = 200) => ({
    startedDateTime: time,
    request: { method: 'POST', url: CHAT, postData: { text: JSON.stringify(body()) }, ...request },
    response: { status, content },
  });
  const chunks = (bytes, spelling) =>
    JSON.stringify([bytes.subarray(0, 10), bytes.subarray(10)].map((chunk) => chunk.toString(spelling)));

  it.each([
    ['base64', { encoding: 'base64', text: btoa(answer) }],
    ['gzip chunks', { encoding: 'base64', text: chunks(gzipSync(answer), 'base64') }],
    ['brotli chunks', { encoding: 'base64', text: chunks(brotliCompressSync(answer), 'base64') }],
    ['hex chunks', { _isBinary: true, text: chunks(gzipSync(answer), 'hex') }],
  ])('reads a response in %s', async (_, content) => {
    const { entries } = await readText({ log: { entries: [entry(content)] } });
    expect(entries).toMatchObject([{ line: 4, time: START, url: CHAT, request: body(), usage: USAGE }]);
  });

  it('passes over other traffic in silence, and reports a broken call', async () => {
    const entries = [
      entry({}, { method: 'GET' }),
      entry({}, { url: 'https://example.com/metrics', postData: { text: '{broken' } }),
      entry({}, {}, 0),
      entry({}, {}, 500),
      entry({}, { url: 'https://example.com/gateway' }),
      entry({}, { postData: { text: '{"model":' } }),
    ];
    const read = await readText(`{"log":{"entries":[\n${entries.map((item) => JSON.stringify(item)).join(',\n')}]}}`);
    expect([lines(read.entries), lines(read.skipped)]).toEqual([[6], [7]]);
  });
});

describe('cassettes', () => {
  const text = JSON.stringify(body());
  const zipped = gzipSync(answer).toString('base64');
  const request = { method: 'POST', uri: CHAT, body: text };
  const one = (request, response) => stringify({ interactions: [{ request, response }] });

  it.each([
    ['!!binary gzip', one(request, { body: { string: 'X' } }).replace('string: X', `string: !!binary ${zipped}`)],
    ["Ruby's !binary", one(request, { body: { string: 'X' } }).replace('string: X', `string: !binary ${zipped}`)],
    ["Ruby's base64", one({ ...request, body: { base64_string: btoa(text) } }, { body: { base64_string: zipped } })],
    ["Go's", `---\nversion: 2\n${one({ method: 'POST', url: CHAT, body: text }, { code: 200, body: answer })}`],
    ['`content`', one(request, { status_code: 200, content: answer })],
    ['`parsed_body`', one({ method: 'POST', uri: CHAT, parsed_body: body() }, { parsed_body: JSON.parse(answer) })],
    ["LangChain's", gzipSync(stringify({ requests: [request], responses: [{ body: { string: answer } }] }))],
    ['JSON', { http_interactions: [{ request, response: { body: { string: answer } } }] }],
    ['CRLF', `\uFEFF${one(request, { content: answer }).replaceAll('\n', '\r\n')}`],
    ['an unindented quote', `${one(request, { content: answer })}      note: 'text\n\n'\n`],
    ['a foreign alias', `${one(request, { content: answer })}      headers: *id001\n`],
  ])('reads %s', async (_, content) => {
    const { entries, skipped } = await readText(content);
    expect(skipped).toEqual([]);
    expect(entries).toMatchObject([{ url: CHAT, request: body(), usage: USAGE }]);
  });

  it('loses only the interaction that is broken', async () => {
    const item = `- request:\n    uri: ${CHAT}\n    body: '${text}'\n`;
    const { entries, skipped } = await readText(`interactions:\n${item}${item.slice(0, -9)}\n${item}`);
    expect([lines(entries), lines(skipped)]).toEqual([[2, 8], [5]]);
  });
});

describe('batches', () => {
  const input = (id) => ({ custom_id: id, url: '/v1/chat/completions', body: body(id) });
  const output = (id, tokens, status = 200) => ({
    custom_id: id,
    response: { status_code: status, body: { model: 'gpt-5', usage: { prompt_tokens: tokens } } },
  });
  const pairs = ({ entries }) => entries.map(({ request, usage }) => [request?.messages[0].content, usage?.total]);

  it('joins by id, drops what failed and keeps what has no partner', async () => {
    const inputs = jsonl(input('a'), input('b'), input('c'));
    const outputs = jsonl(output('d', 4), output('b', 2, 400), output('a', 1));
    const expected = [
      ['a', 1],
      ['c', undefined],
      [undefined, 4],
    ];
    expect(pairs(await readFolder({ 'in.jsonl': inputs, 'out.jsonl': outputs }))).toEqual(expected);
    expect(pairs(await readText(inputs + outputs))).toEqual(expected);
  });

  it('pairs the ids that two batches share in the order of their files', async () => {
    const files = { '1-in.jsonl': jsonl(input('a')), '1-out.jsonl': jsonl(output('a', 1)) };
    const read = await readFolder({ ...files, '2-in.jsonl': jsonl(input('a')), '2-out.jsonl': jsonl(output('a', 2)) });
    expect(read.entries.map(({ file, usage }) => [file, usage.total])).toEqual([
      ['1-in.jsonl', 1],
      ['2-in.jsonl', 2],
    ]);
  });

  it("drops Anthropic's errored requests", async () => {
    const read = await readRecords({ custom_id: 'a', params: body() }, { custom_id: 'a', result: { type: 'errored' } });
    expect(read).toMatchObject({ entries: [], skipped: [] });
  });
});

describe('Bedrock', () => {
  const record = {
    schemaType: 'ModelInvocationLog',
    timestamp: time,
    region: 'eu-west-1',
    operation: 'ConverseStream',
    modelId: 'arn:aws:bedrock:eu-west-1:123456789012:inference-profile/eu.anthropic.claude-haiku-4-5-v1:0',
    input: { inputBodyJson: { messages: [] }, inputTokenCount: 5, cacheReadInputTokenCount: 5000 },
    output: { outputTokenCount: 7 },
  };
  const message = JSON.stringify(record);

  it.each([
    ['S3', gzipSync(jsonl(record))],
    ["CloudWatch's events", { events: [{ timestamp: 1, message }] }],
    ["CloudWatch's subscription", JSON.stringify({ owner: '1', logEvents: [{ message }] })],
    ["CloudWatch's export", `${time} ${message}\n`],
  ])('reads a record from %s', async (_, content) => {
    const url = 'https://bedrock-runtime.eu-west-1.amazonaws.com/model/eu.anthropic.claude-haiku-4-5-v1%3A0/converse';
    expect(await readText(content)).toMatchObject({ entries: [{ url, usage: usage(5005, 5000, 0, 7) }], skipped: [] });
  });

  it('reads streams and bodies kept in S3, and drops errors', async () => {
    const events = [
      { message: { usage: { input_tokens: 8 } } },
      { type: 'message_delta', usage: { output_tokens: 2 } },
    ];
    const { entries, notes } = await readRecords(
      { ...record, input: { inputBodyS3Path: 's3://bucket/key' }, output: { outputBodyJson: events } },
      { ...record, errorCode: 'ThrottlingException' },
    );
    expect(entries).toMatchObject([{ request: undefined, usage: usage(8, 0, 0, 2) }]);
    expect(notes).toEqual([expect.stringContaining('S3')]);
  });
});

describe('transcripts', () => {
  const reply = (id, output, rest = {}) => ({
    type: 'assistant',
    sessionId: 's',
    timestamp: time,
    message: { id, model: 'claude-opus-5-5', usage: { input_tokens: 1, output_tokens: output } },
    ...rest,
  });

  it("counts each of Claude Code's calls once, over blocks and resumed sessions", async () => {
    const { entries, skipped } = await readFolder({
      'a.jsonl': jsonl({ type: 'summary', leafUuid: 'x' }, { type: 'new-kind' }, reply('1', 2), reply('1', 90)),
      'b.jsonl': jsonl(
        reply('1', 2),
        reply('2', 5, { isSidechain: true, agentId: 'helper' }),
        reply('3', 0, { message: { model: '<synthetic>', usage: { input_tokens: 0 } } }),
      ),
    });
    expect(skipped).toEqual([]);
    expect(entries.map(({ thread, usage }) => [thread, usage.output])).toEqual([
      ['s', 90],
      ['s helper', 5],
    ]);
  });

  it("counts each of Codex's calls once, under the model of its turn", async () => {
    const line = (type, payload) => ({ timestamp: time, type, payload });
    const last_token_usage = { input_tokens: 100, cached_input_tokens: 64, cache_write_input_tokens: 30 };
    const count = (sum) =>
      line('event_msg', {
        type: 'token_count',
        info: sum && { total_token_usage: { input_tokens: sum }, last_token_usage },
      });
    const turn = (model) => line('turn_context', { model });
    const { entries } = await readRecords(
      line('session_meta', { id: 's' }),
      turn('a'),
      count(null),
      count(100),
      turn('b'),
      count(100),
      count(200),
    );
    expect(entries).toMatchObject([
      { line: 4, model: 'a', thread: 's', usage: usage(100, 64, 30, 0) },
      { line: 7, model: 'b' },
    ]);
  });
});
