import { isList, isObject, readUsage, type JsonObject, type Usage } from '@prefixlint/core';

const EMPTY: JsonObject = Object.freeze({});

/** The value if it is an object, else an empty one, so that its members can be destructured. */
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : EMPTY);

export const listOf = (value: unknown): unknown[] => (isList(value) ? value : []);

/** A string that is not empty. */
export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** A count, which some logs write as a string. */
export function countOf(value: unknown): number | undefined {
  const count = textOf(value) === undefined ? value : Number(value);
  return typeof count === 'number' && Number.isFinite(count) && count >= 0 ? count : undefined;
}

function withCounts(value: unknown): unknown {
  if (!isObject(value)) return countOf(value) ?? value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, withCounts(member)]));
}

/** A provider's usage object, whose counts a database export may have turned into strings. */
export const loggedUsage = (usage: unknown): Usage | undefined => readUsage(withCounts(usage));
