import { dig } from '@prefixlint/core';
import { choiceOf, INPUT_TOKENS, list, named, OUTPUT_TOKENS, toolsOf, TOTAL_TOKENS, turnOf } from './dialect.js';
import type { Answer, Dialect, StreamEvent } from './dialect.js';

const usage = {
  total_input_tokens: INPUT_TOKENS,
  total_cached_tokens: 0,
  total_output_tokens: OUTPUT_TOKENS,
  total_tokens: TOTAL_TOKENS,
};

function step({ text, call }: Answer): object {
  if (call) return { type: 'function_call', id: call.id, name: call.name, arguments: call.input };
  return { type: 'model_output', content: [{ type: 'text', text }] };
}

const head = ({ id, model, call }: Answer): object => ({
  id,
  object: 'interaction',
  model,
  status: call ? 'requires_action' : 'completed',
});

const event = (name: string, fields: object): StreamEvent => named(name, fields, 'event_type');

export const geminiInteractions: Dialect = {
  demand(body) {
    const formats = [dig(body, 'response_format')].flat();
    return {
      turns: [dig(body, 'input')].flat().map((turn) => {
        const type = dig(turn, 'type');
        return turnOf(type === 'function_result', type === undefined || type === 'user_input' || type === 'text');
      }),
      tools: toolsOf(
        list(dig(body, 'tools')).filter((tool) => dig(tool, 'type') === 'function'),
        'parameters',
      ),
      choice: choiceOf(dig(body, 'generation_config', 'tool_choice')),
      schema: formats.map((format) => (dig(format, 'properties') ? format : dig(format, 'schema'))).find(Boolean),
      previousId: dig(body, 'previous_interaction_id'),
    };
  },
  whole: (answer) => ({ ...head(answer), steps: [step(answer)], usage }),
  stream(answer) {
    const { call, text } = answer;
    const opened = call ? { ...step(answer), arguments: {} } : { type: 'model_output' };
    const delta = call ? { type: 'arguments_delta', arguments: JSON.stringify(call.input) } : { type: 'text', text };
    return [
      event('interaction.created', { interaction: { ...head(answer), status: 'in_progress' } }),
      event('step.start', { index: 0, step: opened }),
      event('step.delta', { index: 0, delta }),
      event('step.stop', { index: 0 }),
      event('interaction.completed', { interaction: { ...head(answer), usage } }),
    ];
  },
};
