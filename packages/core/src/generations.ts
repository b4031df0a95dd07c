/**
 * A map that forgets in bulk. `age` drops what has not been used since the call before,
 * which bounds memory with no bookkeeping per entry.
 */
export class Generations<Key, Value> {
  #young = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  /** How many keys were used since the last `age`. */
  get recent(): number {
    return this.#young.size;
  }

  get(key: Key): Value | undefined {
    let value = this.#young.get(key);
    if (value === undefined && (value = this.#old.get(key)) !== undefined) this.#young.set(key, value);
    return value;
  }

  set(key: Key, value: Value): void {
    this.#young.set(key, value);
  }

  /** Returns whether a forgotten value passes the test. */
  age(matters?: (value: Value) => boolean): boolean {
    let mattered = false;
    if (matters) this.#old.forEach((value, key) => (mattered ||= matters(value) && !this.#young.has(key)));
    this.#old = this.#young;
    this.#young = new Map();
    return mattered;
  }
}
