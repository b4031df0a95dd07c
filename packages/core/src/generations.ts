/**
 * A map that forgets in bulk. `age` drops what has not been set since the call before,
 * which bounds memory with no bookkeeping per entry.
 */
export class Generations<Key, Value> {
  #young = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  /** How many keys were set since the last `age`. */
  get recent(): number {
    return this.#young.size;
  }

  get(key: Key): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: Key, value: Value): void {
    this.#young.set(key, value);
  }

  /** Returns whether a forgotten value passes the test. */
  age(matters?: (value: Value) => boolean): boolean {
    let mattered = false;
    if (matters) for (const [key, value] of this.#old) mattered ||= matters(value) && !this.#young.has(key);
    this.#old = this.#young;
    this.#young = new Map();
    return mattered;
  }
}
