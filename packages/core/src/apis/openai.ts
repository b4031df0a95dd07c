import { asString, dig, type JsonObject } from '../json.js';
import type { BlockSpec, Role } from '../prompt/prompt.js';
import type { Draft } from './api.js';
import { genericBlock, markersOf, otherFields, textPart } from './parts.js';

// What Chat Completions and Responses have in common.

export function readContentPart(role: Role, part: JsonObject, at: string): BlockSpec {
  const type = asString(part.type) ?? 'text';
  if (/^(input_|output_)?text$/.test(type)) {
    const parts = [
      textPart(part.text, `${at}/text`),
      ...otherFields(part, at, ['text', 'annotations', 'logprobs', 'parsed']),
    ];
    return { kind: 'text', role, at, parts, markers: markersOf(part, at) };
  }
  const kind = /image|file|audio|video|document/.test(type) ? 'media' : 'other';
  return {
    ...genericBlock(kind, role, part, at, part.detail === 'auto' ? ['detail'] : []),
    image: type.includes('image'),
  };
}

export function readCacheSettings(body: JsonObject, draft: Draft): void {
  const choice = body.tool_choice;
  draft.forcesTool = choice === 'required' || dig(choice, 'type') === 'function';
  draft.set('tool-choice', '/tool_choice', choice, 'auto');
  draft.set('parallel-calls', '/parallel_tool_calls', body.parallel_tool_calls, true);
  draft.set('cache-key', '/prompt_cache_key', body.prompt_cache_key);
  draft.set('user', '/user', body.prompt_cache_key ? undefined : body.user);
  draft.set('session', '/session_id', body.session_id);
  draft.set('user-id', '/user_id', body.user_id);
  draft.set('cache-salt', '/cache_salt', body.cache_salt);
  draft.set('service-tier', '/service_tier', body.service_tier, 'auto', 'default');

  const [automatic] = markersOf(body, '');
  if (automatic)
    draft.options.automatic = { path: '/cache_control', ttl: automatic.ttl, malformed: automatic.malformed };
  if (dig(body, 'prompt_cache_options', 'mode') === 'explicit') draft.options.optOut = '/prompt_cache_options/mode';
  const ttl = asString(dig(body, 'prompt_cache_options', 'ttl'));
  if (ttl) draft.options.ttl = { path: '/prompt_cache_options/ttl', name: ttl };
  draft.options.briefRetention = /^in.memory$/.test(asString(body.prompt_cache_retention) ?? '');
}
