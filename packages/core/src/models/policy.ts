import type { Level } from '../report.js';

/** The request fields that can key a cache, under one name for all wire formats. */
export type SettingName =
  | 'model'
  | 'cache-key'
  | 'user'
  | 'session'
  | 'user-id'
  | 'cache-salt'
  | 'service-tier'
  | 'speed'
  | 'tool-choice'
  | 'parallel-calls'
  | 'thinking'
  | 'effort'
  | 'verbosity'
  | 'output-format'
  | 'context-management'
  | 'betas'
  | 'images'
  | 'citations'
  | 'stored-prefix';

export interface SettingEffect {
  /** The first level that a change loses. */
  level: Level;
  /** Why the verdict is not certain. */
  doubt?: string;
  /** The provider may not key its cache on this at all, so a change is a warning and loses nothing. */
  unproven?: boolean;
}

export interface Lifetime {
  /** As requests spell it. */
  name: string;
  ms: number;
}

/** How one endpoint caches one model's prompts. */
export interface CachePolicy {
  /** `markers`: entries exist only at breakpoints. `prefix`: any shared prefix can be read. */
  kind: 'markers' | 'prefix' | 'none';
  minimum: number;
  /** Reads are rounded down to a multiple of this. */
  step: number;
  lifetimes: { short: Lifetime; long?: Lifetime };
  bestEffort: boolean;
  settings: Partial<Record<SettingName, SettingEffect>>;
  /** How many positions a breakpoint searches for an entry, its own included. */
  lookback?: number;
  /** The API refuses more markers than this, and a long lifetime after a short one. */
  maxMarkers?: number;
  /** Unless the request opts out, the end of its last message is a breakpoint. */
  implicitBreakpoint?: boolean;
  /** What a top-level `cache_control` does. `required`: nothing is written without it. */
  automatic?: 'marks-last-block' | 'refused' | 'required';
  /** A request can turn off writes, and then only reads. */
  optOutStopsWrites?: boolean;
  refusesBreakpointField?: boolean;
  toolRunIsOnePosition?: boolean;
  /** A prefix is stored only once it has ended a request or been sent twice. */
  wholeUnits?: boolean;
  systemBeforeTools?: boolean;
  instructionsLast?: boolean;
  stripsAttribution?: boolean;
  /** Thinking before the latest user turn is removed on the server. */
  stripsOldThinking?: boolean;
  /** Reasoning items behind an edit are dropped without an error. */
  dropsEditedReasoning?: boolean;
  /** How to narrow the tools of one request without losing the cache. */
  toolAdvice?: string;
  /** Why the minimum may be lower than stated, and the size below which a prefix is too short all the same. */
  minimumDoubt?: { reason: string; floor: number };
  /** Why a verdict that rests on the render order may be wrong. */
  orderDoubt?: string;
}

/** The long lifetime where it is asked for and offered, and else the short one. */
export const lifetimeFor = ({ lifetimes }: CachePolicy, long: boolean): Lifetime =>
  (long ? lifetimes.long : undefined) ?? lifetimes.short;

const minutes = (count: number): Lifetime => ({ name: `${count}m`, ms: count * 60_000 });
const hours = (count: number): Lifetime => ({ name: `${count}h`, ms: count * 3_600_000 });

export const ASSUMED_MINIMUM = { reason: "This model's minimum is assumed.", floor: 0 };

const ALL: SettingEffect = { level: 'tools' };
const UNSTATED = 'Anthropic says that this setting affects the prompt, but not from which level on.';
const THINKING: SettingEffect = {
  level: 'messages',
  doubt: 'On some models this also loses the tools and the system prompt, and Anthropic advises assuming so.',
};

