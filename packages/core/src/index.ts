export * from './api.js';
export * from './cost/index.js';
export { isExchange } from './analysis/source.js';
export { recognise } from './apis/index.js';
export { readUsage } from './apis/usage.js';
export type { AuditCause, AuditedRequest, AuditReport, Place, Totals, WhatIf } from './audit/audit-report.js';
export { Audit } from './audit/audit.js';
export type { Step } from './audit/step.js';
export { Timeline } from './audit/timeline.js';
export type { LogEntry, Skipped } from './audit/entry.js';
export { readTime, type Usage } from './exchange.js';
export { Generations } from './generations.js';
export {
  asSent,
  asString,
  dig,
  isList,
  isObject,
  parseIfJson,
  pointerKeys,
  pointerStep,
  type JsonObject,
} from './json.js';
export { CATALOGUE_DATE, MODELS } from './models/catalogue.js';
export { findModel } from './models/find.js';
export { PROVIDERS, type Model, type Pricing, type Provider, type Rates, type TokenFamily } from './models/model.js';
export type { CachePolicy, Lifetime } from './models/policy.js';
export { periodAt, priceUsage, ratesFor, type Billing } from './models/rates.js';
export { SOURCES } from './models/sources.js';
export { APIS, resolveTarget, type ApiId, type Target } from './models/target.js';
export { bySeverity } from './report.js';
export { RULES } from './rules.js';
export { maskCredentials } from './text/credentials.js';
export { escapeControls } from './text/escape.js';
export { formatCount, formatPercent, formatUsd } from './text/numbers.js';
export { estimateTokens, hashText } from './tokens/scan.js';
