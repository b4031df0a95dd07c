export type { LogEntry, Skipped } from './audit/entry.js';
export * from './cost/index.js';
export { InputError } from './errors.js';
export type { Exchange, Usage } from './exchange.js';
export { PROVIDERS, type Model, type Pricing, type Provider, type Rates, type TokenFamily } from './models/model.js';
export type { Divergence, Finding, Level, Report, Severity, Snippet, TokenSplit } from './report.js';
export { RULES, type RuleId } from './rules.js';
export { escapeControls } from './text/escape.js';