export const CLAUDE: CachePolicy = {
  kind: 'markers',
  minimum: 512,
  step: 1,
  lifetimes: { short: minutes(5), long: hours(1) },
  bestEffort: false,
  lookback: 20,
  maxMarkers: 4,
  automatic: 'marks-last-block',
  toolAdvice: 'mark those that are rarely needed with defer_loading, or say in the latest turn which to use',
  settings: {
    model: ALL,
    speed: {
      level: 'system',
      doubt: "Anthropic's diagnostics report this as a change of model, which loses the tools too.",
    },
    citations: { level: 'system' },
    'output-format': { level: 'system', doubt: UNSTATED },
    'context-management': { level: 'messages', doubt: UNSTATED },
    betas: { level: 'messages', doubt: UNSTATED },
    'tool-choice': { level: 'messages' },
    'parallel-calls': { level: 'messages' },
    images: { level: 'messages' },
    thinking: THINKING,
    effort: THINKING,
  },
};

export const NOVA: CachePolicy = {
  ...CLAUDE,
  minimum: 1024,
  minimumDoubt: ASSUMED_MINIMUM,
  toolAdvice: undefined,
  settings: { model: ALL, 'tool-choice': ALL },
};

const OPENAI_SETTINGS: CachePolicy['settings'] = {
  model: ALL,
  'cache-key': ALL,
  'service-tier': ALL,
  'parallel-calls': ALL,
  'output-format': ALL,
  effort: ALL,
  verbosity: ALL,
  'stored-prefix': ALL,
};

const ALLOWED_TOOLS = 'narrow them with tool_choice (allowed_tools or none), which keeps the cache';

export const OPENAI_PREFIX: CachePolicy = {
  kind: 'prefix',
  minimum: 1024,
  step: 128,
  // The default retention is "24h", which typically keeps an idle entry for half an hour.
  lifetimes: { short: minutes(30) },
  bestEffort: true,
  toolAdvice: ALLOWED_TOOLS,
  settings: {
    ...OPENAI_SETTINGS,
    user: { level: 'tools', doubt: 'Without a prompt_cache_key, `user` steers routing on this model.' },
  },
};

export const OPENAI_BREAKPOINTS: CachePolicy = {
  kind: 'markers',
  minimum: 1024,
  step: 1,
  lifetimes: { short: minutes(30), long: hours(12) },
  bestEffort: true,
  lookback: 21,
  implicitBreakpoint: true,
  toolAdvice: ALLOWED_TOOLS,
  settings: OPENAI_SETTINGS,
};

export const OPENROUTER_SESSION: SettingEffect = {
  level: 'tools',
  unproven: true,
  doubt: 'OpenRouter keeps a session with one upstream provider, and may send another session elsewhere.',
};

const MAYBE_IN_GEMINI: SettingEffect = {
  level: 'tools',
  unproven: true,
  doubt: 'Google does not document whether this setting is part of the prefix.',
};

export const GEMINI: CachePolicy = {
  kind: 'prefix',
  minimum: 2048,
  step: 1,
  lifetimes: { short: minutes(5) },
  bestEffort: true,
  systemBeforeTools: true,
  optOutStopsWrites: true,
  orderDoubt: 'Google does not document the render order: system instruction, tools, contents is assumed.',
  settings: {
    model: ALL,
    'tool-choice': MAYBE_IN_GEMINI,
    'output-format': MAYBE_IN_GEMINI,
    thinking: MAYBE_IN_GEMINI,
  },
};

export const DEEPSEEK: CachePolicy = {
  kind: 'prefix',
  minimum: 0,
  step: 128,
  lifetimes: { short: hours(6) },
  bestEffort: true,
  wholeUnits: true,
  systemBeforeTools: true,
  settings: { model: ALL, effort: ALL, 'user-id': ALL, 'output-format': { level: 'messages' } },
};

export const KIMI: CachePolicy = {
  kind: 'prefix',
  minimum: 0,
  step: 256,
  lifetimes: { short: minutes(5), long: hours(1) },
  bestEffort: true,
  orderDoubt: 'Kimi does not document the render order: tools, system prompt, messages is assumed.',
  settings: { model: ALL },
};

/** vLLM, llama.cpp and the like, which evict by space and not by age. */
export const LOCAL: CachePolicy = {
  kind: 'prefix',
  minimum: 0,
  step: 16,
  lifetimes: { short: hours(24) },
  bestEffort: true,
  orderDoubt: "The server's chat template sets the render order: tools, system prompt, messages is assumed.",
  settings: { model: ALL, 'cache-salt': ALL },
};
