import type { LogFile } from './files.js';
import { Interpreter, type Surroundings } from './interpreter.js';
import { readForwards } from './read-file.js';
import type { Sighting } from './sighting.js';

/** What a look at the start of a file tells about how to read it. */
export interface Survey {
  /** The time of its first call, or minus infinity when that is not known. */
  start: number;
  kind: 'calls' | 'calls-newest-first' | 'batch-results' | 'foreign';
}

const CHUNK_BYTES = 16 * 2 ** 10;
const MAX_BYTES = 8 * 2 ** 20;
const ORDER_SAMPLE = 32;
const NEWEST_FIRST_SHARE = 0.75;

/** Compares calls far apart in the sample, since neighbours are often swapped in any log. */
function isNewestFirst(times: number[]): boolean {
  const later = times.slice(Math.ceil(times.length / 2));
  const steps = later.map((time, index) => time - (times[index] as number)).filter((step) => step !== 0);
  const backwards = steps.filter((step) => step < 0).length;
  return backwards > 1 && backwards >= NEWEST_FIRST_SHARE * steps.length;
}

/** Reads up to a file's first calls and lets it go again, so that a file costs no memory until its time comes. */
export async function survey(file: LogFile, json: Surroundings['json']): Promise<Survey> {
  if (file.size === undefined) return { start: -Infinity, kind: 'calls' };
  const ignore = (): void => undefined;
  const interpreter = new Interpreter(file.path, { json, nest: ignore, note: ignore, skip: ignore });
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  // The order within a small file does not matter, since all of it fits the reorder window.
  const wanted = file.size > MAX_BYTES ? ORDER_SAMPLE : 1;
  let sample: Sighting[] = [];
  let bytes = 0;
  for await (const batch of readForwards(file, interpreter, { buffer: () => buffer, advance: (n) => (bytes += n) })) {
    sample = sample.concat(batch);
    if (sample.length >= wanted || (bytes > MAX_BYTES && (interpreter.session.format || !file.found))) break;
  }

  const times = sample.flatMap(({ entry }) => entry.time ?? []);
  if (!interpreter.session.format && file.found && file.size > 0) return { start: -Infinity, kind: 'foreign' };
  if (sample[0]?.result) return { start: -Infinity, kind: 'batch-results' };
  if (isNewestFirst(times)) return { start: -Infinity, kind: 'calls-newest-first' };
  return { start: times.length === 0 ? -Infinity : Math.min(...times), kind: 'calls' };
}
