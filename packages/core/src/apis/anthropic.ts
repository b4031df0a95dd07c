import { asString, dig, isList, isObject, someObject, type JsonObject } from '../json.js';
import type { BlockSpec, Role } from '../prompt/prompt.js';
import type { Api, Draft } from './api.js';
import {
  contentBlocks,
  expectContent,
  expectList,
  expectObject,
  field,
  genericBlock,
  idField,
  markersOf,
  optionalList,
  otherFields,
  resultBlock,
  roleOf,
  serverTool,
  textBlock,
  textPart,
  toolBlock,
} from './parts.js';

function readDocument(role: Role, block: JsonObject, at: string): BlockSpec {
  const cites = dig(block, 'citations', 'enabled') === true;
  if (dig(block, 'source', 'type') !== 'text')
    return { ...genericBlock('media', role, block, at, ['citations']), cites };
  const parts = [
    textPart(dig(block, 'source', 'data'), `${at}/source/data`),
    ...otherFields(block, at, ['source', 'citations']),
  ];
  return { kind: 'other', role, at, parts, markers: markersOf(block, at), cites, unsized: cites };
}

function readBlock(role: Role, block: JsonObject, at: string): BlockSpec {
  const markers = markersOf(block, at);
  switch (block.type) {
    case 'text':
      return {
        kind: 'text',
        role,
        at,
        parts: [textPart(block.text, `${at}/text`), ...otherFields(block, at, ['text', 'parsed_output'])],
        markers,
      };
    case 'tool_use':
    case 'server_tool_use':
    case 'mcp_tool_use': {
      const rest = otherFields(block, at, ['id', 'name', 'input', 'caller']);
      const parts = [...idField(block, 'id', at), ...field(block, 'name', at), ...field(block, 'input', at), ...rest];
      return { kind: 'tool-call', role, at, parts, markers };
    }
    case 'tool_result': {
      const head = [...idField(block, 'tool_use_id', at), ...otherFields(block, at, ['tool_use_id', 'content'])];
      const content = isObject(block.content)
        ? [readBlock(role, block.content, `${at}/content`)]
        : contentBlocks(role, block.content ?? [], `${at}/content`, readBlock);
      return resultBlock(at, head, markers, content);
    }
    case 'thinking':
    case 'redacted_thinking':
      return {
        kind: 'thinking',
        role,
        at,
        parts: [...field(block, 'thinking', at), ...otherFields(block, at, ['thinking'])],
        markers,
      };
    case 'image':
      return { ...genericBlock('media', role, block, at), image: true };
    case 'document':
      return readDocument(role, block, at);
    default:
      return genericBlock('other', role, block, at);
  }
}

function readTool(element: unknown): BlockSpec[] {
  const tool = expectObject(element, '');
  return [(tool.type ?? 'custom') === 'custom' ? toolBlock(tool, '', 'input_schema') : serverTool(tool)];
}

const readSystem = (element: unknown): BlockSpec[] => [
  typeof element === 'string' ? textBlock('system', element, '') : readBlock('system', expectObject(element, ''), ''),
];

function readMessage(element: unknown): BlockSpec[] {
  const message = expectObject(element, '');
  const role = roleOf(message.role);
  const blocks = contentBlocks(
    role,
    role === 'system' ? (message.content ?? []) : message.content,
    '/content',
    readBlock,
  );
  const parts = otherFields(message, '', ['role', 'content']);
  return parts.length > 0 ? [{ kind: 'other', role, at: '', parts }, ...blocks] : blocks;
}

