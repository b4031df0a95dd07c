import type { Provider, Rates } from './models/model.js';
import type { Severity } from './report.js';
import type { RuleId } from './rules.js';

export interface ModelConfig {
  /** A known model whose cache rules, minimum and prices are the starting point. */
  like?: string;
  /** Whose cache rules apply. */
  provider?: Provider;
  minimum?: number;
  /** US dollars per million tokens. */
  prices?: Partial<Rates>;
}

/** The contents of `prefixlint.config.json`. */
export interface Config {
  models?: Record<string, ModelConfig>;
  /** From a name that requests use, such as an Azure deployment, to a model id. */
  aliases?: Record<string, string>;
  rules?: Partial<Record<RuleId, Severity | 'off'>>;
  /** Drops a rule's findings at a JSON Pointer and beneath it. `*` stands for any one step. */
  ignore?: { rule: RuleId; path: string }[];
}
