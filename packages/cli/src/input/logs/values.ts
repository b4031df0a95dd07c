import { isList, isObject, readTime, readUsage, type JsonObject, type Usage } from '@prefixlint/core';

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

/** Milliseconds this large would lie past the year 5000. */
const LATEST_MS = 1e14;

/** Epoch milliseconds. Tracing tools count in micro- or nanoseconds, and 01/02/2026 could be either of two days. */
export function timeOf(value: unknown): number | undefined {
  if (typeof value === 'string' && /^\s*\d{1,2}[/.-]\d{1,2}[/.-]/.test(value)) return undefined;
  let epoch = countOf(value);
  if (epoch === undefined) return readTime(value);
  while (epoch >= LATEST_MS) epoch = Math.round(epoch / 1000);
  return readTime(epoch);
}
