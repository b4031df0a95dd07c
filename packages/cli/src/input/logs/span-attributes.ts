import { dig, isObject, type JsonObject, type Usage } from '@prefixlint/core';
import type { View } from './chat-view.js';
import type { FormatContext } from './format.js';
import { tracedUsage } from './traced-usage.js';
import { listOf, objectOf, textOf } from './values.js';

// The attributes of three dialects: the GenAI conventions, OpenLLMetry and OpenInference. The AI SDK adds `ai.*`.

const first = (attributes: JsonObject, ...names: string[]): unknown =>
  names.map((name) => attributes[name]).find((value) => value != null);

/** Turns `prefix.0.role`, `prefix.0.content`, `prefix.1.role` into `[{ role, content }, { role }]`. */
function numbered(attributes: JsonObject, prefix: string): JsonObject[] {
  const items = new Map<number, [string, unknown][]>();
  for (const name of Object.keys(attributes)) {
    const [, index, rest] = (name.startsWith(prefix) && /^\.(\d+)\.(.+)/.exec(name.slice(prefix.length))) || [];
    if (rest === undefined) continue;
    const members = items.get(Number(index)) ?? [];
    members.push([rest, attributes[name]]);
    items.set(Number(index), members);
  }
  return [...items].sort(([a], [b]) => a - b).map(([, members]) => Object.fromEntries(members));
}

function openLlmetryMessages(attributes: JsonObject, context: FormatContext): JsonObject[] {
  return numbered(attributes, 'gen_ai.prompt').map((message) => {
    const blocks = listOf(context.unquote(message.content));
    const isBlocks = message.role !== 'tool' && blocks.length > 0 && blocks.every((block) => dig(block, 'type'));
    return { ...message, content: isBlocks ? blocks : message.content, tool_calls: numbered(message, 'tool_calls') };
  });
}

function openInferenceMessages(attributes: JsonObject): JsonObject[] {
  return numbered(attributes, 'llm.input_messages').map((message) => {
    const parts = numbered(message, 'message.contents').map((part) =>
      'message_content.text' in part ? { type: 'text', text: part['message_content.text'] } : part,
    );
    return {
      role: message['message.role'],
      content: parts.length > 0 ? parts : message['message.content'],
      tool_call_id: message['message.tool_call_id'],
      tool_calls: numbered(message, 'message.tool_calls').map((call) => ({
        id: call['tool_call.id'],
        name: call['tool_call.function.name'],
        arguments: call['tool_call.function.arguments'],
      })),
    };
  });
}

function inputOf(attributes: JsonObject, context: FormatContext): unknown {
  const whole = first(attributes, 'gen_ai.input.messages', 'ai.prompt.messages', 'gen_ai.prompt');
  if (whole !== undefined) return context.unquote(whole);
  const body = context.unquote(attributes['input.value']);
  // Under a framework, `input.value` holds the framework's objects and not the body.
  if (isObject(body) && 'model' in body) return body;
  const messages = [...openLlmetryMessages(attributes, context), ...openInferenceMessages(attributes)];
  return messages.length > 0 ? messages : body;
}

function toolsOf(attributes: JsonObject, context: FormatContext): unknown[] {
  const pydantic = objectOf(context.unquote(attributes.model_request_parameters));
  const lists = [
    listOf(context.unquote(first(attributes, 'gen_ai.tool.definitions', 'ai.prompt.tools'))),
    numbered(attributes, 'llm.tools').map((tool) => tool['tool.json_schema']),
    numbered(attributes, 'llm.request.functions').map(({ name, description, parameters, input_schema }) => ({
      name,
      description,
      parameters: context.unquote(parameters ?? input_schema),
    })),
    [...listOf(pydantic.function_tools), ...listOf(pydantic.output_tools)],
  ];
  return lists.find((list) => list.length > 0)?.map((tool) => context.unquote(tool)) ?? [];
}

export function spanView(attributes: JsonObject, context: FormatContext): View {
  const settings = context.unquote(attributes['llm.invocation_parameters']);
  const input = inputOf(attributes, context);
  const model = attributes['gen_ai.request.model'] ?? dig(settings, 'model') ?? dig(input, 'model');
  return {
    model: textOf(model ?? first(attributes, 'llm.model_name', 'gen_ai.response.model', 'ai.model.id')),
    input,
    system: context.unquote(attributes['gen_ai.system_instructions']),
    tools: toolsOf(attributes, context),
    settings,
  };
}

export function spanUsage(attributes: JsonObject): Usage | undefined {
  const figure = (genAi: string[], ...others: string[]): unknown =>
    first(attributes, ...genAi.map((name) => `gen_ai.usage.${name}`), ...others);
  const figures = {
    input: figure(['input_tokens', 'prompt_tokens'], 'llm.token_count.prompt'),
    output: figure(['output_tokens', 'completion_tokens'], 'llm.token_count.completion'),
    total: figure(['total_tokens'], 'llm.usage.total_tokens', 'llm.token_count.total'),
    read: figure(
      [
        'cache_read.input_tokens',
        'cache_read_input_tokens',
        'input_tokens.cached',
        'details.cache_read_tokens',
        'details.cache_read_input_tokens',
      ],
      'llm.token_count.prompt_details.cache_read',
      'ai.usage.cachedInputTokens',
    ),
    written: figure(
      [
        'cache_creation.input_tokens',
        'cache_write.input_tokens',
        'cache_creation_input_tokens',
        'details.cache_write_tokens',
        'details.cache_creation_input_tokens',
      ],
      'llm.token_count.prompt_details.cache_write',
      'ai.usage.inputTokenDetails.cacheWriteTokens',
    ),
  };
  return tracedUsage(figures, 'within');
}
