import { dig, isObject, type JsonObject } from '@prefixlint/core';
import type { LogFormat } from '../format.js';
import { readExchange } from '../http.js';
import { objectOf, textOf } from '../values.js';

function bodyOf(message: JsonObject): unknown {
  const body = message.parsed_body ?? message.body ?? message.content;
  if (!isObject(body) || Buffer.isBuffer(body)) return body;
  const base64 = textOf(body.base64_string);
  return base64 === undefined ? (body.string ?? body) : Buffer.from(base64, 'base64');
}

function dateHeader({ headers }: JsonObject): unknown {
  const date = dig(headers, 'Date') ?? dig(headers, 'date');
  return [date].flat().find((value) => typeof value === 'string' && /\d/.test(value));
}

/** The cassettes of VCR for Ruby, Python, R and Go, and anything else that keeps a `request` with a URL and a body. */
export const vcr: LogFormat = {
  lists: ['interactions[]', 'http_interactions[]'],
  recognises: ({ request }) =>
    isObject(request) && typeof (request.uri ?? request.url) === 'string' && ('method' in request || 'body' in request),
  read(record, context) {
    const request = objectOf(record.request);
    const response = objectOf(record.response);
    const { status } = response;
    return readExchange(
      {
        method: request.method,
        url: request.uri ?? request.url,
        status: dig(status, 'code') ?? dig(status, 'status_code') ?? response.code ?? response.status_code ?? status,
        time: record.recorded_at ?? record.time ?? record.timestamp ?? dateHeader(response),
        request: bodyOf(request),
        response: () => bodyOf(response),
      },
      context,
    );
  },
};
