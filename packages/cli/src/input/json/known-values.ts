import { Generations } from '@prefixlint/core';

/** A parsed value, with the bytes that it was read from. */
export interface Known {
  value: unknown;
  slab: Buffer;
  start: number;
  length: number;
  /** What followed it last time, which is what most likely follows it now. */
  next: Known | undefined;
  /** An earlier value that starts with the same bytes. */
  alike: Known | undefined;
  generation: number;
}

const HEAD_BYTES = 112;
const SAME_HEAD_KEPT = 6;
const SLAB_BYTES = 1 << 18;
const BYTES_PER_ENTRY = 300;
/** A generation ends after this much new input, or when what recurs in it has reached the second figure. */
const FRESH_BYTES = 6 << 20;
const KEPT_BYTES = 48 << 20;

function hashHead(bytes: Buffer, start: number): number {
  let hash = 0;
  for (let at = start, end = Math.min(bytes.length, start + HEAD_BYTES); at < end; at++) {
    hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  }
  return hash >> 2;
}

function isAt({ slab, start, length }: Known, bytes: Buffer, at: number): boolean {
  const end = at + length;
  return (
    end <= bytes.length &&
    bytes[end - 1] === slab[start + length - 1] &&
    slab.compare(bytes, at, end, start, start + length) === 0
  );
}

/** Values by their bytes. Only values that say where they end belong here: a number could go on. */
export class KnownValues {
  readonly #byHead = new Generations<number, Known>();
  #slab: Buffer = Buffer.alloc(0);
  #used = 0;
  // Fresh memory costs a page fault every few kilobytes, so the slabs of forgotten values are used again.
  #slabs: { young: Buffer[]; old: Buffer[] } = { young: [], old: [] };
  #spare: Buffer[] = [];
  #generation = 0;
  #freshBytes = 0;
  #keptBytes = 0;
  readonly #copies: boolean;

  constructor(copies: boolean) {
    this.#copies = copies;
  }

  /** The known value that starts at `at`. `previous` is the one before it in the same list. */
  find(bytes: Buffer, at: number, previous: Known | undefined): Known | undefined {
    const guess = previous?.next;
    if (guess?.generation === this.#generation && isAt(guess, bytes, at)) return guess;
    for (let known = this.#byHead.get(hashHead(bytes, at)); known; known = known.alike) {
      if (known.generation < this.#generation - 1 || !isAt(known, bytes, at)) continue;
      return known.generation === this.#generation ? known : this.#store(bytes, at, known.length, known.value);
    }
    return undefined;
  }

  add(bytes: Buffer, start: number, end: number, value: unknown): Known {
    this.#freshBytes += end - start + BYTES_PER_ENTRY;
    return this.#store(bytes, start, end - start, value);
  }

  /** Forgets, when it is time, what has not recurred. Called between documents, so that none evicts its own start. */
  tidy(): void {
    if (!this.#copies || (this.#freshBytes < FRESH_BYTES && this.#keptBytes < KEPT_BYTES)) return;
    this.#byHead.age();
    this.#generation++;
    this.#spare = this.#slabs.old;
    this.#slabs = { young: [], old: this.#slabs.young };
    this.#used = this.#slab.length;
    this.#freshBytes = this.#keptBytes = 0;
  }

  #copy(bytes: Buffer, at: number, length: number): number {
    if (this.#used + length > this.#slab.length) {
      this.#slab = (length <= SLAB_BYTES && this.#spare.pop()) || Buffer.allocUnsafeSlow(Math.max(SLAB_BYTES, length));
      if (length <= SLAB_BYTES) this.#slabs.young.push(this.#slab);
      this.#used = 0;
    }
    this.#used += bytes.copy(this.#slab, this.#used, at, at + length);
    return this.#used - length;
  }

  #store(bytes: Buffer, at: number, length: number, value: unknown): Known {
    const start = this.#copies ? this.#copy(bytes, at, length) : at;
    const head = hashHead(bytes, at);
    const known = {
      value,
      slab: this.#copies ? this.#slab : bytes,
      start,
      length,
      next: undefined,
      alike: this.#byHead.get(head),
      generation: this.#generation,
    };
    this.#keptBytes += length + BYTES_PER_ENTRY;
    let last: Known = known;
    for (let kept = 1; kept < SAME_HEAD_KEPT && last.alike && last.alike.generation >= this.#generation - 1; kept++)
      last = last.alike;
    last.alike = undefined;
    this.#byHead.set(head, known);
    return known;
  }
}
