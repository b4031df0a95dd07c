import { asString, isObject, type JsonObject } from '../json.js';
import type { ApiId } from '../models/target.js';
import { anthropic } from './anthropic.js';
import type { Api } from './api.js';
import { converse } from './converse.js';
import { geminiInteractions } from './gemini-interactions.js';
import { gemini } from './gemini.js';
import { openaiChat } from './openai-chat.js';
import { openaiResponses } from './openai-responses.js';
import { text } from './text.js';

/** In the order in which they may claim a body. */
export const API_BY_ID: Record<ApiId, Api> = {
  gemini,
  converse,
  anthropic,
  'openai-chat': openaiChat,
  'gemini-interactions': geminiInteractions,
  'openai-responses': openaiResponses,
  text,
};
const ALL = Object.values(API_BY_ID);

export interface Endpoint {
  api?: Api;
  model?: string;
}

/** What a URL says about the request that was sent to it. */
export function endpointOf(url: string | undefined): Endpoint {
  const path = url?.split(/[?#]/, 1)[0]?.replace(/\/$/, '') ?? '';
  for (const api of ALL) {
    const match = api.path.exec(path);
    if (match) return { api, model: match[1]?.replace(/%3A/gi, ':').replace(/%2F/gi, '/').replace(/%40/g, '@') };
  }
  return {};
}

export const hasFields = (api: Api, body: JsonObject): boolean => api.fields.some((name) => body[name] !== undefined);

export function apiOf(body: JsonObject, endpoint: Endpoint): Api | undefined {
  // Bedrock's InvokeModel takes each maker's own format at one path.
  const byPath = endpoint.api === anthropic && endpoint.model && !body.anthropic_version ? undefined : endpoint.api;
  return byPath && hasFields(byPath, body) ? byPath : ALL.find((api) => hasFields(api, body) && api.claims(body));
}

/** The API of a call to a model, or undefined for any other call. Where there is a URL, its path must agree. */
export function recognise(url: string | undefined, body: unknown): ApiId | undefined {
  const endpoint = endpointOf(url);
  if (!isObject(body) || (url !== undefined && !endpoint.api)) return undefined;
  const named = endpoint.model ?? asString(body.model ?? body.modelId ?? body.agent);
  return url !== undefined && named === undefined && endpoint.api !== openaiChat
    ? undefined
    : apiOf(body, endpoint)?.id;
}
