import { isObject } from '@prefixlint/core';
import type { LogFormat } from '../format.js';
import { answerOf } from '../http.js';
import { objectOf } from '../values.js';

export const anthropicBatch: LogFormat = {
  lists: ['requests[]'],
  recognises: (record) => 'custom_id' in record && isObject(record.params ?? record.result),
  read(record) {
    const batchId = `anthropic ${String(record.custom_id)}`;
    if (record.params) return { batch: true, batchId, url: '/v1/messages', request: record.params };
    const { type, message } = objectOf(record.result);
    return { batch: true, batchId, result: type === 'succeeded' ? type : 'failed', ...answerOf(message) };
  },
};
