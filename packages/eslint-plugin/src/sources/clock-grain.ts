import type { Clock, Taint } from '../flow/values.js';

/** Two readings within a quarter of an hour, one in another year, and one in the same minute as the first. */
export const READINGS = [
  '2031-11-12T10:01:12.123Z',
  '2031-11-12T10:13:38.456Z',
  '2032-12-23T21:44:55.789Z',
  '2031-11-12T10:01:27.891Z',
].map((time) => new Date(time));

/** A value that holds for a quarter of an hour outlasts a short-lived entry, and is only borderline. */
export function clockTaints({ samples, origin, entry, fallback }: Clock): Taint[] {
  const [first, second, third, sameMinute] = samples.map((sample) => JSON.stringify(sample));
  if (first === second && first === third) return [];
  return [{ kind: 'clock', origin, entry, fallback, borderline: first === second, coarse: first === sameMinute }];
}
