import { InputError } from './errors.js';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** The value at a path of keys, or undefined. */
export function dig(value: unknown, ...keys: string[]): unknown {
  for (const key of keys) value = isObject(value) ? value[key] : undefined;
  return value;
}

export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const pointerStep = (key: string | number): string =>
  typeof key === 'number' ? `/${key}` : `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

export const pointerKeys = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The compact text of values that parsing has altered: it moves integer-like keys and rounds numbers. */
export const asSent = new WeakMap<object, string>();

/** Compact JSON with keys and numbers as they were sent. */
export function compactJson(value: unknown): string {
  const sent = typeof value === 'object' && value !== null ? asSent.get(value) : undefined;
  try {
    return sent ?? JSON.stringify(value ?? null);
  } catch {
    throw new InputError('the request holds a value that JSON cannot: a cycle, a BigInt or endless nesting');
  }
}

/** The object or array in a text, if that is all that it holds. */
export function parseIfJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
