import { dig } from '@prefixlint/core';
import { choiceOf, INPUT_TOKENS, list, named, OUTPUT_TOKENS, schemaOf, toolsOf, turnOf } from './dialect.js';
import type { Answer, Dialect } from './dialect.js';

const usage = {
  input_tokens: INPUT_TOKENS,
  output_tokens: OUTPUT_TOKENS,
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: 0,
};

const block = ({ text, call }: Answer): object => (call ? { type: 'tool_use', ...call } : { type: 'text', text });
const stop = ({ call }: Answer): object => ({ stop_reason: call ? 'tool_use' : 'end_turn', stop_sequence: null });

function whole(answer: Answer): object {
  const { id, model } = answer;
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [block(answer)],
    ...stop(answer),
    usage,
  };
}

export const anthropic: Dialect = {
  demand: (body) => ({
    turns: list(dig(body, 'messages')).map((message) =>
      turnOf(
        list(dig(message, 'content')).some((part) => dig(part, 'type') === 'tool_result'),
        dig(message, 'role') === 'user',
      ),
    ),
    tools: toolsOf(list(dig(body, 'tools')), 'input_schema').filter((tool) => tool.schema),
    choice: choiceOf(dig(body, 'tool_choice', 'type'), dig(body, 'tool_choice', 'name')),
    schema: schemaOf(dig(body, 'output_config', 'format') ?? dig(body, 'output_format')),
  }),
  whole,
  stream(answer) {
    const { call, text } = answer;
    const empty = block({ ...answer, text: '', call: call && { ...call, input: {} } });
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text };
    return [
      named('message_start', { message: { ...whole(answer), content: [], stop_reason: null } }),
      named('content_block_start', { index: 0, content_block: empty }),
      named('content_block_delta', { index: 0, delta }),
      named('content_block_stop', { index: 0 }),
      named('message_delta', { delta: stop(answer), usage }),
      named('message_stop'),
    ];
  },
};
