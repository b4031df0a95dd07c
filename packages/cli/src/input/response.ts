import { isObject, parseIfJson, type JsonObject } from '@prefixlint/core';

/** What a response says about its request. `usage` is the provider's own object. */
export interface ResponseFacts {
  model?: string;
  usage?: unknown;
}

/** The members under which a stream event carries the response so far. */
const ENVELOPES = ['message', 'response', 'interaction', 'metadata', 'chunk', 'x_groq'];
const FRAME_PRELUDE_BYTES = 12;
const FRAME_CHECKSUM_BYTES = 4;

const decoder = new TextDecoder();

/** The payloads of an AWS event stream. A frame is its length, its headers' length, a checksum, headers, payload. */
function framePayloads(bytes: Uint8Array): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const payloads: string[] = [];
  for (let start = 0; start + FRAME_PRELUDE_BYTES <= bytes.length;) {
    const payload = start + FRAME_PRELUDE_BYTES + view.getUint32(start + 4);
    const end = start + view.getUint32(start);
    if (end > bytes.length || payload > end - FRAME_CHECKSUM_BYTES) break;
    payloads.push(decoder.decode(bytes.subarray(payload, end - FRAME_CHECKSUM_BYTES)));
    start = end;
  }
  return payloads;
}

/** The data of each server-sent event, or each line of a stream of bare JSON lines. */
function eventPayloads(text: string): string[] {
  const payloads: string[] = [];
  let data: string[] = [];
  for (const line of [...text.split(/\r\n?|\n/), '']) {
    if (line.startsWith('data:')) data.push(line.slice('data:'.length));
    else if (line.startsWith('{')) payloads.push(line);
    else if (line === '' && data.length > 0) {
      payloads.push(data.join('\n'));
      data = [];
    }
  }
  return payloads;
}

function absorb(facts: ResponseFacts, event: JsonObject): void {
  const model = event.model ?? event.modelVersion ?? event.model_version;
  if (typeof model === 'string' && model !== '') facts.model = model;

  // Kimi reports a stream's usage inside the last choice.
  const choice: unknown = Array.isArray(event.choices) ? event.choices[0] : undefined;
  const usage = event.usage ?? event.usageMetadata ?? event.usage_metadata ?? (isObject(choice) && choice.usage);
  if (!isObject(usage) || Object.keys(usage).length === 0) return;
  // Anthropic's closing event may leave out, or null, the figures that the opening one gave.
  const given = Object.entries(usage).filter(([, value]) => value !== null);
  const continues = event.type === 'message_delta' && isObject(facts.usage);
  facts.usage = continues ? { ...(facts.usage as JsonObject), ...Object.fromEntries(given) } : usage;
}

/** Reads a response that a log holds already parsed: one object, or a stream's events in an array. */
export function responseFacts(response: unknown): ResponseFacts {
  const facts: ResponseFacts = {};
  for (const event of Array.isArray(response) ? (response as unknown[]) : [response]) {
    if (!isObject(event)) continue;
    for (const part of [...ENVELOPES.map((name) => event[name]), event].filter(isObject)) {
      // Bedrock's InvokeModel stream wraps each of the model's own events in base64.
      const inner = typeof part.bytes === 'string' && parseIfJson(Buffer.from(part.bytes, 'base64').toString());
      if (isObject(inner) && isObject(inner.message)) absorb(facts, inner.message);
      absorb(facts, isObject(inner) ? inner : part);
    }
  }
  return facts;
}

/**
 * Finds the model and the final usage in a decompressed response of any API: JSON, an array of events, server-sent
 * events or an AWS event stream. Never throws: a body that is cut off gives what its whole events say.
 */
export function readResponse(body: Uint8Array | string): ResponseFacts {
  // A frame starts with its length, which is under 16 MB, and no text starts with a zero byte.
  if (typeof body !== 'string' && body[0] === 0) return responseFacts(framePayloads(body).map(parseIfJson));
  const text = (typeof body === 'string' ? body : decoder.decode(body)).trimStart();
  const whole = parseIfJson(text);
  if (whole !== undefined) return responseFacts(whole);
  const telling = eventPayloads(text).filter((payload) => /"(?:usage|model|bytes)/.test(payload));
  return responseFacts(telling.map(parseIfJson));
}
