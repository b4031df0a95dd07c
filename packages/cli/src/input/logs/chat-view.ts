import { dig, isList, isObject, type JsonObject } from '@prefixlint/core';
import { hasPrompt } from './http.js';
import { listOf, objectOf, textOf } from './values.js';

/** A call as a tracing tool saw it. */
export interface View {
  model: string | undefined;
  /** A text, a list of messages, or something close to the real body. */
  input: unknown;
  system?: unknown;
  tools?: unknown[];
  settings?: unknown;
}

/** The fields that reach the prompt or key its cache. Tools log keys and headers among the rest. */
const BODY_FIELDS = new Set(
  `messages input contents system instructions systemInstruction system_instruction config generationConfig tools
   functions toolConfig tool_choice parallel_tool_calls response_format text thinking reasoning reasoning_effort
   verbosity output_config context_management cache_control cachedContent service_tier previous_response_id
   conversation prompt_cache_key prompt_cache_retention prompt_cache_options additionalModelRequestFields`.split(/\s+/),
);
const ROLES: Record<string, string> = { human: 'user', ai: 'assistant', model: 'assistant' };

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? null));

/** Gives the same result for the same object, so that what is repeated is still rendered only once. */
function memoised<Result>(convert: (value: JsonObject) => Result): (value: JsonObject) => Result {
  const results = new WeakMap<object, Result>();
  return (value) => {
    if (!results.has(value)) results.set(value, convert(value));
    return results.get(value) as Result;
  };
}

function toolCall(call: unknown): unknown {
  if (!isObject(call) || isObject(call.function)) return call;
  const input = asText(call.arguments ?? call.args ?? {});
  return { id: call.id, type: 'function', function: { name: call.name, arguments: input } };
}

const chatTool = memoised((tool) => {
  if (isObject(tool.function) || typeof tool.name !== 'string') return tool;
  const parameters = tool.parameters ?? tool.input_schema ?? tool.inputSchema ?? tool.parameters_json_schema;
  return { type: 'function', function: { name: tool.name, description: tool.description, parameters } };
});

/** A message of the GenAI conventions, in which tool calls and their results are parts. */
function fromParts(role: string, parts: unknown[]): JsonObject[] {
  const messages: JsonObject[] = [];
  const content: unknown[] = [];
  const calls: unknown[] = [];
  for (const part of parts) {
    const { type, id, response, result, content: text = dig(part, 'text') } = objectOf(part);
    if (type === 'tool_call') calls.push(toolCall(part));
    else if (type === 'tool_call_response') {
      messages.push({ role: 'tool', tool_call_id: id, content: asText(response ?? result) });
    } else content.push((type ?? 'text') === 'text' && typeof text === 'string' ? { type: 'text', text } : part);
  }
  if (calls.length > 0) messages.push({ role, content: content.length > 0 ? content : null, tool_calls: calls });
  else if (content.length > 0) messages.push({ role, content });
  return messages;
}

const chatMessages = memoised((message): JsonObject[] => {
  const named = textOf(message.role) ?? textOf(message.type) ?? 'user';
  const role = (Object.hasOwn(ROLES, named) && ROLES[named]) || named;
  if (isList(message.parts)) return fromParts(role, message.parts);
  const calls = listOf(message.tool_calls ?? dig(message, 'additional_kwargs', 'tool_calls'));
  const { name, content, tool_call_id, cache_control, reasoning_content, thinking_blocks } = message;
  const fields = Object.entries({
    role,
    name,
    content: isObject(content) ? asText(content) : content,
    tool_calls: calls.length > 0 ? calls.map(toolCall) : undefined,
    tool_call_id,
    cache_control,
    reasoning_content,
    thinking_blocks,
  });
  return [Object.fromEntries(fields.filter(([, value]) => value != null))];
});

/** LangChain logs each tool's definition as a message of its own. */
const isToolDefinition = ({ role, content, tool_call_id: call }: JsonObject): boolean =>
  role === 'tool' && call === undefined && isObject(content) && ('function' in content || 'name' in content);

const bodyFields = (body: unknown): JsonObject =>
  Object.fromEntries(Object.entries(objectOf(body)).filter(([name, value]) => BODY_FIELDS.has(name) && value != null));

const systemOfPart = memoised((part) => fromParts('system', [part]));

function systemMessages(system: unknown): JsonObject[] {
  if (!isList(system)) return textOf(system) ? [{ role: 'system', content: system }] : [];
  return system.length === 1 && isObject(system[0]) ? systemOfPart(system[0]) : fromParts('system', system);
}

/** The view as a request: in its own wire format if it is close to one, else as Chat Completions. */
export function viewAsRequest({ model, input, system, tools, settings }: View): JsonObject | undefined {
  const named = model === undefined ? {} : { model };
  if (isObject(input) && !('role' in input)) {
    return hasPrompt(input) ? { ...named, ...bodyFields(settings), ...bodyFields(input) } : undefined;
  }
  // A text that starts as JSON and did not parse was truncated.
  if (typeof input === 'string' && /^\s*(?:\[\s*\{|\{\s*")/.test(input)) return undefined;
  const items = textOf(input) ? [{ role: 'user', content: input }] : [input].flat(2).filter(isObject);
  if (!items.some((item) => 'role' in item || 'content' in item)) return undefined;

  const defined = items.filter(isToolDefinition).map(({ content }) => content);
  const definitions = (defined.length > 0 ? defined : (tools ?? [])).filter(isObject);
  const turns = items.filter((item) => !isToolDefinition(item));
  const rest = { ...named, ...bodyFields(settings) };
  // The items of the Responses API have no counterpart among messages.
  if (turns.some(({ type }) => type === 'function_call' || type === 'function_call_output' || type === 'reasoning')) {
    return { ...rest, input: turns, ...(definitions.length > 0 && { tools: definitions }) };
  }
  return {
    ...rest,
    messages: [...systemMessages(system), ...turns.flatMap(chatMessages)],
    ...(definitions.length > 0 && { tools: definitions.map(chatTool) }),
  };
}
