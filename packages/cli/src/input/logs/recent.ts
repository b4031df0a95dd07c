import { Generations } from '@prefixlint/core';

const GENERATION_SIZE = 50_000;

/** A map that remembers at least its latest 50,000 keys and at most twice as many. */
export class RecentMap<Value> extends Generations<string, Value> {
  override set(key: string, value: Value): void {
    if (this.recent >= GENERATION_SIZE) this.age();
    super.set(key, value);
  }
}
