import type { LogFormat } from '../format.js';
import { answerOf, hasPrompt, isFailure, isOtherCall } from '../http.js';
import { tracedUsage } from '../traced-usage.js';
import { textOf } from '../values.js';

export const helicone: LogFormat = {
  lists: ['data[]'],
  recognises: (record) => 'request_created_at' in record,
  read(record, context) {
    const url = textOf(record.target_url) ?? textOf(record.request_path);
    if (isFailure(record.response_status ?? record.status) || isOtherCall(url)) return undefined;
    const request = context.unquote(record.request_body);
    const answer = answerOf(record.response_body);
    const figures = {
      input: record.prompt_tokens,
      read: record.prompt_cache_read_tokens,
      written: record.prompt_cache_write_tokens,
      output: record.completion_tokens,
      total: record.total_tokens,
    };
    return {
      id: textOf(record.request_id),
      time: record.request_created_at,
      url,
      model: textOf(record.model) ?? textOf(record.request_model) ?? textOf(record.response_model) ?? answer.model,
      request: hasPrompt(request) ? request : undefined,
      usage: answer.usage ?? tracedUsage(figures, 'apart'),
    };
  },
};
