import { InputError, isObject, type JsonObject } from '@prefixlint/core';
import type { Call, LogFormat } from '../format.js';
import { answerOf, hasPrompt, isFailure, isOtherCall } from '../http.js';
import { objectOf, textOf } from '../values.js';

const hasUsage = ({ usage, usageMetadata }: JsonObject): boolean => isObject(usage ?? usageMetadata);

function callOf(record: JsonObject, request: unknown): Call | undefined {
  const url = textOf(record.url);
  const response = objectOf(record.response);
  const answer = answerOf(record.response ?? (hasUsage(record) ? record : undefined));
  const failed =
    isFailure(response.status ?? response.status_code ?? record.status) || (response.error ?? record.error);
  if (isOtherCall(url) || (failed && !answer.usage)) return undefined;

  if (request === undefined && !answer.usage) throw new InputError('the record has neither a request nor usage');
  return {
    time: record.time ?? record.timestamp ?? record.created_at ?? record.created,
    url,
    model: answer.model ?? textOf(record.model),
    request,
    usage: answer.usage,
  };
}

export const exchange: LogFormat = {
  lists: ['requests[]'],
  recognises: (record) => 'request' in record,
  read: (record, context) => callOf(record, context.unquote(record.request) ?? undefined),
};

/** A request's body, a response's, or an exchange without its request. */
export const bareBody: LogFormat = {
  recognises: (record) => hasUsage(record) || hasUsage(objectOf(record.response)) || hasPrompt(record),
  read: (record) => callOf(record, hasPrompt(record) ? record : undefined),
};