/** The settings that Claude takes on every endpoint, from the object at `at`. */
export function readClaudeSettings(body: JsonObject, at: string, draft: Draft): void {
  const { thinking, output_config: output } = body;
  const mode = dig(thinking, 'type');
  draft.set('thinking', `${at}/thinking`, mode && { type: mode, budget_tokens: dig(thinking, 'budget_tokens') }, {
    type: 'disabled',
  });
  draft.set('effort', `${at}/output_config/effort`, dig(output, 'effort'));
  draft.set(
    'output-format',
    `${at}${body.output_format ? '/output_format' : '/output_config/format'}`,
    body.output_format ?? dig(output, 'format'),
  );
  draft.set('speed', `${at}/speed`, body.speed, 'standard');
  draft.set('context-management', `${at}/context_management`, body.context_management);
  const betas = body.betas ?? body.anthropic_beta;
  draft.set('betas', `${at}/${body.betas ? 'betas' : 'anthropic_beta'}`, isList(betas) ? betas.toSorted() : betas, []);
  draft.options.dropsEditedThinking = dig(thinking, 'block_binding', 'prefix_mismatch_behavior') === 'drop_block';
  if (mode === 'enabled') draft.hiddenTokens += 30;
}

function warmUpConflict(body: JsonObject, forcesTool: boolean): string | undefined {
  if (body.max_tokens !== 0) return undefined;
  if (body.stream === true) return 'streaming';
  if (dig(body, 'thinking', 'type') === 'enabled') return 'extended thinking';
  if (dig(body, 'output_config', 'format')) return 'an output format';
  return forcesTool ? 'a forced tool' : undefined;
}

const OWN_BLOCKS = new Set<unknown>(['tool_use', 'tool_result', 'thinking', 'redacted_thinking', 'image', 'document']);

export const anthropic: Api = {
  id: 'anthropic',
  path: /\/messages$|\/models?\/(.+)(?:\/invoke(?:-with-response-stream)?|:(?:streamR|r)awPredict)$/,
  fields: ['messages'],
  mergesMessages: true,
  claims: (body) =>
    (body.system ?? body.anthropic_version) !== undefined ||
    someObject(body.tools, (tool) => 'input_schema' in tool) ||
    someObject(body.messages, ({ content }) => someObject(content, ({ type }) => OWN_BLOCKS.has(type))) ||
    (/^([a-z-]+\.){0,2}claude/.test(asString(body.model) ?? '') &&
      !someObject(body.tools, (tool) => 'function' in tool) &&
      !someObject(body.messages, (message) => 'tool_calls' in message) &&
      !(isList(body.messages) && /^(system|developer)$/.test(asString(dig(body.messages[0], 'role')) ?? ''))),
  cloud: (body) =>
    (['bedrock', 'vertex'] as const).find((cloud) => asString(body.anthropic_version)?.startsWith(cloud)),
  read(body, draft) {
    draft.add('tools', optionalList(body.tools, '/tools'), '/tools', readTool);
    draft.add('system', expectContent(body.system ?? [], '/system'), '/system', readSystem);
    draft.add('messages', expectList(body.messages, '/messages'), '/messages', readMessage);

    const choice = dig(body, 'tool_choice', 'type');
    draft.forcesTool = choice === 'any' || choice === 'tool';
    draft.set('tool-choice', '/tool_choice', choice && { type: choice, name: dig(body, 'tool_choice', 'name') }, {
      type: 'auto',
    });
    draft.set(
      'parallel-calls',
      '/tool_choice/disable_parallel_tool_use',
      dig(body, 'tool_choice', 'disable_parallel_tool_use'),
      false,
    );
    draft.set('user-id', '/metadata/user_id', dig(body, 'metadata', 'user_id'));
    draft.set('cache-salt', '/cache_salt', body.cache_salt);
    readClaudeSettings(body, '', draft);

    const [automatic] = markersOf(body, '');
    if (automatic)
      draft.options.automatic = { path: '/cache_control', ttl: automatic.ttl, malformed: automatic.malformed };
    if (dig(body, 'thread', 'type') === 'continue')
      draft.options.held = (body.system ?? body.tools) ? 'history' : 'everything';
    if (body.inference_geo === 'us') draft.options.surcharge = 1.1;
    draft.options.warmUpConflict = warmUpConflict(body, draft.forcesTool);
  },
};
