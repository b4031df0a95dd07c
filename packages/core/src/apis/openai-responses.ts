import { asString, dig, isObject } from '../json.js';
import type { BlockSpec } from '../prompt/prompt.js';
import type { Api } from './api.js';
import { readCacheSettings, readContentPart } from './openai.js';
import {
  contentBlocks,
  expectContent,
  expectObject,
  field,
  genericBlock,
  idField,
  markersOf,
  optionalList,
  otherFields,
  readInstructions,
  resultBlock,
  roleOf,
  serverTool,
  textBlock,
  toolBlock,
} from './parts.js';

export function readFlatTool(element: unknown): BlockSpec[] {
  const tool = expectObject(element, '');
  if (tool.type === 'function') return [toolBlock(tool, '', 'parameters')];
  return [tool.type === 'custom' ? toolBlock(tool, '', 'format') : serverTool(tool)];
}

/** The API's own bookkeeping, which clients replay or drop as they like. */
const BOOKKEEPING = ['id', 'status', 'parsed_arguments'];

function readItem(element: unknown): BlockSpec[] {
  if (typeof element === 'string') return [textBlock('user', element, '')];
  const item = expectObject(element, '');
  const type = asString(item.type) ?? (item.role === undefined && item.id !== undefined ? 'item_reference' : 'message');
  switch (type) {
    case 'message':
      return contentBlocks(roleOf(item.role), item.content, '/content', readContentPart);
    case 'function_call':
    case 'custom_tool_call': {
      const input = type === 'function_call' ? 'arguments' : 'input';
      const rest = otherFields(item, '', [...BOOKKEEPING, 'call_id', 'name', input]);
      const parts = [
        ...idField(item, 'call_id', ''),
        ...field(item, 'name', ''),
        ...field(item, input, '', 'input'),
        ...rest,
      ];
      return [{ kind: 'tool-call', role: 'assistant', at: '', parts }];
    }
    case 'function_call_output':
    case 'custom_tool_call_output': {
      const head = [...idField(item, 'call_id', ''), ...otherFields(item, '', [...BOOKKEEPING, 'call_id', 'output'])];
      if (isObject(item.output))
        return [resultBlock('', [...head, ...field(item, 'output', '')], markersOf(item, ''), [])];
      return [
        resultBlock(
          '',
          head,
          markersOf(item, ''),
          contentBlocks('tool', item.output ?? '', '/output', readContentPart),
        ),
      ];
    }
    case 'reasoning':
      return [
        genericBlock(
          'thinking',
          'assistant',
          item,
          '',
          item.encrypted_content ? [...BOOKKEEPING, 'summary'] : ['status', 'summary'],
        ),
      ];
    case 'additional_tools':
    case 'configuration_update':
      return [{ ...genericBlock('other', 'system', item, '', BOOKKEEPING), unsized: false }];
    default:
      return [genericBlock('other', type.endsWith('_output') ? 'tool' : 'assistant', item, '', ['status'])];
  }
}

export const openaiResponses: Api = {
  id: 'openai-responses',
  path: /\/responses$/,
  fields: ['input', 'instructions', 'previous_response_id', 'conversation'],
  claims: (body) => !/embed|moderation|tts/.test(asString(body.model) ?? ''),
  read(body, draft) {
    draft.add('tools', optionalList(body.tools, '/tools'), '/tools', readFlatTool);
    draft.add('instructions', body.instructions ?? [], '/instructions', readInstructions);
    draft.add('messages', expectContent(body.input ?? [], '/input'), '/input', readItem);
    readCacheSettings(body, draft);
    draft.set('output-format', '/text/format', dig(body, 'text', 'format'), { type: 'text' });
    draft.set('verbosity', '/text/verbosity', dig(body, 'text', 'verbosity'), 'medium');
    draft.set('effort', '/reasoning/effort', dig(body, 'reasoning', 'effort'));
    draft.set(
      'stored-prefix',
      '/prompt',
      body.prompt && { id: dig(body, 'prompt', 'id'), version: dig(body, 'prompt', 'version') },
    );
    if (body.previous_response_id ?? body.conversation) draft.options.held = 'history';
  },
};
