import { InputError } from '../errors.js';
import { asString, compactJson, dig, isList, isObject, pointerStep, sortedJson, type JsonObject } from '../json.js';
import { NO_MARKERS, type BlockSpec, type Marker, type Part, type Role } from '../prompt/prompt.js';

function wrongType(wanted: string, value: unknown, at: string): InputError {
  const found =
    value === undefined
      ? 'nothing'
      : value === null
        ? 'null'
        : isList(value)
          ? 'a list'
          : isObject(value)
            ? 'an object'
            : `a ${typeof value}`;
  return new InputError(`expected ${wanted}, found ${found}`, at);
}

export function expectObject(value: unknown, at: string): JsonObject {
  if (!isObject(value)) throw wrongType('an object', value, at);
  return value;
}

export function expectString(value: unknown, at: string): string {
  if (typeof value !== 'string') throw wrongType('a string', value, at);
  return value;
}

export function expectList(value: unknown, at: string): unknown[] {
  if (!isList(value)) throw wrongType('a list', value, at);
  return value;
}

export const optionalList = (value: unknown, at: string): unknown[] => expectList(value ?? [], at);

export function expectContent(value: unknown, at: string): string | unknown[] {
  if (typeof value !== 'string' && !isList(value)) throw wrongType('a string or a list', value, at);
  return value;
}

const ROLES = new Map<unknown, Role>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['assistant', 'assistant'],
  ['model', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

export const roleOf = (name: unknown): Role => ROLES.get(expectString(name, '/role')) ?? 'user';

export const textPart = (value: unknown, at: string): Part => ({
  at,
  label: 'text',
  text: expectString(value, at),
  kind: 'text',
});

/** The part for one field, if it is set. Anything but a string keeps its keys in the order sent. */
export function field(object: JsonObject, key: string, at: string, label = key, kind: Part['kind'] = 'text'): Part[] {
  const value = object[key];
  if (value === undefined || value === null || value === '') return [];
  const pointer = `${at}/${key}`;
  if (typeof value === 'string') return [{ at: pointer, label, text: value, kind }];
  return [{ at: pointer, label, text: compactJson(value), kind: kind === 'opaque' ? kind : 'json', value }];
}

export const idField = (object: JsonObject, key: string, at: string): Part[] => field(object, key, at, 'id', 'id');

const NEVER_RENDERED = ['type', 'cache_control', 'prompt_cache_breakpoint'];
const OPAQUE = /signature|encrypted|redacted|^data$|^reasoning_details$/i;
const isUnset = (value: unknown): boolean => (isList(value) ? value.length === 0 : (value ?? false) === false);

/** The fields that a reader does not know, in an order of their own. They are rendered, never dropped. */
export function otherFields(
  object: JsonObject,
  at: string,
  known: readonly string[],
  rename?: (key: string) => string,
): Part[] {
  const parts: Part[] = [];
  for (const key in object) {
    const label = rename?.(key) ?? key;
    if (known.includes(label) || NEVER_RENDERED.includes(key)) continue;
    const value = object[key];
    if (isUnset(value)) continue;
    const text = typeof value === 'string' ? value : sortedJson(value, rename);
    parts.push({ at: at + pointerStep(key), label, text, kind: OPAQUE.test(key) ? 'opaque' : 'text' });
  }
  return parts.length > 1 ? parts.sort((a, b) => (a.label < b.label ? -1 : 1)) : parts;
}

const MARKER_KINDS = {
  cache_control: ['type', 'ephemeral'],
  cachePoint: ['type', 'default'],
  prompt_cache_breakpoint: ['mode', 'explicit'],
} as const;

export function markerOf(field: Marker['field'], value: unknown, at: string): Marker {
  const [key, kind] = MARKER_KINDS[field];
  return { at, field, ttl: asString(dig(value, 'ttl')), malformed: !isObject(value) || (value[key] ?? kind) !== kind };
}

export function markersOf(object: JsonObject, at: string): readonly Marker[] {
  const name = object.cache_control
    ? 'cache_control'
    : object.prompt_cache_breakpoint
      ? 'prompt_cache_breakpoint'
      : undefined;
  return name ? [markerOf(name, object[name], at)] : NO_MARKERS;
}

export const textBlock = (role: Role, text: unknown, at: string): BlockSpec => ({
  kind: 'text',
  role,
  at,
  parts: [textPart(text, at)],
});

/** A block with no reader of its own: its type, then every field. */
export function genericBlock(
  kind: BlockSpec['kind'],
  role: Role,
  object: JsonObject,
  at: string,
  ignored: readonly string[] = [],
): BlockSpec {
  const name = kind === 'tool' ? field(object, 'name', at) : [];
  const parts = [
    ...name,
    ...field(object, 'type', at),
    ...otherFields(object, at, name.length > 0 ? ['name'] : ignored),
  ];
  return { kind, role, at, parts, markers: markersOf(object, at), unsized: kind !== 'deferred-tool' };
}

/** A function tool, whose schema is the field `schemaKey`. */
export function toolBlock(
  tool: JsonObject,
  at: string,
  schemaKey: string,
  rename?: (key: string) => string,
): BlockSpec {
  expectString(tool.name, `${at}/name`);
  const known = ['name', 'description', rename?.(schemaKey) ?? schemaKey, 'defer_loading', 'eager_input_streaming'];
  return {
    kind: tool.defer_loading === true ? 'deferred-tool' : 'tool',
    role: 'system',
    at,
    parts: [
      ...field(tool, 'name', at),
      ...field(tool, 'description', at),
      ...field(tool, schemaKey, at, 'schema'),
      ...otherFields(tool, at, known, rename),
    ],
    markers: markersOf(tool, at),
  };
}

/** A tool that the provider defines, and whose text the body does not show. */
export const serverTool = (tool: JsonObject): BlockSpec =>
  genericBlock(tool.defer_loading === true ? 'deferred-tool' : 'tool', 'system', tool, '');

export type BlockReader = (role: Role, block: JsonObject, at: string) => BlockSpec;

/** A string, or a list of blocks. A string is the same as one text block. */
export function contentBlocks(role: Role, content: unknown, at: string, read: BlockReader): BlockSpec[] {
  const value = expectContent(content, at);
  if (typeof value === 'string') return [textBlock(role, value, at)];
  return value.map((block, index) =>
    typeof block === 'string'
      ? textBlock(role, block, `${at}/${index}`)
      : read(role, expectObject(block, `${at}/${index}`), `${at}/${index}`),
  );
}

/** A tool result: its own parts, then its content folded in. */
export function resultBlock(at: string, parts: Part[], own: readonly Marker[], content: BlockSpec[]): BlockSpec {
  const result: BlockSpec = { kind: 'tool-result', role: 'tool', at, parts, markers: own };
  const inner: Marker[] = [];
  for (const block of content) {
    for (const part of block.parts)
      if (part.text !== '') parts.push(block.kind === 'media' ? { ...part, kind: 'opaque' } : part);
    inner.push(...(block.markers ?? NO_MARKERS));
    result.unsized ||= block.unsized === true;
    result.image ||= block.image === true;
  }
  if (inner.length > 0) result.markers = [...inner, ...own];
  return result;
}

/** A system prompt that is one string. */
export const readInstructions = (element: unknown): BlockSpec[] => [textBlock('system', element, '')];
