import type { JsonObject } from '../json.js';
import type { Provider } from '../models/model.js';
import type { SettingName } from '../models/policy.js';
import type { ApiId } from '../models/target.js';
import type { BlockSpec, CacheOptions } from '../prompt/prompt.js';

/** Turns one element of a list into blocks. It must depend on nothing else, since its result is reused. */
export type ElementReader = (element: unknown) => BlockSpec[];

/** What a wire format fills in. */
export interface Draft {
  /** Adds each element of a list, or the value itself when it is no list. */
  add: (
    section: 'tools' | 'system' | 'instructions' | 'messages',
    value: unknown,
    path: string,
    read: ElementReader,
  ) => void;
  /** Records a setting. Undefined, null and any of `defaults` all mean the default. */
  set: (name: SettingName, path: string, value: unknown, ...defaults: unknown[]) => void;
  options: CacheOptions;
  /** Whether the request makes the model call a tool. */
  forcesTool: boolean;
  /** Tokens of hidden text that this format's tools or settings bring. */
  hiddenTokens: number;
}

export interface Api {
  id: ApiId;
  /** Matches the URL's path. Its first group, if any, is the model. */
  path: RegExp;
  /** A request has at least one of these. */
  fields: string[];
  /** Whether a body with one of `fields` is of this API and not of one that comes later in the index. */
  claims: (body: JsonObject) => boolean;
  /** Whether two messages of one role in a row render as one. */
  mergesMessages?: boolean;
  cloud?: (body: JsonObject) => Provider | undefined;
  read: (body: JsonObject, draft: Draft) => void;
}
