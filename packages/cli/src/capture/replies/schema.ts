import { pointerKeys } from '@prefixlint/core';
import { list } from './dialect.js';
import { matchOf } from './pattern.js';

type Schema = Record<string, unknown>;

const FORMATS: Record<string, string> = {
  'date-time': '2025-01-01T00:00:00Z',
  date: '2025-01-01',
  time: '00:00:00Z',
  duration: 'P1D',
  email: 'user@example.com',
  hostname: 'example.invalid',
  uri: 'https://example.invalid/',
  url: 'https://example.invalid/',
  uuid: '00000000-0000-4000-8000-000000000000',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
};

/** Past this depth only what the schema requires is filled in, which ends recursive schemas. */
const FULL_DEPTH = 6;
const MAX_DEPTH = 64;
const MAX_VALUES = 20_000;

const asSchema = (value: unknown): Schema => (typeof value === 'object' && value ? (value as Schema) : {});

/** Gemini writes its bounds as strings. */
function bound(value: unknown): number | undefined {
  return typeof value === 'number' || typeof value === 'string' ? Number(value) : undefined;
}

function merge(first: Schema, second: Schema): Schema {
  const merged = { ...first, ...second };
  if (first.properties) merged.properties = { ...asSchema(first.properties), ...asSchema(second.properties) };
  if (first.required) merged.required = [...list(first.required), ...list(second.required)];
  return merged;
}

function sampleString(schema: Schema, variant: number): string {
  const format = typeof schema.format === 'string' && Object.hasOwn(FORMATS, schema.format) && FORMATS[schema.format];
  const shortest = Math.min(bound(schema.minLength) ?? 0, 1_000_000);
  const plain = `${variant || ''}sample`.padEnd(shortest, 'x').slice(0, bound(schema.maxLength));
  if (format) return format;
  return (typeof schema.pattern === 'string' ? matchOf(schema.pattern, shortest) : undefined) ?? plain;
}

function sampleNumber(schema: Schema, whole: boolean, variant: number): number {
  const [above, below] = [bound(schema.exclusiveMinimum) ?? -Infinity, bound(schema.exclusiveMaximum) ?? Infinity];
  const [low, high] = [
    Math.max(bound(schema.minimum) ?? above, above),
    Math.min(bound(schema.maximum) ?? below, below),
  ];
  const step = bound(schema.multipleOf) ?? 1;
  const steps = [1 + variant, Math.floor(low / step) + 1 + variant, Math.ceil(high / step) - 1 - variant];
  const candidates = [...steps.map((count) => count * step), low, high, (low + high) / 2];
  const fits = (value: number): boolean =>
    value >= low && value <= high && value > above && value < below && (!whole || Number.isInteger(value));
  return candidates.find(fits) ?? 1;
}

/** A value that fits the JSON schema, the same on every call. */
export function sampleOf(root: unknown): unknown {
  let budget = MAX_VALUES;

  function resolve(reference: string): Schema {
    return pointerKeys(decodeURIComponent(reference)).reduce((at, key) => asSchema(at[key]), asSchema(root));
  }

  function sampleArray(schema: Schema, depth: number): unknown[] {
    const leading = list(schema.prefixItems ?? schema.items);
    const wanted = Math.max(bound(schema.minItems) ?? 0, leading.length || (depth < FULL_DEPTH ? 1 : 0));
    const length = Math.min(wanted, bound(schema.maxItems) ?? Infinity, budget);
    return Array.from({ length }, (_, index) => sample(leading[index] ?? schema.items, depth + 1, index));
  }

  function sampleObject(schema: Schema, depth: number, variant: number): object {
    const properties = asSchema(schema.properties);
    // Without a list of required keys the object would be empty, which few apps can use.
    const keys = schema.required || depth >= FULL_DEPTH ? list(schema.required).map(String) : Object.keys(properties);
    return Object.fromEntries(
      keys.map((key) => [key, sample(properties[key] ?? schema.additionalProperties, depth + 1, variant)]),
    );
  }

  /** `variant` makes the items of an array differ. */
  function sample(value: unknown, depth: number, variant: number): unknown {
    if (depth > MAX_DEPTH || --budget < 0) return null;
    const { $ref, allOf, anyOf, oneOf, ...schema } = asSchema(value);
    const options = list(anyOf ?? oneOf).map(asSchema);
    const option = options.find((each) => (each.type === 'null') === depth >= FULL_DEPTH) ?? options[0];
    const parts = [
      ...(typeof $ref === 'string' ? [resolve($ref)] : []),
      ...list(allOf).map(asSchema),
      ...(option ? [option] : []),
    ];
    if (parts.length > 0) {
      const resolved = parts.map((part) =>
        parts.length > 1 && typeof part.$ref === 'string' ? resolve(part.$ref) : part,
      );
      return sample(resolved.reduce(merge, schema), depth + 1, variant);
    }
    if ('const' in schema) return schema.const;
    if (Array.isArray(schema.enum)) return schema.enum[variant % schema.enum.length];
    const types = [schema.type ?? (schema.properties ? 'object' : schema.items ? 'array' : 'string')]
      .flat()
      .map(String);
    const type = (types.find((each) => (each === 'null') === depth >= FULL_DEPTH) ?? types[0])?.toLowerCase();
    if (type === 'object') return sampleObject(schema, depth, variant);
    if (type === 'array') return sampleArray(schema, depth);
    if (type === 'number' || type === 'integer') return sampleNumber(schema, type === 'integer', variant);
    if (type === 'boolean') return variant % 2 === 1;
    return type === 'null' ? null : sampleString(schema, variant);
  }

  return sample(root, 0, 0);
}
