import { dig, isObject, someObject, type JsonObject } from '../json.js';
import type { BlockSpec, Role } from '../prompt/prompt.js';
import { readClaudeSettings } from './anthropic.js';
import type { Api } from './api.js';
import {
  contentBlocks,
  expectList,
  expectObject,
  field,
  genericBlock,
  idField,
  markerOf,
  optionalList,
  otherFields,
  resultBlock,
  roleOf,
  textPart,
  toolBlock,
} from './parts.js';

function readBlock(role: Role, block: JsonObject, at: string): BlockSpec {
  const { cachePoint, toolUse, toolResult } = block;
  if (cachePoint) {
    return {
      kind: 'marker',
      role,
      at,
      parts: [],
      markers: [markerOf('cachePoint', cachePoint, at)],
    };
  }
  if (block.text !== undefined)
    return { kind: 'text', role, at, parts: [textPart(block.text, `${at}/text`), ...otherFields(block, at, ['text'])] };
  if (block.json !== undefined) return { kind: 'text', role, at, parts: field(block, 'json', at) };
  if (isObject(toolUse)) {
    const inner = `${at}/toolUse`;
    const parts = [
      ...idField(toolUse, 'toolUseId', inner),
      ...field(toolUse, 'name', inner),
      ...field(toolUse, 'input', inner),
    ];
    return {
      kind: 'tool-call',
      role,
      at,
      parts: [...parts, ...otherFields(toolUse, inner, ['toolUseId', 'name', 'input'])],
    };
  }
  if (isObject(toolResult)) {
    const inner = `${at}/toolResult`;
    const known = ['toolUseId', 'content', ...(toolResult.status === 'success' ? ['status'] : [])];
    const head = [...idField(toolResult, 'toolUseId', inner), ...otherFields(toolResult, inner, known)];
    return resultBlock(at, head, [], contentBlocks(role, toolResult.content ?? [], `${inner}/content`, readBlock));
  }
  if (block.reasoningContent) return { ...genericBlock('thinking', role, block, at), unsized: false };
  const media = block.image ?? block.document ?? block.video ?? block.audio;
  return { ...genericBlock(media ? 'media' : 'other', role, block, at), image: block.image !== undefined };
}

function readTool(element: unknown): BlockSpec[] {
  const tool = expectObject(element, '');
  if (tool.cachePoint) return [readBlock('system', tool, '')];
  if (!tool.toolSpec) return [genericBlock('tool', 'system', tool, '')];
  const spec = expectObject(tool.toolSpec, '/toolSpec');
  const block = toolBlock(spec, '/toolSpec', 'inputSchema');
  const schema = isObject(spec.inputSchema)
    ? field(spec.inputSchema, 'json', '/toolSpec/inputSchema', 'schema')[0]
    : undefined;
  return [{ ...block, at: '', parts: block.parts.map((part) => (part.label === 'schema' ? (schema ?? part) : part)) }];
}

const readSystem = (element: unknown): BlockSpec[] => [readBlock('system', expectObject(element, ''), '')];

function readMessage(element: unknown): BlockSpec[] {
  const message = expectObject(element, '');
  return contentBlocks(roleOf(message.role), message.content, '/content', readBlock);
}

const isUntyped = (block: JsonObject): boolean => !('type' in block);

export const converse: Api = {
  id: 'converse',
  path: /\/model\/(.+)\/converse(?:-stream)?$/,
  fields: ['messages'],
  mergesMessages: true,
  claims: (body) =>
    (body.modelId ?? body.toolConfig ?? body.inferenceConfig) !== undefined ||
    (body.model === undefined &&
      (someObject(body.system, isUntyped) ||
        someObject(body.messages, ({ content }) => someObject(content, isUntyped)))),
  read(body, draft) {
    draft.add(
      'tools',
      optionalList(dig(body, 'toolConfig', 'tools'), '/toolConfig/tools'),
      '/toolConfig/tools',
      readTool,
    );
    draft.add('system', optionalList(body.system, '/system'), '/system', readSystem);
    draft.add('messages', expectList(body.messages, '/messages'), '/messages', readMessage);

    const choice = dig(body, 'toolConfig', 'toolChoice');
    draft.forcesTool = (dig(choice, 'any') ?? dig(choice, 'tool')) !== undefined;
    draft.set('tool-choice', '/toolConfig/toolChoice', choice, { auto: {} });
    const extra = body.additionalModelRequestFields;
    readClaudeSettings(isObject(extra) ? extra : {}, '/additionalModelRequestFields', draft);
    if (body.outputConfig)
      draft.set('output-format', '/outputConfig/textFormat', dig(body, 'outputConfig', 'textFormat'));
  },
};
