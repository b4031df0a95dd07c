import type { RuleId } from './rules.js';

export type Severity = 'error' | 'warning' | 'info';

const RANK = { error: 0, warning: 1, info: 2 };

/** Sorts errors first. */
export const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  RANK[a.severity] - RANK[b.severity];

/** A place in a request. `line` and `column` count from 1 within the decoded text at `path`. */
export interface Divergence {
  path: string;
  line: number;
  column: number;
  /** Counts from 0 in the UTF-8 of the rendered prompt. */
  byteOffset: number;
}

/** One line of prompt text, cut around the span from `start` to `end`. Credentials are masked. */
export interface Snippet {
  text: string;
  start: number;
  end: number;
}

export interface Finding {
  rule: RuleId;
  severity: Severity;
  /** A JSON Pointer into the later request's body. */
  path: string;
  /** Neither `message` nor `fix` ever quotes the prompt, so both are safe under `--redact`. */
  message: string;
  fix: string;
  /** Consequences beyond cost, and doubts about the facts that the verdict rests on. */
  notes?: string[];
  /** Where the change starts in the decoded text at `path`. `offset` counts UTF-16 units from 0. */
  position?: { line: number; column: number; offset: number };
  excerpt?: { before?: Snippet; after?: Snippet };
  /** Under `--redact`, these stand in for the excerpt. */
  hashes?: { before?: string; after?: string };
  /** What this finding would lose if it were the only one. Two findings can lose the same tokens. */
  lostTokens?: number;
  /** Per request; null when the model has no price. */
  lostUsd?: number | null;
  /** The source line that made the value, where `run` could trace it. */
  origin?: { file: string; line: number; column?: number; expression?: string };
  /** The place in the user's request file. */
  location?: { file: string; line: number; column: number };
}

export interface TokenSplit {
  total: number;
  read: number;
  lost: number;
}

export type Level = 'tools' | 'system' | 'messages';

/** The result of `compare` and of `check`. */
export interface Report {
  /** False exactly when a finding is an error. */
  stable: boolean;
  /** The one that ends the cache comes first. */
  findings: Finding[];
  divergence?: Divergence | null;
  tokens: TokenSplit;
  levels: (TokenSplit & { level: Level })[];
  /** Whether `tokens` is an offline estimate, or scaled to the usage that came with the request. */
  estimated: boolean;
  /** Whether the provider only tries to serve an eligible prefix. */
  bestEffort: boolean;
  lostUsd: number | null;
  api: string;
  provider: string;
  model: string | null;
  notes: string[];
}
