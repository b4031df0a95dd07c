// The package's public API.
export { check, type CheckOptions } from './analysis/check.js';
export { compare, type CompareOptions, type RequestInput } from './analysis/compare.js';
export { render, type RenderedSegment, type Rendering } from './analysis/render.js';
export type { Config, ModelConfig } from './config.js';
export { InputError } from './errors.js';
export type { Exchange } from './exchange.js';
export type { RenderOptions } from './prompt/renderer.js';
export type { Divergence, Finding, Level, Report, Severity, Snippet, TokenSplit } from './report.js';
export type { RuleId } from './rules.js';
export { stabilize, type StabilizeOptions } from './stabilize.js';
