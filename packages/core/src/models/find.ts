import type { Config, ModelConfig } from '../config.js';
import { MODELS } from './catalogue.js';
import type { Model, Pricing, Provider, TokenFamily } from './model.js';

const BY_ID = new Map(MODELS.map((model) => [model.id, model]));

/** The one dated id that differs from its undated twin. */
export const UNCACHED_MODEL = 'gpt-4o-2024-05-13';

/** Snapshots that share a price with their undated twin, and are another model with another cache. */
const OTHER_SNAPSHOTS = /gpt-4o-2024-11-20|claude-3-5-sonnet[-@]20240620/;

/** What tells a model's cache from another's, whichever way its id is spelled. */
export const cacheIdOf = (id: string, model: Model | undefined): string =>
  OTHER_SNAPSHOTS.exec(id)?.[0] ?? model?.id ?? bareModelId(id);

function own<Value>(table: Record<string, Value> | undefined, key: string): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A model id without what clouds and gateways wrap around it. */
export function bareModelId(id: string): string {
  const name = id
    .slice(id.lastIndexOf('/') + 1)
    .toLowerCase()
    .replace(/^([a-z-]{2,8}\.)?(anthropic|openai|amazon|deepseek|moonshotai)\./, '');
  if (name === UNCACHED_MODEL) return name;
  const bare = name.replace(/([-@](\d{8}|\d{4}-\d\d-\d\d|latest|default))?(-v\d:\d|-1:0)?(\[1m\])?$/, '');
  if (!bare.startsWith('claude-')) return bare;
  return bare
    .replace(/-v\d$/, '')
    .replaceAll('.', '-')
    .replace(/^claude-[a-z]+-4$/, '$&-0');
}

/** Who makes a model and how it counts tokens, by its name alone. This never decides a price. */
export function lineageOf(bareId: string): { vendor: Provider; family: TokenFamily } | undefined {
  if (bareId.startsWith('claude')) {
    return {
      vendor: 'anthropic',
      family: /^claude-([23]|[a-z]+-4-[0-6]\b)/.test(bareId) ? 'claude-old' : 'claude-new',
    };
  }
  if (/^(chat)?gpt-[34]/.test(bareId)) return { vendor: 'openai', family: 'gpt-4o' };
  if (/^(gpt-\d|o\d\b)/.test(bareId)) return { vendor: 'openai', family: 'gpt-5' };
  if (bareId.startsWith('gemini')) return { vendor: 'gemini', family: 'gemini' };
  if (bareId.startsWith('deepseek')) return { vendor: 'deepseek', family: 'deepseek' };
  if (/^(kimi|moonshot)/.test(bareId)) return { vendor: 'kimi', family: 'gpt-4o' };
  return undefined;
}

function withPrices(base: Pricing | undefined, prices: ModelConfig['prices']): Pricing | undefined {
  if (!prices) return base;
  if (base)
    return { ...base, periods: base.periods.map((period) => ({ ...period, rates: { ...period.rates, ...prices } })) };
  const { input } = prices;
  if (input === undefined) return undefined;
  return { periods: [{ rates: { input, read: input, write: input, output: 0, ...prices } }] };
}

/** Looks an id up exactly, once its wrappers are removed: similar ids differ in price. */
export function findModel(id: string, config?: Config): Model | undefined {
  const named = own(config?.aliases, id) ?? id;
  const bare = bareModelId(named);
  const custom = own(config?.models, named) ?? own(config?.models, bare);
  if (!custom) return BY_ID.get(bare);
  const base = BY_ID.get(custom.like === undefined ? bare : bareModelId(custom.like));
  const lineage = base ?? lineageOf(bare);
  return {
    ...base,
    id: own(config?.models, named) ? named : bare,
    like: base?.id,
    vendor: custom.provider ?? lineage?.vendor ?? 'local',
    family: lineage?.family ?? 'gpt-4o',
    minimum: custom.minimum ?? base?.minimum,
    pricing: withPrices(base?.pricing, custom.prices),
    sources: [],
    doubt: undefined,
  };
}
