import { dig } from '@prefixlint/core';
import { choiceOf, INPUT_TOKENS, list, OUTPUT_TOKENS, toolsOf, TOTAL_TOKENS, turnOf } from './dialect.js';
import type { Answer, Dialect } from './dialect.js';

const metadata = {
  usage: { inputTokens: INPUT_TOKENS, outputTokens: OUTPUT_TOKENS, totalTokens: TOTAL_TOKENS },
  metrics: { latencyMs: 1 },
};

const stop = ({ call }: Answer): object => ({ stopReason: call ? 'tool_use' : 'end_turn' });

export const converse: Dialect = {
  demand(body) {
    const choice = dig(body, 'toolConfig', 'toolChoice');
    const specifications = list(dig(body, 'toolConfig', 'tools')).map((tool) => dig(tool, 'toolSpec'));
    const schema = dig(body, 'outputConfig', 'textFormat', 'structure', 'jsonSchema', 'schema');
    return {
      turns: list(dig(body, 'messages')).map((turn) =>
        turnOf(
          list(dig(turn, 'content')).some((part) => dig(part, 'toolResult')),
          dig(turn, 'role') === 'user',
        ),
      ),
      tools: toolsOf(specifications, 'inputSchema').map((tool) => ({ ...tool, schema: dig(tool.schema, 'json') })),
      choice: choiceOf(dig(choice, 'any') && 'any', dig(choice, 'tool', 'name')),
      schema: typeof schema === 'string' ? (JSON.parse(schema) as unknown) : schema,
    };
  },
  whole(answer) {
    const { call, text } = answer;
    const part = call ? { toolUse: { toolUseId: call.id, name: call.name, input: call.input } } : { text };
    return { output: { message: { role: 'assistant', content: [part] } }, ...stop(answer), ...metadata };
  },
  stream(answer) {
    const { call, text } = answer;
    const start = call && { toolUse: { toolUseId: call.id, name: call.name } };
    const delta = call ? { toolUse: { input: JSON.stringify(call.input) } } : { text };
    return [
      { name: 'messageStart', data: { role: 'assistant' } },
      ...(start ? [{ name: 'contentBlockStart', data: { contentBlockIndex: 0, start } }] : []),
      { name: 'contentBlockDelta', data: { contentBlockIndex: 0, delta } },
      { name: 'contentBlockStop', data: { contentBlockIndex: 0 } },
      { name: 'messageStop', data: stop(answer) },
      { name: 'metadata', data: metadata },
    ];
  },
};
