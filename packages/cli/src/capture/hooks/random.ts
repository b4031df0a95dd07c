import crypto from 'node:crypto';
import type { Realm } from './clock.js';
import { wrap, type Undo } from './wrap.js';

/** Gives the bytes that the caller is to see in place of random ones, or nothing to leave them alone. */
export type Entropy = (length: number, expression: string) => Buffer | undefined;

/** Gives the number in [0, 1) that the caller is to see in place of the real one. */
export type Dice = (real: number, expression: string) => number;

export function seededBytes(seed: string, length: number): Buffer {
  return crypto.createHash('shake128', { outputLength: length }).update(seed).digest();
}

export const seededFraction = (seed: string): number => seededBytes(seed, 6).readUIntBE(0, 6) / 2 ** 48;

/** Half a turn away: a coin falls the other way, and a pick from a list takes another item. */
export const opposite = (fraction: number): number => (fraction + 0.5) % 1;

const BUCKETS = 16;

/**
 * Takes the leading bits from the seed and the others from `real`. Two tools then swap in one of two opposite runs for
 * certain, and not half of the time, while ids and ports stay as unique as they were.
 */
export function steered(real: number, seed: string, flip: boolean): number {
  const fraction = (Math.floor(seededFraction(seed) * BUCKETS) + real) / BUCKETS;
  return (flip ? opposite(fraction) : fraction) % 1;
}

export function hookMathRandom(realm: Realm, dice: Dice): Undo {
  return wrap(realm.Math, 'random', (original) => dice(original() as number, 'Math.random()'));
}

export function hookRandomInt(dice: Dice): void {
  wrap(crypto, 'randomInt', (original, args) => {
    const real = original(...args);
    if (typeof real !== 'number') return real;
    const [low, high] = (args.length > 1 && args[1] !== undefined ? args : [0, args[0]]) as [number, number];
    return low + Math.floor(dice((real - low) / (high - low), 'randomInt()') * (high - low));
  });
}

function uuid(bytes: Buffer): string {
  const hex = bytes.toString('hex');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-a${hex.slice(17, 20)}-${hex.slice(20)}`;
}

export function hookCrypto(entropy: Entropy): void {
  const web = Object.getPrototypeOf(crypto.webcrypto) as object;
  for (const owner of [crypto, web]) {
    wrap(owner, 'randomUUID', (original, args) => {
      const bytes = entropy(16, 'randomUUID()');
      return bytes ? uuid(bytes) : original(...args);
    });
  }
  const fillers = [
    [crypto, 'randomBytes'],
    [crypto, 'randomFillSync'],
    [web, 'getRandomValues'],
  ] as const;
  for (const [owner, name] of fillers) {
    wrap(owner, name, (original, args) => {
      const filled = original(...args);
      // A callback or a range keeps its real bytes.
      if (args.length > 1 || !ArrayBuffer.isView(filled)) return filled;
      entropy(filled.byteLength, `${name}()`)?.copy(
        new Uint8Array(filled.buffer, filled.byteOffset, filled.byteLength),
      );
      return filled;
    });
  }
}
