import { dig, isObject } from '../json.js';
import type { BlockSpec } from '../prompt/prompt.js';
import type { Api } from './api.js';
import { readCacheSettings, readContentPart } from './openai.js';
import {
  contentBlocks,
  expectList,
  expectObject,
  field,
  idField,
  markersOf,
  optionalList,
  otherFields,
  resultBlock,
  roleOf,
  serverTool,
  toolBlock,
} from './parts.js';

function readTool(element: unknown): BlockSpec[] {
  const tool = expectObject(element, '');
  if (tool.function === undefined) return [tool.parameters ? toolBlock(tool, '', 'parameters') : serverTool(tool)];
  const block = toolBlock(expectObject(tool.function, '/function'), '/function', 'parameters');
  const kind = tool.defer_loading === true ? 'deferred-tool' : block.kind;
  return [{ ...block, kind, at: '', markers: [...(block.markers ?? []), ...markersOf(tool, '')] }];
}

function readCall(element: unknown, index: number): BlockSpec {
  const at = `/tool_calls/${index}`;
  const call = expectObject(element, at);
  const target = isObject(call.function) ? call.function : {};
  const parts = [
    ...idField(call, 'id', at),
    ...field(target, 'name', `${at}/function`),
    ...field(target, 'arguments', `${at}/function`, 'input'),
    ...otherFields(call, at, ['id', 'function', 'index']),
  ];
  return { kind: 'tool-call', role: 'assistant', at, parts, markers: markersOf(call, at) };
}

const KNOWN = ['role', 'content', 'tool_calls', 'tool_call_id', 'annotations', 'parsed'];

function readMessage(element: unknown): BlockSpec[] {
  const message = expectObject(element, '');
  const role = roleOf(message.role);
  const content = contentBlocks(
    role,
    role === 'user' ? message.content : (message.content ?? []),
    '/content',
    readContentPart,
  );
  const markers = markersOf(message, '');
  if (role === 'tool') {
    // Beside a call id, the name is not rendered.
    const head = [
      ...idField(message, 'tool_call_id', ''),
      ...otherFields(message, '', message.tool_call_id ? [...KNOWN, 'name'] : KNOWN),
    ];
    return [resultBlock('', head, markers, content)];
  }
  const parts = otherFields(message, '', KNOWN).filter(({ text }) => text !== '');
  const kind = parts.some(({ label }) => label.startsWith('reasoning')) ? 'thinking' : 'other';
  return [
    ...(parts.length > 0 ? [{ kind, role, at: '', parts } as const] : []),
    ...content,
    ...optionalList(message.tool_calls, '/tool_calls').map(readCall),
    ...(markers.length > 0 ? [{ kind: 'marker', role, at: '', parts: [], markers } satisfies BlockSpec] : []),
  ];
}

export const openaiChat: Api = {
  id: 'openai-chat',
  path: /(?:\/deployments\/([^/]+))?\/chat\/completions$/,
  fields: ['messages'],
  claims: () => true,
  read(body, draft) {
    const tools = body.functions && !body.tools ? 'functions' : 'tools';
    draft.add('tools', optionalList(body[tools], `/${tools}`), `/${tools}`, readTool);
    draft.add('messages', expectList(body.messages, '/messages'), '/messages', readMessage);
    readCacheSettings(body, draft);
    draft.set('output-format', '/response_format', body.response_format, { type: 'text' });
    draft.set('verbosity', '/verbosity', body.verbosity, 'medium');
    if (body.reasoning)
      draft.set('effort', '/reasoning', dig(body, 'reasoning', 'effort') ?? dig(body, 'reasoning', 'max_tokens'));
    else draft.set('effort', '/reasoning_effort', body.reasoning_effort);
    draft.set('thinking', '/thinking', body.thinking, { type: 'disabled' });
  },
};
