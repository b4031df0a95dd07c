import { API_BY_ID, apiOf, endpointOf, hasFields, type Endpoint } from '../apis/index.js';
import { expectString } from '../apis/parts.js';
import type { Config } from '../config.js';
import { InputError } from '../errors.js';
import { isObject } from '../json.js';
import type { Provider } from '../models/model.js';
import { resolveTarget, type ApiId, type Target, type TargetHints } from '../models/target.js';
import { assemble } from './assemble.js';
import { BlockMemo } from './block-memo.js';
import { PromptDraft } from './draft.js';
import type { Prompt } from './prompt.js';

export interface RenderOptions {
  /** These three override what the request and its URL say. */
  api?: ApiId;
  model?: string;
  provider?: Provider;
  config?: Config;
}

export interface Source {
  request: unknown;
  url?: string;
  /** Used when neither the request nor its URL names a model. */
  model?: string;
  /** The provider's own count of the input. */
  billedTokens?: number;
}

const MEMO_LIMIT = 1000;

function remember<Value>(memo: Map<string, Value>, key: string, make: () => Value): Value {
  let value = memo.get(key);
  if (value === undefined) {
    if (memo.size >= MEMO_LIMIT) memo.clear();
    memo.set(key, (value = make()));
  }
  return value;
}

/** Turns requests into prompts. It remembers tools and messages by identity, so they must not change meanwhile. */
export class Renderer {
  readonly memo: BlockMemo = new BlockMemo();
  readonly #options: RenderOptions;
  readonly #endpoints = new Map<string, Endpoint>();
  readonly #targets = new Map<string, Target>();

  constructor(options: RenderOptions) {
    this.#options = options;
  }

  #target(hints: TargetHints): Target {
    const { provider, config, model = hints.model } = this.#options;
    const key = [model, hints.api, hints.url, hints.cloud].join('\n');
    return remember(this.#targets, key, () => resolveTarget({ ...hints, model, provider }, config));
  }

  /** A prompt of which only the size is known. */
  blank(hints: TargetHints, total: number): Prompt {
    const target = this.#target({ ...hints, api: endpointOf(hints.url).api?.id ?? 'openai-chat' });
    return { ...assemble(API_BY_ID['openai-chat'], new PromptDraft(target, this.memo), total), total };
  }

  render({ request, url, billedTokens, ...source }: Source): Prompt {
    const body = typeof request === 'string' ? { text: request } : request;
    if (!isObject(body)) throw new InputError('this is not a request: expected a JSON object', '');
    const endpoint = remember(this.#endpoints, url ?? '', () => endpointOf(url));
    const chosen = typeof request === 'string' ? 'text' : this.#options.api;
    const api = chosen ? API_BY_ID[chosen] : apiOf(body, endpoint);
    if (!api || (body === request && !hasFields(api, body))) {
      const wanted = api ? `"${api.fields[0] ?? ''}"` : '"messages", "input" or "contents"';
      throw new InputError(`this is not a request: it has no ${wanted}`, '');
    }

    const modelKey = body.modelId === undefined ? 'model' : 'modelId';
    const named =
      body[modelKey] === undefined || body[modelKey] === null
        ? undefined
        : expectString(body[modelKey], `/${modelKey}`);
    const model = named ?? endpoint.model ?? source.model;
    const target = this.#target({ model, api: api.id, url, cloud: api.cloud?.(body) });
    const draft = new PromptDraft(target, this.memo);
    draft.set('model', named === undefined ? '' : `/${modelKey}`, target.cacheId);
    api.read(body, draft);
    return assemble(api, draft, billedTokens);
  }
}
