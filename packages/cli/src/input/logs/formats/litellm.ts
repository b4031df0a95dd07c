import { dig, isList, isObject, type JsonObject, type Usage } from '@prefixlint/core';
import { viewAsRequest } from '../chat-view.js';
import type { FormatContext, LogFormat } from '../format.js';
import { hasPrompt } from '../http.js';
import { listOf, loggedUsage, objectOf, textOf } from '../values.js';

const MODEL_CALL = /completion|responses|messages|generate_content|pass_?through|^$/;
const WITHHELD = /redacted-by-litellm|litellm_truncated/;

function isWithheld(message: unknown): boolean {
  const content = isObject(message) ? message.content : message;
  return [content].flat().some((part) => WITHHELD.test(textOf(isObject(part) ? part.text : part) ?? ''));
}

function requestOf(record: JsonObject, context: FormatContext): JsonObject | undefined {
  const proxied = objectOf(context.unquote(record.proxy_server_request));
  const messages = context.unquote(record.messages);
  const logged = isList(messages) ? { ...objectOf(context.unquote(record.model_parameters)), messages } : messages;
  const body = [proxied.body, proxied, logged].find(hasPrompt);
  if (!body || listOf(body.messages).some(isWithheld)) return undefined;
  // The proxy's copy of the body names a model group, and carries headers and keys that the view leaves behind.
  return viewAsRequest({ model: textOf(record.model), input: body });
}

function usageOf(record: JsonObject, context: FormatContext): Usage | undefined {
  const given = [dig(context.unquote(record.response), 'usage'), dig(context.unquote(record.metadata), 'usage_object')];
  const { prompt_tokens, completion_tokens } = record;
  const usage = objectOf(given.find((candidate) => loggedUsage(candidate)) ?? { prompt_tokens, completion_tokens });
  const lifetimes = dig(usage, 'prompt_tokens_details', 'cache_creation_token_details');
  return loggedUsage({ cache_creation: lifetimes, ...usage });
}

/** LiteLLM's standard logging payloads, and the rows of its spend log. */
export const litellm: LogFormat = {
  lists: ['data[]'],
  recognises: (record) => 'startTime' in record && ('call_type' in record || 'spend' in record),
  read(record, context) {
    // `cache_hit` is LiteLLM's own cache of responses: such a call never reached the provider.
    const answeredItself = record.cache_hit === true || record.cache_hit === 'True';
    const failed = (record.status ?? dig(context.unquote(record.metadata), 'status')) === 'failure';
    if (answeredItself || failed || !MODEL_CALL.test(textOf(record.call_type) ?? '')) return undefined;
    const id = textOf(record.id ?? record.request_id);
    return {
      id: id && `${id} ${String(record.startTime)}`,
      time: record.startTime,
      model: textOf(record.model),
      request: requestOf(record, context),
      usage: usageOf(record, context),
      reconstructed: true,
    };
  },
};
