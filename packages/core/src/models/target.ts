import type { Config } from '../config.js';
import { bareModelId, cacheIdOf, findModel, lineageOf, UNCACHED_MODEL } from './find.js';
import type { Model, Provider, TokenFamily } from './model.js';
import {
  ASSUMED_MINIMUM,
  CLAUDE,
  DEEPSEEK,
  GEMINI,
  KIMI,
  LOCAL,
  NOVA,
  OPENAI_BREAKPOINTS,
  OPENAI_PREFIX,
  OPENROUTER_SESSION,
  type CachePolicy,
} from './policy.js';

export const APIS = [
  'anthropic',
  'converse',
  'openai-chat',
  'openai-responses',
  'gemini',
  'gemini-interactions',
  'text',
] as const;
export type ApiId = (typeof APIS)[number];

export interface TargetHints {
  model?: string;
  api?: ApiId;
  url?: string;
  /** Overrides what the URL and the model say. */
  provider?: Provider;
  /** What the body says about the endpoint when there is no URL. */
  cloud?: Provider;
}

/** A model at an endpoint: everything that decides how a prompt is cached, counted and billed. */
export interface Target {
  /** The catalogue's id, or the request's own for an unknown model. */
  name: string | undefined;
  /** Equal for two targets that share a cache. */
  cacheId: string;
  model: Model | undefined;
  provider: Provider;
  family: TokenFamily;
  policy: CachePolicy;
  /** The factor on every rate at this endpoint. */
  surcharge: number;
}

const HOSTS: [RegExp, Provider][] = [
  [/(^|\.)anthropic\.com$/, 'anthropic'],
  [/^bedrock[\w-]*\..*\.(amazonaws\.com|api\.aws)$/, 'bedrock'],
  [/aiplatform\.(\w+\.rep\.)?googleapis\.com$/, 'vertex'],
  [/^generativelanguage\.googleapis\.com$/, 'gemini'],
  [/(^|\.)openai\.(azure\.)?com$/, 'openai'],
  [/(^|\.)deepseek\.com$/, 'deepseek'],
  [/(^|\.)(moonshot\.(ai|cn)|kimi\.(com|ai))$/, 'kimi'],
  [/(^|\.)openrouter\.ai$/, 'openrouter'],
];

const HOME_OF_API: Record<ApiId, Provider> = {
  anthropic: 'anthropic',
  converse: 'bedrock',
  'openai-chat': 'openai',
  'openai-responses': 'openai',
  gemini: 'gemini',
  'gemini-interactions': 'gemini',
  text: 'local',
};

const FAMILY_OF: Partial<Record<Provider, TokenFamily>> = {
  anthropic: 'claude-new',
  gemini: 'gemini',
  vertex: 'gemini',
  deepseek: 'deepseek',
};

