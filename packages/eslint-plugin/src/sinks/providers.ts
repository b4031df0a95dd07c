import type { ApiId } from '@prefixlint/core';
import type { ExternalCall } from '../flow/calls.js';
import { itemsIn } from '../flow/combine.js';
import { resultOf } from '../flow/external.js';
import { anyField, field, likely, sketchOf } from '../flow/inspect.js';
import { contentOf } from '../flow/members.js';
import { lineage, UNDEFINED, type Value } from '../flow/values.js';
import { send, type Draft } from './request.js';

/** Reads the body of each wire API. Undefined when the value is not such a body. */
const BODIES: Partial<Record<ApiId, (body: Value | undefined) => Draft | undefined>> = {
  anthropic: (body) =>
    field(body, 'messages') && { system: field(body, 'system'), input: field(body, 'messages'), listed: true },
  'openai-chat': (body) =>
    field(body, 'messages') && {
      tools: anyField(body, 'tools', 'functions'),
      input: field(body, 'messages'),
      listed: true,
    },
  'openai-responses': (body) =>
    anyField(body, 'input', 'instructions') && {
      system: field(body, 'instructions'),
      input: field(body, 'input'),
      continues: anyField(body, 'previous_response_id', 'conversation') && 'conversation',
    },
  converse: (body) =>
    field(body, 'messages') && {
      tools: field(body, 'toolConfig', 'tools'),
      system: field(body, 'system'),
      input: field(body, 'messages'),
      listed: true,
    },
  gemini: (body) => ({
    tools: anyField(body, 'config.tools', 'tools'),
    system: anyField(body, 'config.systemInstruction', 'systemInstruction', 'system_instruction'),
    history: field(body, 'history'),
    input: field(body, 'contents'),
  }),
  'gemini-interactions': (body) => ({
    system: field(body, 'system_instruction'),
    input: field(body, 'input'),
    continues: field(body, 'previous_interaction_id') && 'conversation',
  }),
};

/** How the calls of the providers' own SDKs end. A client may come from anywhere, so its origin is not asked for. */
const METHODS: [RegExp, ApiId][] = [
  [/(^|\.)messages\.(create|stream|parse|toolRunner)$/, 'anthropic'],
  [
    /(^|\.)(completions\.(create|stream|parse|runTools)|chat\.(complete|stream|send)|createChatCompletion)$/,
    'openai-chat',
  ],
  [/(^|\.)responses\.(create|stream|parse)$/, 'openai-responses'],
  [/(^|\.)(Converse(Stream)?Command|converse(Stream)?)$/, 'converse'],
  [/(^|\.)(generateContent(Stream)?|chats\.create|startChat)$/, 'gemini'],
  [/(^|\.)interactions\.create$/, 'gemini-interactions'],
];

const ENDPOINTS: [RegExp, ApiId][] = [
  [/\/chat\/completions/, 'openai-chat'],
  [/\/responses($|\?)/, 'openai-responses'],
  [/:(stream)?generateContent/i, 'gemini'],
  [/\/converse(-stream)?$/, 'converse'],
  [/\/messages($|\?)|:(stream)?rawPredict/i, 'anthropic'],
];

function draftOf(api: ApiId, body: Value | undefined): Draft | undefined {
  const draft = BODIES[api]?.(body);
  return (
    draft && { api, options: [body], model: anyField(body, 'model', 'modelId'), tools: field(body, 'tools'), ...draft }
  );
}

/** The object inside `JSON.stringify(...)`. */
function unserialised(body: Value | undefined): Value | undefined {
  const given = likely(body);
  return given.kind === 'unknown' && given.path === 'JSON' ? given.args?.[0] : body;
}

function geminiDraft({ callee, args: [first], name }: ExternalCall): Draft | undefined {
  const draft = draftOf('gemini', first);
  // The older SDK takes the model and its instructions first, and may take bare text as the request.
  const [made] = lineage(callee).find(({ path }) => path.endsWith('getGenerativeModel()'))?.args ?? [];
  const earlier = draftOf('gemini', made);
  const chats = name === 'startChat' || callee.path.endsWith('chats.create');
  return {
    ...draft,
    model: draft?.model ?? earlier?.model,
    tools: draft?.tools ?? earlier?.tools,
    system: draft?.system ?? earlier?.system,
    input: draft?.input ?? (likely(first).kind === 'struct' ? undefined : first),
    reused: chats,
  };
}

function httpDraft({ name, args }: ExternalCall): Draft | undefined {
  const [url, second] = args;
  if (name === 'InvokeModelCommand' || name === 'InvokeModelWithResponseStreamCommand') {
    const draft = draftOf('anthropic', unserialised(field(url, 'body')));
    return draft && { ...draft, provider: 'bedrock', model: field(url, 'modelId') };
  }
  if (!/fetch|^(post|request|got|ky|axios)$/i.test(name)) return undefined;
  const body = unserialised(anyField(second, 'body', 'json', 'data') ?? second);
  const address = sketchOf(likely(url));
  const api = ENDPOINTS.find(([pattern]) => pattern.test(address))?.[1];
  // Many services have a `/messages`.
  const isAnthropic = /anthropic/i.test(address) || anyField(body, 'max_tokens', 'anthropic_version');
  if (api === 'anthropic') return isAnthropic ? draftOf(api, body) : undefined;
  if (api) return api === 'openai-responses' && !field(body, 'model') ? undefined : draftOf(api, body);
  const unseenAddress = /^\?*$/.test(address) && field(body, 'model') && field(body, 'messages');
  return unseenAddress ? draftOf(field(body, 'system') && isAnthropic ? 'anthropic' : 'openai-chat', body) : undefined;
}

/** The providers' SDKs, and HTTP calls to their endpoints. */
export function providerSink(call: ExternalCall): Value | undefined {
  const { machine, node, callee, args } = call;
  if (callee.path.endsWith('messages.batches.create')) {
    for (const entry of itemsIn(contentOf(field(args[0], 'requests') ?? UNDEFINED)).slice(0, 1)) {
      // Each entry is a request of its own, in the round of the loop that built it.
      const built = likely(entry);
      const scope = built.kind === 'struct' && built.rest.scope.kind === 'loop' ? built.rest.scope : machine.scope;
      machine.within(scope, () => send(machine, node, { ...draftOf('anthropic', field(entry, 'params')) }));
    }
    return resultOf(call);
  }
  const api = METHODS.find(([pattern]) => pattern.test(callee.path))?.[1];
  const draft = api === 'gemini' ? geminiDraft(call) : api ? draftOf(api, args[0]) : httpDraft(call);
  if (!draft || (api === 'anthropic' && !draft.model && !field(args[0], 'max_tokens'))) return undefined;
  send(machine, node, draft);
  return resultOf(call);
}
