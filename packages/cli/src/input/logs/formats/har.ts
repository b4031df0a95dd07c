import { dig, isList, isObject, parseIfJson } from '@prefixlint/core';
import type { LogFormat } from '../format.js';
import { readExchange } from '../http.js';
import { objectOf } from '../values.js';

function bodyOf(content: unknown): unknown {
  const { text, encoding, _isBinary } = objectOf(content);
  if (typeof text !== 'string' || (encoding !== 'base64' && _isBinary !== true)) return text;
  // Polly stores a JSON array of chunks, which older versions wrote in hex.
  const chunks = parseIfJson(text);
  const spelling = encoding === 'base64' ? 'base64' : 'hex';
  return Buffer.concat((isList(chunks) ? chunks : [text]).map((chunk) => Buffer.from(String(chunk), spelling)));
}

export const har: LogFormat = {
  lists: ['log.entries[]'],
  recognises: (record) => 'startedDateTime' in record && isObject(record.request),
  read: ({ startedDateTime, request, response }, context) =>
    readExchange(
      {
        method: dig(request, 'method'),
        url: dig(request, 'url'),
        status: dig(response, 'status'),
        time: startedDateTime,
        request: bodyOf(dig(request, 'postData')),
        response: () => bodyOf(dig(response, 'content')),
      },
      context,
    ),
};
