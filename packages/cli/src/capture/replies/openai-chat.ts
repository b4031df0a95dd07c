import { dig } from '@prefixlint/core';
import {
  choiceOf,
  CREATED,
  INPUT_TOKENS,
  list,
  OUTPUT_TOKENS,
  schemaOf,
  toolsOf,
  TOTAL_TOKENS,
  turnOf,
} from './dialect.js';
import type { Answer, Dialect } from './dialect.js';

const usage = {
  prompt_tokens: INPUT_TOKENS,
  completion_tokens: OUTPUT_TOKENS,
  total_tokens: TOTAL_TOKENS,
  prompt_tokens_details: { cached_tokens: 0 },
};

function message({ text, call }: Answer, position?: { index: number }): object {
  if (!call) return { role: 'assistant', content: text };
  const invocation = { name: call.name, arguments: JSON.stringify(call.input) };
  return {
    role: 'assistant',
    content: null,
    tool_calls: [{ ...position, id: call.id, type: 'function', function: invocation }],
  };
}

const finish = ({ call }: Answer): string => (call ? 'tool_calls' : 'stop');

function envelope({ id, model }: Answer, object: string, choice: object): object {
  return { id: `chatcmpl-${id}`, object, created: CREATED, model, choices: [{ index: 0, logprobs: null, ...choice }] };
}

export const openaiChat: Dialect = {
  demand: (body) => ({
    turns: list(dig(body, 'messages')).map((turn) =>
      turnOf(dig(turn, 'role') === 'tool', dig(turn, 'role') === 'user'),
    ),
    tools: toolsOf(
      list(dig(body, 'tools')).map((tool) => dig(tool, 'function')),
      'parameters',
    ),
    choice: choiceOf(dig(body, 'tool_choice'), dig(body, 'tool_choice', 'function', 'name')),
    schema: schemaOf(dig(body, 'response_format')),
  }),
  whole: (answer) => ({
    ...envelope(answer, 'chat.completion', { message: message(answer), finish_reason: finish(answer) }),
    usage,
  }),
  stream: (answer) => [
    { data: envelope(answer, 'chat.completion.chunk', { delta: message(answer, { index: 0 }), finish_reason: null }) },
    { data: { ...envelope(answer, 'chat.completion.chunk', { delta: {}, finish_reason: finish(answer) }), usage } },
    { data: '[DONE]' },
  ],
};
