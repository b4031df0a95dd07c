import { findBelowMinimum } from '../causes/below-minimum.js';
import type { Miss } from '../causes/cause.js';
import type { Prompt } from '../prompt/prompt.js';
import { changeMisses, type Scope } from './change-misses.js';
import type { Comparison } from './comparison.js';
import { markerMisses, trailingMiss } from './marker-misses.js';

/** Splits a loss so that no token counts twice: each stretch goes in equal parts to the misses that lose it. */
function shareOut(misses: Miss[], elsewhere: number): void {
  const lossOf = ({ lost }: Miss): number => Math.max(0, lost - elsewhere);
  let share = 0;
  let floor = 0;
  misses
    .toSorted((a, b) => a.lost - b.lost)
    .forEach((miss, rank) => {
      share += (lossOf(miss) - floor) / (misses.length - rank);
      floor = lossOf(miss);
      miss.share = share;
    });
}

const blocksAll = ({ rule }: Miss): boolean => rule === 'no-breakpoint' || rule === 'below-minimum';

/** The misses of the later request, given the tokens that it reads as things are. */
export function missesOf(comparison: Comparison, read: number, scope: Scope): Miss[] {
  const { previous, next, reach, faults } = comparison;
  const entry = comparison.entryWithin(reach);
  const { unreached, unstored } = markerMisses(previous, next, reach, entry, read);
  const misses =
    faults.length > 0 ? changeMisses(comparison, read, unstored?.lost ? reach.tokens : entry.tokens, scope) : [];
  if (misses.length > 0) shareOut(misses, unstored?.lost ?? 0);
  if (unreached) {
    if (misses.some(({ share }) => share > 0)) unreached.share = 0;
    misses.push(unreached);
  }
  if (unstored) misses.splice(blocksAll(unstored) ? 0 : misses.length, 0, unstored);
  const trailing = trailingMiss(previous, next);
  if (trailing) misses.push(trailing);
  return misses;
}

/** A prompt that is too short makes every other loss moot. Usage that shows caching overrules the estimate. */
export function withMinimum(misses: Miss[], next: Prompt, scope: Scope, cachedByUsage: boolean): Miss[] {
  const short = cachedByUsage ? undefined : findBelowMinimum(next, scope === 'pair' ? 'error' : 'info');
  if (!cachedByUsage && (!short || misses.some(({ variant }) => variant === 'instructions'))) return misses;
  const others = misses.filter(({ rule }) => rule !== 'below-minimum');
  if (!short) return others;
  if (short.variant === 'near') return others.length < misses.length ? misses : [...misses, short];
  const placement = others.find(({ rule }) => rule === 'breakpoint-placement');
  const rest = others.filter((miss) => miss !== placement && miss.rule !== 'no-breakpoint');
  return [{ ...short, lost: placement?.lost ?? 0, share: placement?.share ?? 0 }, ...rest];
}
