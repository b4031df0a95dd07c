import { InputError, isObject } from '@prefixlint/core';
import type { LogFormat } from '../format.js';
import { answerOf, isFailure, isOtherCall } from '../http.js';
import { objectOf, textOf } from '../values.js';

export const openaiBatch: LogFormat = {
  recognises: (record) => 'custom_id' in record && ('body' in record || 'response' in record),
  read(record) {
    const batchId = `openai ${String(record.custom_id)}`;
    if ('body' in record) {
      const url = textOf(record.url);
      if (isOtherCall(url)) return undefined;
      if (!isObject(record.body)) throw new InputError('"body" is not a JSON object');
      return { batch: true, batchId, url, request: record.body };
    }
    const { status_code: status, body } = objectOf(record.response);
    const { created_at: createdAt, created, object } = objectOf(body);
    // Embeddings come as a list.
    const billed = isObject(body) && !isFailure(status) && record.error == null && object !== 'list';
    return {
      batch: true,
      batchId,
      result: billed ? 'succeeded' : 'failed',
      time: createdAt ?? created,
      ...answerOf(body),
    };
  },
};
