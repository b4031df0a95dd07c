const MAX_RECORD_BYTES = 128 * 2 ** 20;

export interface RecordSink {
  /** `bytes` is valid only during the call. `offset` counts from the start of the text. */
  record(bytes: Buffer, line: number, offset: number): void;
  skip(line: number, reason: string): void;
}

/** A place in a text that arrives in chunks, and the record that is open there. */
export class Cursor {
  line = 1;
  /** The offset in the text of the current chunk. */
  base = 0;
  /** The line where the open record starts, or 0 when none is open. */
  recordLine = 0;
  #offset = 0;
  #carried: Buffer[] = [];

  constructor(readonly sink: RecordSink) {}

  open(at: number): void {
    this.recordLine = this.line;
    this.#offset = this.base + at;
  }

  /** Hands on the open record, which ends before `at`. One that lies within a chunk is not copied. */
  close(chunk: Buffer, at: number): void {
    if (this.base + at - this.#offset > MAX_RECORD_BYTES) {
      this.drop(`the record is over the limit of ${MAX_RECORD_BYTES / 2 ** 20} MB`);
      return;
    }
    const last = chunk.subarray(Math.max(0, this.#offset - this.base), at);
    const bytes = this.#carried.length === 0 ? last : Buffer.concat([...this.#carried, last]);
    const line = this.recordLine;
    this.drop();
    this.sink.record(bytes, line, this.#offset);
  }

  drop(reason?: string): void {
    if (reason) this.sink.skip(this.recordLine, reason);
    this.recordLine = 0;
    this.#carried.length = 0;
  }

  /** Moves past a chunk, and keeps the part of it that belongs to the open record. */
  leave(chunk: Buffer): void {
    const start = Math.max(0, this.#offset - this.base);
    this.base += chunk.length;
    if (this.recordLine === 0) return;
    if (this.base - this.#offset > MAX_RECORD_BYTES) this.#carried.length = 0;
    else this.#carried.push(Buffer.from(chunk.subarray(start)));
  }

  /** Takes the bytes from `at` as (the rest of) a record that ends with its line. Returns where to go on. */
  takeLine(chunk: Buffer, at: number): number {
    if (this.recordLine === 0) this.open(at);
    const end = chunk.indexOf(0x0a, at);
    if (end === -1) return chunk.length;
    this.close(chunk, end);
    this.line++;
    return end + 1;
  }

  /** Ends a last line that has no line break. */
  endLine(): void {
    if (this.recordLine !== 0) this.close(Buffer.alloc(0), 0);
  }
}

/** Cuts a text into records as its chunks arrive. */
export interface Splitter {
  /** The line that has been reached. */
  readonly line: number;
  push(chunk: Buffer): void;
  end(): void;
}