const hostOf = (url: string | undefined): string | undefined =>
  /^[a-z]+:\/\/(?:[^/@]*@)?([^/:?#]+|\[)/i.exec(url ?? '')?.[1]?.toLowerCase();

function gptAtLeast(id: string, major: number, minor: number): boolean {
  const [, first, second = 0] = /^gpt-(\d)(?:\.(\d+))?\b/.exec(id) ?? [];
  return Number(first) > major || (Number(first) === major && Number(second) >= minor);
}

function claudePolicy(id: string, provider: Provider, host: string | undefined): CachePolicy {
  const firstParty = provider === 'anthropic';
  return {
    ...CLAUDE,
    minimum: lineageOf(id)?.family === 'claude-old' ? 1024 : CLAUDE.minimum,
    automatic: provider === 'bedrock' && !host?.startsWith('bedrock-mantle') ? 'refused' : 'marks-last-block',
    toolRunIsOnePosition: firstParty || provider === 'openrouter',
    stripsAttribution: firstParty && (host === undefined || /(^|\.)anthropic\.com$/.test(host)),
    stripsOldThinking: /^claude-(3|opus-4-[01]|sonnet-4-[05]|haiku-4)/.test(id),
  };
}

function openaiPolicy(id: string, provider: Provider): CachePolicy {
  if (id === UNCACHED_MODEL) return { ...OPENAI_PREFIX, kind: 'none' };
  if (id !== '' && !lineageOf(id)) return { ...OPENAI_PREFIX, minimumDoubt: ASSUMED_MINIMUM };
  if (!gptAtLeast(id, 5, 6)) return { ...OPENAI_PREFIX, refusesBreakpointField: provider === 'openai' && id !== '' };
  const recent = gptAtLeast(id, 6, 2);
  return { ...OPENAI_BREAKPOINTS, instructionsLast: recent, dropsEditedReasoning: recent };
}

function policyOf(rules: Provider, id: string, provider: Provider, api: ApiId | undefined, host?: string): CachePolicy {
  switch (rules) {
    case 'anthropic':
      return claudePolicy(id, provider, host);
    case 'bedrock':
      return id.startsWith('nova') ? NOVA : claudePolicy(id, provider, host);
    case 'openai':
      return openaiPolicy(id, provider);
    case 'gemini':
    case 'vertex':
      return id === 'gemini-2.5-flash'
        ? {
            ...GEMINI,
            minimumDoubt: { reason: 'This model has been seen to cache below its stated minimum.', floor: 330 },
          }
        : GEMINI;
    case 'deepseek':
      return DEEPSEEK;
    case 'kimi':
      return api === 'anthropic' ? { ...KIMI, automatic: 'required' } : KIMI;
    case 'openrouter':
      return id.startsWith('qwen') ? { ...NOVA, settings: LOCAL.settings } : LOCAL;
    case 'local':
      return LOCAL;
  }
}

/** An explicit provider wins, then the URL, then the model, then the body's shape. */
export function resolveTarget({ model: id, api, url, ...hints }: TargetHints, config?: Config): Target {
  const model = id === undefined ? undefined : findModel(id, config);
  const bare = model?.like ?? model?.id ?? bareModelId(id ?? '');
  const lineage = model ?? lineageOf(bare);
  const host = hostOf(url);
  const onBedrock = api === 'converse' || /^([a-z-]+\.)?anthropic\./.test(id ?? '');
  const routed =
    host === undefined && /^(anthropic|openai|google|deepseek|moonshotai)\//.test(id ?? '') && api === 'openai-chat';
  const provider =
    hints.provider ??
    HOSTS.find(([pattern]) => pattern.test(host ?? ''))?.[1] ??
    hints.cloud ??
    (onBedrock ? 'bedrock' : routed ? 'openrouter' : lineage?.vendor) ??
    (host !== undefined && id !== undefined && !host.endsWith('.azure.com') ? 'local' : HOME_OF_API[api ?? 'text']);

  // Clouds and routers serve other makers' models under those makers' rules.
  const reseller = provider === 'bedrock' || provider === 'vertex' || provider === 'openrouter';
  const rules = reseller
    ? (lineage?.vendor ?? (provider === 'vertex' && api === 'anthropic' ? api : provider))
    : provider;
  const policy = policyOf(rules, bare, provider, api, host);
  const served = model && (reseller || model.vendor === provider) ? model : undefined;
  const slowOnVertex = provider === 'vertex' && bare === 'gemini-3.1-pro-preview';
  const minimum = slowOnVertex ? 6144 : (served?.minimum ?? policy.minimum);
  const regional =
    provider === 'bedrock'
      ? /(^|\/)(us|eu|apac|jp|au|us-gov)\./.test(id ?? '')
      : provider === 'vertex' && !!host?.includes('-aiplatform');
  return {
    name: model?.id ?? id,
    cacheId: `${cacheIdOf(id ?? '', model)} at ${provider}`,
    model: served,
    provider,
    family: lineage?.family ?? FAMILY_OF[provider] ?? 'gpt-4o',
    // A text prompt has nowhere to put a marker.
    policy: {
      ...policy,
      ...(provider === 'openrouter' && { settings: { ...policy.settings, session: OPENROUTER_SESSION } }),
      minimum,
      ...(served?.sources.length === 0 && served.minimum !== undefined && { minimumDoubt: undefined }),
      ...(api === 'text' && { kind: 'prefix', step: id === undefined ? 1 : policy.step }),
    },
    surcharge: regional && /^claude-[a-z]+-(4-[5-9]|[5-9])/.test(bare) ? 1.1 : 1,
  };
}

const READS_COUNT: Partial<Record<Provider, boolean>> = { anthropic: false, bedrock: false, openai: true };

/** Whether cache reads count towards a limit on tokens per minute, or null where that is not known. */
export const readsCountTowardsLimit = ({ name, provider }: Target): boolean | null =>
  name === 'claude-3-5-haiku' || (READS_COUNT[provider] ?? null);
