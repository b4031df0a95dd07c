import type { Finding, Severity } from '../report.js';
import type { RuleId } from '../rules.js';
import type { Skipped } from './entry.js';

export interface Place {
  file: string;
  line: number;
}

/** Dollars, output included, over the requests whose model has a price. */
export interface Costs {
  billed: number;
  uncached: number;
  /** With every cause fixed. */
  fixed: number;
}

export interface Totals {
  requests: number;
  /** `lost` is a part of what was written or paid for in full. */
  tokens: { total: number; read: number; written: number; lost: number; output: number };
  /** Read tokens over all input tokens. */
  hitRate: number;
  fixedHitRate: number;
  /** Null when no request has a price. */
  usd: Costs | null;
}

export interface AuditCause {
  rule: RuleId;
  severity: Severity;
  /** That of the example. */
  path: string;
  /** The `id` of a prompt. */
  prompt: number;
  requests: number;
  /** No token is counted under two causes. */
  lostTokens: number;
  lostUsd: number | null;
  /** The whole log's hit rate with this cause and those ranked above it fixed. */
  hitRateAfter: number;
  example: Place & { model: string | null; predecessor?: Place; finding: Finding };
}

export interface WhatIf {
  scenario: 'causes-fixed' | 'long-lifetime' | 'better-breakpoints';
  hitRate: number;
  usd: number | null;
  /** Negative when the scenario costs more. */
  savedUsd: number | null;
}

export interface AuditedRequest extends Place {
  time?: string;
  model: string | null;
  prompt: number;
  tokens: { total: number; read: number; written: number; lost: number };
  usd: number | null;
  rules: RuleId[];
  predecessor?: Place;
}

export interface AuditReport extends Totals {
  /** The first thousand. `skippedCount` counts all. */
  skipped: Skipped[];
  skippedCount: number;
  /** How many requests came with the provider's usage. The tokens of the others are estimates. */
  withUsage: number;
  /** ISO times, or null for a log without times. */
  period: { from: string; to: string } | null;
  /** Dearest first. */
  causes: AuditCause[];
  /** New conversations that found their shared prefix expired. */
  coldStarts: { requests: number; tokens: number; usd: number | null };
  whatIf: WhatIf[];
  models: (Totals & { model: string | null })[];
  /** Dearest first. Id 0 gathers calls without a prompt, and prompts that were sent too rarely to be listed. */
  prompts: (Totals & { id: number; label: string; first: Place })[];
  /** Equal spans of time, in order. Those without a request are left out. */
  overTime: { spanMs: number; spans: { start: string; requests: number; total: number; read: number; lost: number }[] };
  notes: string[];
  each?: AuditedRequest[];
}
