import { createRequire } from 'node:module';
import { InputError, isList, isObject, type JsonObject } from '@prefixlint/core';
import { readResponse, responseFacts } from '../response.js';
import type { Call, FormatContext } from './format.js';
import { countOf, loggedUsage, textOf } from './values.js';

const MODEL_CALL =
  /(?:\/(?:chat\/completions|v1\/messages|responses|v1\w*\/interactions|converse(?:-stream)?)|\/model\/[^?]{1,400}\/invoke[a-z-]*|:(?:stream)?(?:generateContent|rawPredict))\/?(?:\?|$)/i;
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

  const named = MODEL_CALL.test(url);
  const raw = Buffer.isBuffer(exchange.request) ? unpacked(exchange.request).toString() : exchange.request;
  const request = named && textOf(raw) ? context.parse(raw as string) : context.unquote(raw);
  const modelled = isObject(request) && typeof request.model === 'string' && isList(request.messages);
  if (!named && !modelled) return undefined;

  const answer = answerOf(exchange.response());
  if (!isObject(request) && !answer.usage) throw new InputError('the recording has no body for this request');
  return { time: exchange.time, url, request: hasPrompt(request) ? request : undefined, ...answer };
}
