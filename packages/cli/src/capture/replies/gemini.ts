import { dig } from '@prefixlint/core';
import { choiceOf, INPUT_TOKENS, list, OUTPUT_TOKENS, toolsOf, TOTAL_TOKENS, turnOf } from './dialect.js';
import type { Answer, Dialect } from './dialect.js';

/** The API takes each of its own fields in camel case and in snake case. */
function field(value: unknown, ...keys: string[]): unknown {
  const snake = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return keys.reduce((at, key) => dig(at, key) ?? dig(at, snake(key)), value);
}

function whole({ id, model, text, call }: Answer): object {
  const part = call ? { functionCall: { id: call.id, name: call.name, args: call.input } } : { text };
  return {
    candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP', index: 0 }],
    usageMetadata: {
      promptTokenCount: INPUT_TOKENS,
      candidatesTokenCount: OUTPUT_TOKENS,
      totalTokenCount: TOTAL_TOKENS,
    },
    modelVersion: model,
    responseId: id,
  };
}

export const gemini: Dialect = {
  demand(body) {
    const config = field(body, 'generationConfig');
    const calling = field(body, 'toolConfig', 'functionCallingConfig');
    const allowed = list(field(calling, 'allowedFunctionNames'));
    const declarations = list(dig(body, 'tools')).flatMap((tool) => list(field(tool, 'functionDeclarations')));
    const anyJson = field(config, 'responseMimeType') === 'application/json' ? { type: 'object' } : undefined;
    return {
      turns: list(dig(body, 'contents')).map((turn) =>
        turnOf(
          list(dig(turn, 'parts')).some((part) => field(part, 'functionResponse')),
          dig(turn, 'role') !== 'model',
        ),
      ),
      tools: toolsOf(declarations, 'parameters', 'parametersJsonSchema', 'parameters_json_schema'),
      choice: choiceOf(dig(calling, 'mode'), allowed.length === 1 ? allowed[0] : undefined),
      schema: field(config, 'responseJsonSchema') ?? field(config, 'responseSchema') ?? anyJson,
    };
  },
  whole,
  stream: (answer) => [{ data: whole(answer) }],
};
