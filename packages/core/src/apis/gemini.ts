import { isList, isObject, someObject, type JsonObject } from '../json.js';
import type { BlockSpec, Role } from '../prompt/prompt.js';
import type { Api } from './api.js';
import {
  contentBlocks,
  expectContent,
  expectObject,
  field,
  optionalList,
  otherFields,
  resultBlock,
  roleOf,
  textBlock,
  textPart,
  toolBlock,
} from './parts.js';

const camelCase = (key: string): string =>
  key.includes('_') ? key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()) : key;

interface Found {
  value: unknown;
  at: string;
  key: string;
}

/** The API takes every field in camelCase or in snake_case. */
function find({ value: object, at }: Omit<Found, 'key'>, name: string): Found {
  const key = (isObject(object) && Object.keys(object).find((candidate) => camelCase(candidate) === name)) || name;
  return { value: isObject(object) ? (object[key] ?? undefined) : undefined, at: `${at}/${key}`, key };
}

function readPart(role: Role, part: JsonObject, at: string): BlockSpec {
  const rest = (known: string): BlockSpec['parts'] => otherFields(part, at, [known, 'thought'], camelCase);
  if (part.text !== undefined) {
    return {
      kind: part.thought ? 'thinking' : 'text',
      role,
      at,
      parts: [textPart(part.text, `${at}/text`), ...rest('text')],
    };
  }
  for (const [name, payload] of [
    ['functionCall', 'args'],
    ['functionResponse', 'response'],
  ] as const) {
    const { value, at: inner } = find({ value: part, at }, name);
    if (!isObject(value)) continue;
    const parts = [
      ...field(value, 'id', inner, 'id', 'id'),
      ...field(value, 'name', inner),
      ...field(value, payload, inner, 'input'),
      ...otherFields(value, inner, ['id', 'name', payload], camelCase),
      ...rest(name),
    ];
    return name === 'functionCall'
      ? { kind: 'tool-call', role: 'assistant', at, parts }
      : resultBlock(at, parts, [], []);
  }
  const parts = rest('');
  const media = parts.some(({ label }) => label === 'inlineData' || label === 'fileData');
  return { kind: media ? 'media' : 'other', role, at, parts, unsized: media };
}

/** The SDK also takes a bare string or part where the API wants a content. */
function readContent(element: unknown, role?: Role): BlockSpec[] {
  if (typeof element === 'string') return [textBlock(role ?? 'user', element, '')];
  const content = expectObject(element, '');
  const speaker = role ?? roleOf(content.role ?? 'user');
  if (content.parts === undefined) return [readPart(speaker, content, '')];
  return isObject(content.parts)
    ? [readPart(speaker, content.parts, '/parts')]
    : contentBlocks(speaker, content.parts, '/parts', readPart);
}

const readTurn = (element: unknown): BlockSpec[] => readContent(element);
const readSystem = (element: unknown): BlockSpec[] => readContent(element, 'system');

function readTool(element: unknown): BlockSpec[] {
  const tool = expectObject(element, '');
  const { value, at } = find({ value: tool, at: '' }, 'functionDeclarations');
  const functions = optionalList(value, at).map((item, index) => {
    const declaration = expectObject(item, `${at}/${index}`);
    const schemaKey = declaration.parameters
      ? 'parameters'
      : find({ value: declaration, at }, 'parametersJsonSchema').key;
    return toolBlock(declaration, `${at}/${index}`, schemaKey, camelCase);
  });
  const builtIn = otherFields(tool, '', ['functionDeclarations'], camelCase).map((part): BlockSpec => ({
    kind: 'tool',
    role: 'system',
    at: part.at,
    parts: [{ ...part, text: `${part.label} ${part.text}` }],
    unsized: true,
  }));
  return [...functions, ...builtIn];
}

function inCamelCase(value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [camelCase(key), inCamelCase(member)]));
}

export const gemini: Api = {
  id: 'gemini',
  path: /\/(?:models|tunedModels|endpoints)\/([^/]+):(?:streamG|g)enerateContent$/,
  fields: ['contents'],
  claims: (body) => !someObject(body.messages, () => true),
  read(body, draft) {
    // The SDK nests under `config` what the API has at the top and under `generationConfig`.
    const sdk = isObject(body.config);
    const root = sdk ? { value: body.config, at: '/config' } : { value: body, at: '' };
    const generation = sdk ? root : find(root, 'generationConfig');
    const tools = find(root, 'tools');
    const system = find(root, 'systemInstruction');
    draft.add('tools', isObject(tools.value) ? tools.value : optionalList(tools.value, tools.at), tools.at, readTool);
    draft.add('system', system.value ?? [], system.at, readSystem);
    draft.add(
      'messages',
      isObject(body.contents) ? body.contents : expectContent(body.contents, '/contents'),
      '/contents',
      readTurn,
    );

    const choice = find(root, 'toolConfig');
    draft.set('tool-choice', choice.at, inCamelCase(choice.value), {}, { functionCallingConfig: { mode: 'AUTO' } });
    const thinking = find(generation, 'thinkingConfig');
    draft.set('thinking', thinking.at, find(thinking, 'thinkingLevel').value ?? find(thinking, 'thinkingBudget').value);
    const schema =
      [find(generation, 'responseJsonSchema')].find(({ value }) => value) ?? find(generation, 'responseSchema');
    draft.set('output-format', schema.at, schema.value && !isList(schema.value) ? { schema: schema.value } : undefined);

    if (find(root, 'cachedContent').value) draft.options.held = 'everything';
    const mode = find(find(root, 'cacheControl'), 'mode');
    if (mode.value === 'OFF') draft.options.optOut = mode.at;
  },
};
