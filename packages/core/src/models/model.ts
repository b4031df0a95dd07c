export type TokenFamily = 'claude-old' | 'claude-new' | 'gpt-4o' | 'gpt-5' | 'gemini' | 'deepseek';

export const PROVIDERS = [
  'anthropic',
  'bedrock',
  'vertex',
  'openai',
  'gemini',
  'deepseek',
  'kimi',
  'openrouter',
  'local',
] as const;
export type Provider = (typeof PROVIDERS)[number];

/** US dollars per million tokens. A write price replaces the input price. */
export interface Rates {
  input: number;
  read: number;
  write: number;
  /** Absent when the model has no long lifetime. */
  writeLong?: number;
  output: number;
}

export interface Pricing {
  /** Oldest first. `from` is the first UTC day of a price; the first period has none when its start is unknown. */
  periods: { from?: string; rates: Rates; unconfirmed?: boolean }[];
  /** Past `above` input tokens, cached ones included, the whole request is repriced by these factors. */
  tier?: { above: number; input: number; output: number };
  /** Outside these UTC hours of Monday to Friday, every rate is multiplied by `otherwise`. */
  peak?: { hours: [from: number, to: number][]; otherwise: number };
  /** The factor for batch requests, where the provider has them. */
  batch?: number;
  /** Dollars per million tokens and hour in an explicit cache. */
  storagePerHour?: number;
}

export interface Model {
  id: string;
  /** For a model from the config file: the known model whose rules it follows. */
  like?: string;
  /** Who makes the model, and whose cache rules apply unless the endpoint has its own. */
  vendor: Provider;
  family: TokenFamily;
  /** The shortest prefix that is cached, in tokens. Absent when none is published. */
  minimum?: number;
  pricing?: Pricing;
  /** Keys of `SOURCES`. */
  sources: string[];
  /** What is second-hand or inferred about these figures. */
  doubt?: string;
  /** The effort that applies when a request names none. */
  defaultEffort?: string;
  /** What the API does with replayed thinking after an edit ahead of it. */
  editedThinking?: 'refused' | 'may-be-refused';
  /** Hidden tokens that any tool brings along, with a free and with a forced tool choice. */
  toolPreamble?: [free: number, forced: number];
}
