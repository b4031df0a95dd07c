import { LIMITS } from '../limits.js';
import { clockTaints } from '../sources/clock-grain.js';
import { isNullish, UNDEFINED, type Taint, type TaintKind, type Value } from './values.js';

/** A choice by the hour changes seldom, and none depends on an order. */
const UNFELT = new Set<TaintKind>(['clock', 'order', 'keys', 'json', 'head']);

/** The values that stand directly inside another. */
export function children(value: Value): readonly Value[] {
  switch (value.kind) {
    case 'text':
    case 'items':
      return value.parts;
    case 'either':
      return value.options;
    case 'many':
      return [value.item];
    case 'list':
      return [value.content.value];
    case 'struct':
      return value.inherit ? [] : [...Array.from(value.fields.values(), (cell) => cell.value), value.rest.value];
    default:
      return [];
  }
}

/** A value and what it holds, each once, up to a limit. */
export function contents(value: Value, limit = 300): Set<Value> {
  const seen = new Set([value]);
  for (const next of seen) {
    if (seen.size > limit) break;
    for (const child of children(next)) if (child.kind !== 'constant') seen.add(child);
  }
  return seen;
}

export function ownTaints(value: Value): readonly Taint[] {
  if (value.kind === 'clock') return clockTaints(value);
  return 'taints' in value ? value.taints : [];
}

/** Keeps one taint of each kind from each origin. */
export function distinct(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length < 2) return taints;
  const kept: Taint[] = [];
  for (const taint of taints) {
    if (kept.length >= 16) break;
    if (!kept.some(({ origin, kind }) => origin === taint.origin && kind === taint.kind)) kept.push(taint);
  }
  return kept;
}

export function taintsOf(value: Value): readonly Taint[] {
  if (value.kind === 'constant') return [];
  if (value.kind === 'unknown') return value.taints;
  const all: Taint[] = [];
  for (const part of contents(value, 100)) if (all.length < 60) all.push(...ownTaints(part));
  return distinct(all);
}

export const only = (taints: readonly Taint[], ...kinds: TaintKind[]): Taint[] =>
  taints.filter(({ kind }) => kinds.includes(kind));
export const without = (taints: readonly Taint[], ...kinds: TaintKind[]): Taint[] =>
  taints.filter(({ kind }) => !kinds.includes(kind));
export const has = (taints: readonly Taint[], ...kinds: TaintKind[]): boolean =>
  taints.some(({ kind }) => kinds.includes(kind));

/** The taints of something that these sources only influence. An influence that is too remote is dropped. */
export function indirect(taints: readonly Taint[], via: 'choice' | 'call'): Taint[] {
  const passed: Taint[] = [];
  for (const taint of taints) {
    const { kind, steps = 0 } = taint;
    const fades = steps >= (kind === 'length' || kind === 'boundary' ? 1 : 3);
    if (!fades && !UNFELT.has(kind))
      passed.push({ ...taint, via: via === 'call' ? (taint.via ?? via) : via, steps: steps + 1 });
  }
  return passed;
}

/** What a value may be, with choices opened. */
export function alternatives(value: Value): Value[] {
  if (value.kind !== 'either') return [value];
  const seen = new Set<Value>([value]);
  for (const next of seen) {
    if (next.kind === 'either' && seen.size < LIMITS.alternatives * 2)
      for (const option of next.options) seen.add(option);
  }
  return [...seen].filter((option) => option.kind !== 'either');
}

/** The first thing that a value may be, other than nothing. */
export function likely(value: Value | undefined): Value {
  return (value && alternatives(value).find((option) => !isNullish(option))) ?? UNDEFINED;
}

/** The text of a value that is certain to be one string. */
export function stringOf(value: Value | undefined, budget = { parts: 200 }): string | undefined {
  if (value?.kind === 'constant')
    return typeof value.value === 'string' || typeof value.value === 'number' ? String(value.value) : undefined;
  if (value?.kind !== 'text' || (budget.parts -= value.parts.length) < 0) return undefined;
  let result = '';
  for (const part of value.parts) {
    const piece = stringOf(part, budget);
    if (piece === undefined || result.length > LIMITS.promptFileLength) return undefined;
    result += piece;
  }
  return result;
}

/** The fixed pieces of a text, with a `?` for each of the others. */
export function sketchOf(value: Value | undefined, depth = 3): string {
  if (value?.kind === 'text' && depth > 0)
    return value.parts
      .slice(0, 50)
      .map((part) => sketchOf(part, depth - 1))
      .join('');
  return stringOf(value)?.slice(0, 5000) ?? '?';
}

export function numberOf(value: Value | undefined): number | undefined {
  return value?.kind === 'constant' && typeof value.value === 'number' ? value.value : undefined;
}

/** A field that the code has set, whichever way its branches go. */
export function field(value: Value | undefined, ...path: string[]): Value | undefined {
  const [key, ...rest] = path;
  if (value === undefined || key === undefined) return value && (isNullish(value) ? undefined : value);
  if (value.kind === 'struct') return field(value.fields.get(key)?.value, ...rest);
  if (value.kind !== 'either') return undefined;
  const found = alternatives(value).map((option) => field(option, ...path) ?? UNDEFINED);
  const options = [...new Set(found)];
  if (options.every(isNullish)) return undefined;
  const strings = new Set(options.map((option) => stringOf(option) ?? option));
  return strings.size === 1 ? options[0] : { kind: 'either', options, taints: choiceTaints(value) };
}

/** The taints of the conditions that choose between a value's alternatives. */
export function choiceTaints(value: Value, depth = 4): readonly Taint[] {
  if (value.kind !== 'either' || depth === 0) return [];
  const inner = value.options.filter(({ kind }) => kind === 'either').slice(0, 2);
  return inner.length === 0
    ? value.taints
    : distinct([...value.taints, ...inner.flatMap((option) => choiceTaints(option, depth - 1))]);
}

/** The first of these fields that is set. */
export function anyField(value: Value | undefined, ...keys: string[]): Value | undefined {
  for (const key of keys) {
    const found = field(value, ...key.split('.'));
    if (found) return found;
  }
  return undefined;
}

export function truthOf(value: Value): boolean | undefined {
  switch (value.kind) {
    case 'constant':
      return Boolean(value.value);
    case 'unknown':
    case 'many':
      return undefined;
    case 'text':
      return value.parts.some((part) => part.kind === 'constant' && part.value !== '') || undefined;
    case 'either': {
      const truths = new Set(alternatives(value).map(truthOf));
      return truths.size === 1 ? [...truths][0] : undefined;
    }
    default:
      return true;
  }
}
