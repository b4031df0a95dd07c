import { Heap } from './heap.js';
import type { Batches } from './read-file.js';
import type { Sighting } from './sighting.js';

export interface Source {
  /** No call of the source is expected before this time. */
  start: number;
  /** `readers` says how many sources are being read at once. */
  open: (readers: () => number) => Batches;
}

/** A source, with the calls that have been read from it and not yet passed on. */
interface Reader {
  index: number;
  source: Source;
  batches?: Batches;
  done: boolean;
  queue: Sighting[];
  next: number;
  /** The time of the last call passed on. A call without a time keeps its place after that one. */
  latest: number;
  due: number;
}

/** Batch results have no place of their own: they are read first, to be at hand for their requests. */
const placeOf = (sighting: Sighting | undefined): number | undefined =>
  sighting?.result ? undefined : sighting?.entry.time;

/** Passes on the calls of all sources, the earliest first. A source is not opened before its start is due. */
export async function merge(sources: Source[], pass: (sighting: Sighting, place: number) => void): Promise<void> {
  const readers = new Heap<Reader>((a, b) => (a.due === b.due ? a.index < b.index : a.due < b.due));
  sources.forEach((source, index) => {
    readers.push({ index, source, done: false, queue: [], next: 0, latest: source.start, due: source.start });
  });

  let open = 0;
  for (let reader = readers.pop(); reader; reader = readers.pop()) {
    const sighting = reader.queue[reader.next];
    if (sighting) {
      reader.next++;
      pass(sighting, (reader.latest = placeOf(sighting) ?? reader.latest));
    } else open++;

    reader.batches ??= reader.source.open(() => open);
    while (!reader.done && reader.queue.length - reader.next < 2) {
      const { done, value } = await reader.batches.next();
      reader.done = done === true;
      reader.queue = reader.queue.slice(reader.next).concat(value ?? []);
      reader.next = 0;
    }
    if (reader.next === reader.queue.length) {
      open--;
      continue;
    }
    // The call after the next has a say, so that one wrong clock cannot hold back the rest of its file.
    const next = placeOf(reader.queue[reader.next]) ?? reader.latest;
    reader.due = Math.min(next, placeOf(reader.queue[reader.next + 1]) ?? next);
    readers.push(reader);
  }
}
