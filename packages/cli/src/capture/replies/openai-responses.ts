import { dig } from '@prefixlint/core';
import {
  choiceOf,
  CREATED,
  INPUT_TOKENS,
  list,
  named,
  OUTPUT_TOKENS,
  schemaOf,
  toolsOf,
  TOTAL_TOKENS,
  turnOf,
} from './dialect.js';
import type { Answer, Dialect } from './dialect.js';

const usage = {
  input_tokens: INPUT_TOKENS,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: OUTPUT_TOKENS,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: TOTAL_TOKENS,
};

const part = (text: string): object => ({ type: 'output_text', text, annotations: [], logprobs: [] });

function item({ id, text, call }: Answer): { id: string } & Record<string, unknown> {
  if (!call) return { id: `msg_${id}`, type: 'message', status: 'completed', role: 'assistant', content: [part(text)] };
  const invocation = { call_id: call.id, name: call.name, arguments: JSON.stringify(call.input) };
  return { id: `fc_${id}`, type: 'function_call', status: 'completed', ...invocation };
}

const whole = (answer: Answer): object => ({
  id: `resp_${answer.id}`,
  object: 'response',
  created_at: CREATED,
  status: 'completed',
  error: null,
  incomplete_details: null,
  model: answer.model,
  output: [item(answer)],
  parallel_tool_calls: true,
  tool_choice: 'auto',
  tools: [],
  usage,
});

function contentEvents({ text, call }: Answer): [string, object][] {
  if (call) {
    const json = JSON.stringify(call.input);
    return [
      ['function_call_arguments.delta', { delta: json }],
      ['function_call_arguments.done', { name: call.name, arguments: json }],
    ];
  }
  return [
    ['content_part.added', { content_index: 0, part: part('') }],
    ['output_text.delta', { content_index: 0, delta: text, logprobs: [] }],
    ['output_text.done', { content_index: 0, text, logprobs: [] }],
    ['content_part.done', { content_index: 0, part: part(text) }],
  ];
}

export const openaiResponses: Dialect = {
  demand(body) {
    const input = dig(body, 'input');
    return {
      turns: (typeof input === 'string' ? [{ role: 'user' }] : list(input)).map((turn) =>
        turnOf(dig(turn, 'type') === 'function_call_output', dig(turn, 'role') === 'user'),
      ),
      tools: toolsOf(
        list(dig(body, 'tools')).filter((tool) => dig(tool, 'type') === 'function'),
        'parameters',
      ),
      choice: choiceOf(dig(body, 'tool_choice'), dig(body, 'tool_choice', 'name')),
      schema: schemaOf(dig(body, 'text', 'format')),
      previousId: dig(body, 'previous_response_id') ?? dig(list(input).at(-1), 'call_id'),
    };
  },
  whole,
  stream(answer) {
    const done = item(answer);
    const opened = { ...done, status: 'in_progress', ...(answer.call ? { arguments: '' } : { content: [] }) };
    const events: [string, object][] = [
      ['created', { response: { ...whole(answer), status: 'in_progress', output: [], usage: null } }],
      ['output_item.added', { output_index: 0, item: opened }],
      ...contentEvents(answer).map(([name, fields]): [string, object] => [
        name,
        { item_id: done.id, output_index: 0, ...fields },
      ]),
      ['output_item.done', { output_index: 0, item: done }],
      ['completed', { response: whole(answer) }],
    ];
    return events.map(([name, fields], index) => named(`response.${name}`, { sequence_number: index, ...fields }));
  },
};
