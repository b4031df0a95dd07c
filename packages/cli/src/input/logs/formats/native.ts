import { InputError, isObject, type JsonObject } from '@prefixlint/core';
import type { LogFormat } from '../format.js';
import { answerOf, hasPrompt, isFailure, isOtherCall } from '../http.js';
import { objectOf, textOf } from '../values.js';

const hasUsage = ({ usage, usageMetadata }: JsonObject): boolean => isObject(usage ?? usageMetadata);

/** An exchange, a bare request body, or a bare response. */
export const native: LogFormat = {
  lists: ['requests[]'],
  recognises: (record) =>
    'request' in record || hasUsage(record) || hasUsage(objectOf(record.response)) || hasPrompt(record),
  read(record, context) {
    const bare = !('request' in record) && hasPrompt(record);
    const url = textOf(record.url);
    const response = objectOf(record.response);
    const answer = answerOf(record.response ?? (hasUsage(record) ? record : undefined));
    const failed =
      isFailure(response.status ?? response.status_code ?? record.status) || (response.error ?? record.error);
    if (isOtherCall(url) || (failed && !answer.usage)) return undefined;

    const request = bare ? record : (context.unquote(record.request) ?? undefined);
    if (request === undefined && !answer.usage) throw new InputError('the record has neither a request nor usage');
    return {
      time: record.time ?? record.timestamp ?? record.created_at ?? record.created,
      url,
      model: answer.model ?? textOf(record.model),
      request,
      usage: answer.usage,
    };
  },
};
