import type { LogEntry } from '@prefixlint/core';
import { RecentMap } from './recent.js';
import type { Sighting } from './sighting.js';

/** Makes one entry of each call, however many records describe it. */
export class Sieve {
  readonly #usages = new RecentMap<{ output: number }>();
  readonly #parents = new RecentMap<string>();
  /** Spans with a call inside. */
  readonly #outer = new RecentMap<true>();
  /** Batch results that wait for their request. Ids repeat between batches, and pair up in the order of the files. */
  readonly #results = new Map<string, Sighting[]>();
  readonly #unanswered = new Set<string>();

  nest(spanId: string, parentId: string): void {
    this.#parents.set(spanId, parentId);
    if (this.#outer.get(spanId)) this.#markAncestors(spanId);
  }

  /** Called as a record is read. False when it adds no call to the timeline. */
  admit(sighting: Sighting): boolean {
    const { entry, id, spanId, batchId, result } = sighting;
    if (id !== undefined) {
      const earlier = this.#usages.get(id);
      // A transcript repeats a call for each block of the reply, and only the output count grows.
      if (earlier) earlier.output = Math.max(earlier.output, entry.usage?.output ?? 0);
      if (earlier) return false;
      this.#usages.set(id, entry.usage ?? { output: 0 });
    }
    if (spanId !== undefined) this.#markAncestors(spanId);
    if (batchId === undefined) return true;
    if (result === undefined) return this.#join(sighting);
    const waiting = this.#results.get(batchId);
    if (waiting) waiting.push(sighting);
    else this.#results.set(batchId, [sighting]);
    return false;
  }

  /** Called as a call leaves the reorder window, when the records around it have been read too. */
  release(sighting: Sighting): boolean {
    if (sighting.spanId !== undefined && this.#outer.get(sighting.spanId)) return false;
    if (!this.#join(sighting)) return false;
    if (sighting.batchId !== undefined) this.#unanswered.add(sighting.batchId);
    return true;
  }

  /** The batch results that met no request, in time order, and the count of those that met it too late. */
  leftovers(): { entries: LogEntry[]; late: number } {
    const succeeded = [...this.#results.values()].flat().filter(({ result }) => result === 'succeeded');
    const alone = succeeded.filter(({ batchId = '' }) => !this.#unanswered.has(batchId));
    const entries = alone.map(({ entry }) => entry).sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
    return { entries, late: succeeded.length - alone.length };
  }

  /** Gives a batch request its result, if that has been read. False when the request failed. */
  #join(sighting: Sighting): boolean {
    const answer = sighting.batchId === undefined ? undefined : this.#results.get(sighting.batchId)?.shift();
    if (!answer) return true;
    sighting.batchId = undefined;
    sighting.entry.usage = answer.entry.usage;
    sighting.entry.time = answer.entry.time;
    return answer.result === 'succeeded';
  }

  #markAncestors(spanId: string): void {
    for (let id = this.#parents.get(spanId); id !== undefined && !this.#outer.get(id); id = this.#parents.get(id)) {
      this.#outer.set(id, true);
    }
  }
}
