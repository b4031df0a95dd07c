import type { Miss } from '../causes/cause.js';
import type { Usage } from '../exchange.js';
import type { Rates } from '../models/model.js';
import type { Prompt } from '../prompt/prompt.js';
import type { LogEntry } from './entry.js';

/** One request of a log, replayed. */
export interface Step {
  entry: LogEntry;
  /** Empty for a call of which the log has only usage. */
  prompt: Prompt;
  /** The same for all requests that are built on one prompt. */
  promptId: number;
  predecessor: { file: string; line: number } | undefined;
  /** What was billed, or else what the replay predicts. */
  usage: Usage;
  rates: Rates | undefined;
  /** Under the user's config, errors first. */
  misses: Miss[];
  /** The tokens that a new conversation found expired. */
  coldStart: number;
  /** The replay's own prediction, and the same under each what-if. */
  replays: { base: Usage; longLifetime: Usage; betterBreakpoints: Usage };
}
