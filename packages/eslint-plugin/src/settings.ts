import { dig, InputError, isObject, type Config } from '@prefixlint/core';
import type { TaintKind } from './flow/values.js';

const SOURCE_KINDS: Record<string, TaintKind> = { timestamp: 'clock', random: 'random', request: 'turn' };
const SINK_FIELDS = ['system', 'messages', 'tools', 'model'] as const;

/** Where each part of a request is among the arguments, as in `0.options.system`. */
type SinkShape = Partial<Record<(typeof SINK_FIELDS)[number], string>>;

export interface Settings {
  /** For requests whose model is not in the code. */
  model?: string;
  sinks: Map<string, SinkShape>;
  sources: Map<string, TaintKind>;
  /** The user's own models and aliases. */
  config?: Config;
}

function refuse(key: string, expected: string): never {
  throw new InputError(`the prefixlint setting "${key}" must be ${expected}.`);
}

function entries(raw: unknown, key: string): [string, unknown][] {
  const value = dig(raw, key) ?? {};
  return isObject(value) ? Object.entries(value) : refuse(key, 'an object');
}

function sinkShape([name, shape]: [string, unknown]): [string, SinkShape] {
  const isPath = ([key, path]: [string, unknown]): boolean =>
    SINK_FIELDS.some((known) => known === key) && typeof path === 'string' && /^\d/.test(path);
  if (isObject(shape) && Object.entries(shape).every(isPath)) return [name, shape];
  return refuse(`sinks.${name}`, `an object like { "system": "0.system" }, with any of ${SINK_FIELDS.join(', ')}`);
}

function sourceKind([name, kind]: [string, unknown]): [string, TaintKind] {
  const known = typeof kind === 'string' && Object.hasOwn(SOURCE_KINDS, kind) ? SOURCE_KINDS[kind] : undefined;
  return [name, known ?? refuse(`sources.${name}`, `one of ${Object.keys(SOURCE_KINDS).join(', ')}`)];
}

/** Reads ESLint's `settings.prefixlint`, or the `lint` key of the config file. */
export function readSettings(raw: unknown, config?: Config): Settings {
  const stray = isObject(raw) && Object.keys(raw).find((key) => !['model', 'sinks', 'sources'].includes(key));
  if (stray) refuse(stray, 'one of model, sinks and sources');
  const model = dig(raw, 'model');
  if (model !== undefined && typeof model !== 'string') refuse('model', 'a model id');
  return {
    model,
    config,
    sinks: new Map(entries(raw, 'sinks').map(sinkShape)),
    sources: new Map(entries(raw, 'sources').map(sourceKind)),
  };
}
