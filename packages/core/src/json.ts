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
  typeof key === 'number' || !(key.includes('~') || key.includes('/'))
    ? `/${key}`
    : `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

export const pointerKeys = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The compact text of values that parsing has altered: it moves integer-like keys and rounds numbers. */
export const asSent = new WeakMap<object, string>();

function serialise(write: () => string): string {
  try {
    return write();
  } catch {
    throw new InputError('the request holds a value that JSON cannot: a cycle, a BigInt or endless nesting');
  }
}

/** Compact JSON with keys and numbers as they were sent. */
export function compactJson(value: unknown): string {
  const sent = typeof value === 'object' && value !== null ? asSent.get(value) : undefined;
  return sent ?? serialise(() => JSON.stringify(value ?? null));
}

/** Values whose key order reaches the model. */
const VERBATIM = new Set(['schema', 'parameters', 'input_schema', 'responseSchema', 'responseJsonSchema']);

/** Compact JSON of a part of the envelope, where key order, unset fields and markers mean nothing. */
export function sortedJson(envelope: unknown, rename = (key: string): string => key): string {
  const write = (value: unknown): string => {
    if (isList(value)) return `[${value.map(write).join(',')}]`;
    if (value instanceof Uint8Array) return JSON.stringify(new TextDecoder('latin1').decode(value));
    if (!isObject(value)) return JSON.stringify(value ?? null);
    const members = Object.entries(value)
      .filter(([key, member]) => member !== undefined && member !== null && key !== 'cache_control')
      .map(
        ([key, member]) =>
          `${JSON.stringify(rename(key))}:${VERBATIM.has(rename(key)) ? compactJson(member) : write(member)}`,
      );
    return `{${members.sort().join(',')}}`;
  };
  return serialise(() => write(envelope));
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

/** Whether any object in a list passes the test. */
export const someObject = (list: unknown, test: (item: JsonObject) => boolean): boolean =>
  isList(list) && list.some((item) => isObject(item) && test(item));
