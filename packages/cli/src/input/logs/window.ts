import { Heap } from './heap.js';
import type { Sighting } from './sighting.js';

export const WINDOW_BYTES = 16 * 2 ** 20;

/** Holds the latest calls back, so that those somewhat out of time order find their place. */
export class ReorderWindow {
  readonly #held = new Heap<{ sighting: Sighting; time: number; sequence: number }>((a, b) =>
    a.time === b.time ? a.sequence < b.sequence : a.time < b.time,
  );
  #sequence = 0;
  #bytes = 0;

  constructor(private readonly release: (sighting: Sighting) => void) {}

  add(sighting: Sighting, time: number): void {
    this.#held.push({ sighting, time, sequence: this.#sequence++ });
    this.#bytes += sighting.weight;
    this.shrinkTo(WINDOW_BYTES);
  }

  shrinkTo(bytes: number): void {
    while (this.#bytes > bytes) {
      const sighting = this.#held.pop()?.sighting;
      if (!sighting) return;
      this.#bytes -= sighting.weight;
      this.release(sighting);
    }
  }
}
