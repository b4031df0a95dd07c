import { asString, dig, isList, isObject, someObject } from '../json.js';
import type { BlockSpec, Role } from '../prompt/prompt.js';
import type { Api } from './api.js';
import { readFlatTool } from './openai-responses.js';
import { readContentPart } from './openai.js';
import {
  contentBlocks,
  expectContent,
  expectObject,
  field,
  genericBlock,
  idField,
  optionalList,
  otherFields,
  readInstructions,
  resultBlock,
  roleOf,
  textBlock,
} from './parts.js';

const STEP_ROLES = new Map<unknown, Role>([
  ['user_input', 'user'],
  ['model_output', 'assistant'],
  ['system_input', 'system'],
]);

function readStep(element: unknown): BlockSpec[] {
  if (typeof element === 'string') return [textBlock('user', element, '')];
  const step = expectObject(element, '');
  const role = step.role === undefined ? STEP_ROLES.get(step.type) : roleOf(step.role);
  if (role) return contentBlocks(role, step.content ?? [], '/content', readContentPart);
  switch (step.type) {
    case 'function_call': {
      const parts = [...idField(step, 'id', ''), ...field(step, 'name', ''), ...field(step, 'arguments', '', 'input')];
      return [
        {
          kind: 'tool-call',
          role: 'assistant',
          at: '',
          parts: [...parts, ...otherFields(step, '', ['id', 'name', 'arguments'])],
        },
      ];
    }
    case 'function_result': {
      const head = [...idField(step, 'call_id', ''), ...otherFields(step, '', ['call_id', 'result'])];
      const blocks = isList(step.result) && step.result.every((item) => dig(item, 'type'));
      if (blocks) return [resultBlock('', head, [], contentBlocks('tool', step.result, '/result', readContentPart))];
      return [resultBlock('', [...head, ...field(step, 'result', '', 'text')], [], [])];
    }
    case 'thought':
      return [genericBlock('thinking', 'assistant', step, '')];
    default:
      return [readContentPart(/_(call|result)$/.test(asString(step.type) ?? '') ? 'assistant' : 'user', step, '')];
  }
}

export const geminiInteractions: Api = {
  id: 'gemini-interactions',
  path: /\/interactions$/,
  fields: ['input'],
  claims: (body) =>
    (body.system_instruction ?? body.generation_config ?? body.previous_interaction_id) !== undefined ||
    someObject(body.input, ({ type }) => STEP_ROLES.has(type)) ||
    (/^(models\/)?gemini-(?!embed)/.test(asString(body.model) ?? '') && body.instructions === undefined),
  read(body, draft) {
    draft.add('tools', optionalList(body.tools, '/tools'), '/tools', readFlatTool);
    draft.add('system', body.system_instruction ?? [], '/system_instruction', readInstructions);
    draft.add('messages', isObject(body.input) ? body.input : expectContent(body.input, '/input'), '/input', readStep);
    draft.set('tool-choice', '/generation_config/tool_choice', dig(body, 'generation_config', 'tool_choice'), 'auto');
    draft.set('thinking', '/generation_config/thinking_level', dig(body, 'generation_config', 'thinking_level'));
    draft.set('output-format', '/response_format', body.response_format);
    if (body.previous_interaction_id) draft.options.held = 'history';
    if ((dig(body, 'cache_control', 'mode') ?? body.cache_control) === 'off') draft.options.optOut = '/cache_control';
  },
};
