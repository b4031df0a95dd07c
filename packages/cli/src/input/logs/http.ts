import { createRequire } from 'node:module';
import { dig, isList, isObject, recognise, type JsonObject } from '@prefixlint/core';
import { readResponse, responseFacts } from '../response.js';
import type { Call, FormatContext } from './format.js';
import { countOf, loggedUsage, textOf } from './values.js';

const BROKEN_BODY = /^\s*\{[^]*"(?:model|messages|contents)"/;
/** Calls whose bodies look like prompts, but which no prompt cache serves. */
const OTHER_CALL =
  /(?:[/:](?:count[-_]?tokens(?::rawPredict)?|input_tokens|estimate-token-count|tokenize|embeddings|moderations|rerank|cachedContents|audio\/speech))\/?(?:\?|$)/i;
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;

export const isOtherCall = (url: string | undefined): boolean => url !== undefined && OTHER_CALL.test(url);

/** A status of 0 or less is how recorders mark a request that got no answer. */
export function isFailure(status: unknown): boolean {
  const code = typeof status === 'number' ? status : countOf(status);
  return code !== undefined && (code < 200 || code >= 300);
}

export const hasPrompt = (body: unknown): body is JsonObject =>
  isObject(body) && (body.messages ?? body.contents ?? body.input) != null;

/** Headers cannot be trusted here: some recorders unpack a body and keep its Content-Encoding. */
function unpacked(bytes: Buffer): Buffer {
  if (bytes[0] === 0 || /^\s*(?:[[{]|data:|event:)/.test(bytes.toString('latin1', 0, 16))) return bytes;
  const zlib = createRequire(import.meta.url)('node:zlib') as typeof import('node:zlib');
  for (const unpack of [zlib.unzipSync, zlib.brotliDecompressSync]) {
    try {
      return unpack(bytes, { maxOutputLength: MAX_RESPONSE_BYTES });
    } catch {
      // It is packed in another way, or not at all.
    }
  }
  return bytes;
}

/** The model and usage in a response, be it raw bytes, text or already parsed. */
export function answerOf(response: unknown): Pick<Call, 'model' | 'usage'> {
  const body = Buffer.isBuffer(response) ? unpacked(response) : response;
  const { model, usage } = typeof body === 'string' || Buffer.isBuffer(body) ? readResponse(body) : responseFacts(body);
  return { model, usage: loggedUsage(usage) };
}

export interface HttpExchange {
  method: unknown;
  url: unknown;
  status: unknown;
  time: unknown;
  /** Bytes, text or a parsed value. */
  request: unknown;
  response: () => unknown;
}

/** Reads one exchange of a recording, which holds all of a program's traffic and not only its calls to models. */
export function readExchange(exchange: HttpExchange, context: FormatContext): Call | undefined {
  const url = textOf(exchange.url) ?? '';
  const method = textOf(exchange.method)?.toUpperCase() ?? 'POST';
  if (method !== 'POST' || isFailure(exchange.status) || isOtherCall(url)) return undefined;

  const raw = Buffer.isBuffer(exchange.request) ? unpacked(exchange.request).toString() : exchange.request;
  const request = context.unquote(raw);
  // Parsing it again throws the error that names the fault.
  if (typeof request === 'string' && BROKEN_BODY.test(request)) context.parse(request);
  const viaGateway = typeof dig(request, 'model') === 'string' && isList(dig(request, 'messages'));
  const isCall = viaGateway || recognise(url, request) !== undefined;
  // Some recorders leave large bodies out, and the response still has the usage.
  if (!isCall && request) return undefined;
  return { time: exchange.time, url, request: isCall ? request : undefined, ...answerOf(exchange.response()) };
}
