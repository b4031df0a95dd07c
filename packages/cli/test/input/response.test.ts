import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readResponse } from '../../src/input/response.js';

const sse = (events, eol = '\n') =>
  events.map((event) => `event: x${eol}data: ${JSON.stringify(event)}${eol}${eol}`).join('');

function frames(events) {
  return Buffer.concat(
    events.map((event) => {
      const headers = Buffer.from('\x0b:event-type\x07\x00\x05chunk');
      const payload = Buffer.from(JSON.stringify(event));
      const prelude = Buffer.alloc(12);
      prelude.writeUInt32BE(16 + headers.length + payload.length, 0);
      prelude.writeUInt32BE(headers.length, 4);
      return Buffer.concat([prelude, headers, payload, Buffer.alloc(4)]);
    }),
  );
}

const opening = { input_tokens: 9, cache_read_input_tokens: 4000, cache_creation_input_tokens: 70, output_tokens: 1 };
const claude = [
  { type: 'message_start', message: { model: 'claude-opus-5-5', usage: opening } },
  { type: 'content_block_delta', delta: { type: 'text_delta', text: 'data: {"usage":{"input_tokens":1}}' } },
  { type: 'message_delta', usage: { input_tokens: 9, cache_read_input_tokens: null, output_tokens: 55 } },
  { type: 'message_stop' },
];
const claudeFacts = { model: 'claude-opus-5-5', usage: { ...opening, output_tokens: 55 } };

describe('readResponse', () => {
  it('reads a JSON response, as text or bytes', () => {
    const text = JSON.stringify({ model: 'gpt-5', usage: { prompt_tokens: 7 } }, null, 2);
    const facts = { model: 'gpt-5', usage: { prompt_tokens: 7 } };
    expect(readResponse(text)).toEqual(facts);
    expect(readResponse(Buffer.from(`\uFEFF${text}`))).toEqual(facts);
  });

  it.each([
    ['server-sent events', sse(claude)],
    ['events with CRLF', sse(claude, '\r\n')],
    ['events with no closing blank line', sse(claude.slice(0, 3)).trimEnd()],
    ['an array of events', JSON.stringify(claude)],
    ['JSON lines', claude.map((event) => JSON.stringify(event)).join('\n')],
    ['an InvokeModel stream', frames(claude.map((event) => ({ bytes: btoa(JSON.stringify(event)), p: 'abc' })))],
  ])("overwrites Claude's opening usage with its closing usage in %s", (_, body) => {
    expect(readResponse(body)).toEqual(claudeFacts);
  });

  it('reads the late chunk of Chat Completions, and the last choice on Kimi', () => {
    const usage = { prompt_tokens: 2048, prompt_tokens_details: { cached_tokens: 1024 } };
    const start = { model: 'm', choices: [{ delta: {} }], usage: null };
    expect(readResponse(`${sse([start, { choices: [], usage }])}data: [DONE]\n\n`)).toEqual({ model: 'm', usage });
    expect(readResponse(sse([start, { choices: [{ usage }] }]))).toEqual({ model: 'm', usage });
  });

  it('reads the completed response of Responses and Interactions', () => {
    const usage = { input_tokens: 12 };
    const events = (name) => [{ [name]: { model: 'm', usage: null } }, { [name]: { model: 'm', usage } }];
    expect(readResponse(sse(events('response')))).toEqual({ model: 'm', usage });
    expect(readResponse(sse(events('interaction')))).toEqual({ model: 'm', usage });
  });

  it("takes Gemini's last usage", () => {
    const usage = { promptTokenCount: 5000, cachedContentTokenCount: 4096 };
    const events = [{ usageMetadata: { promptTokenCount: 1 } }, { modelVersion: 'g', usageMetadata: usage }];
    expect(readResponse(sse(events, '\r\n'))).toEqual({ model: 'g', usage });
  });

  it('reads a Converse stream', () => {
    const usage = { inputTokens: 3, cacheReadInputTokens: 900 };
    expect(readResponse(frames([{ role: 'assistant' }, { usage, metrics: {} }]))).toEqual({ usage });
  });

  it('keeps what a cut-off stream has said', () => {
    const facts = { model: 'claude-opus-5-5', usage: opening };
    expect(readResponse(sse(claude.slice(0, 3)).slice(0, -20))).toEqual(facts);
    expect(readResponse(frames(claude.slice(0, 3)).subarray(0, -20))).toEqual(facts);
  });

  it('finds nothing in errors and noise, and never throws', () => {
    expect(readResponse('{"error":{"message":"overloaded"}}')).toEqual({});
    const noise = fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 1, minLength: 30 }), fc.json(), fc.string());
    fc.assert(
      fc.property(noise, (body) => readResponse(body).usage === undefined),
      { seed: 1 },
    );
  });
});
