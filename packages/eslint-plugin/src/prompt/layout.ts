import type { Level } from '@prefixlint/core';
import { isSplice } from '../flow/combine.js';
import { alternatives, only } from '../flow/inspect.js';
import {
  activation,
  type Cell,
  type Either,
  type Many,
  type Origin,
  type Place,
  type Scope,
  type Struct,
  type Taint,
  type Value,
} from '../flow/values.js';
import { LIMITS } from '../limits.js';
import { holdsMarker, lifetimeOf, markerCell, type Marker } from './markers.js';
import type { Arm, Content, Segment } from './segments.js';

/** Where in a request the next segment stands. */
interface Context {
  level: Level;
  arms: readonly Arm[];
  userTurn?: number;
  /** The repetition around it, and how many arms were open when that began. */
  repetition?: { many: Many; arms: number };
  /** What was made up to this tick is stored, and so does not vary. */
  storedAt: number;
  /** How many messages at the end of the history a marker here is put on. */
  copies: number;
}

const IS_LAST = /(===?|>=) ?[\w$.]+\.length - 1\b|(===?|>=) last\w*|(?<![!\w])is(Last|Latest|Newest)/;
const IS_NOT_LAST = /(!==?|<) ?[\w$.]+\.length - 1\b|(!==?|<) last\w*|!is(Last|Latest|Newest)/;

/** The side of a choice that the last item of a list takes, where the condition is about that. */
export function newestSide({ test = '', options }: Either): number | undefined {
  if (options.length !== 2) return undefined;
  return IS_NOT_LAST.test(test) ? 1 : IS_LAST.test(test) ? 0 : undefined;
}

/** Collects the segments of a request. */
export class Layout {
  readonly segments: Segment[] = [];
  context: Context = { level: 'tools', arms: [], storedAt: 0, copies: 1 };
  turns = 0;
  readonly #place: Place;
  readonly #scope: Scope;
  readonly #varied = new Map<Origin, Taint[]>();
  #budget: number = LIMITS.parts;
  #depth = 0;

  constructor(place: Place, scope: Scope) {
    this.#place = place;
    this.#scope = scope;
  }

  /** Lays out a part of the request, if the budget allows. */
  within(change: Partial<Context> | undefined, lay: () => void): void {
    if (--this.#budget < 0 || this.#depth > 120) {
      if (this.segments.at(-1)?.kind !== 'unknown') this.add({ kind: 'unknown', fixed: false });
      return;
    }
    const outer = this.context;
    if (change) this.context = { ...outer, ...change };
    this.#depth++;
    lay();
    this.#depth--;
    this.context = outer;
  }

  add(content: Content): void {
    const { level, arms, userTurn } = this.context;
    this.segments.push(Object.assign(content, { level, arms, userTurn }));
  }

  vary(taints: readonly Taint[]): void {
    const { storedAt, repetition, userTurn } = this.context;
    for (const taint of taints) {
      if (taint.origin.tick <= storedAt || (taint.fallback && repetition)) continue;
      if (taint.via === 'choice' && (taint.kind === 'item' || taint.kind === 'caller' || taint.kind === 'boundary'))
        continue;
      // The first place of a value decides what is lost. A second one may be on the other side of a choice.
      const earlier = this.#varied.get(taint.origin) ?? [];
      const repeats = earlier.filter(({ kind, via }) => kind === taint.kind && via === taint.via).length;
      if (repeats >= (userTurn === undefined ? 2 : 6)) continue;
      this.#varied.set(taint.origin, [...earlier, taint]);
      this.add({ kind: 'varying', taint });
    }
  }

  repeating(many: Many, lay: () => void): void {
    const { repetition, arms, storedAt } = this.context;
    this.within(
      {
        repetition: repetition?.many.stored === undefined ? { many, arms: arms.length } : repetition,
        // What was appended for this request is laid out as it is, to find the user's turn in it.
        storedAt: many.newest ? 0 : Math.max(many.stored ?? 0, storedAt),
      },
      lay,
    );
  }

  /** Lays out each side of a choice. `taints` are the choice's own, as they count in this place. */
  choose(choice: Either, taints: readonly Taint[], lay: (option: Value) => void): void {
    const sides = choice.options.length;
    const [window] = only(taints, 'window');
    // A choice by position that only moves a marker is how a conversation should be cached.
    const marks = window !== undefined && holdsMarker(choice);
    if (!marks) this.vary(taints);
    else if (sides === 1 || isSplice(choice)) this.vary(taints.map((taint) => ({ ...taint, marks })));
    const { arms, repetition, storedAt, copies } = this.context;
    const newest = repetition && newestSide(choice);
    choice.options.forEach((option, side) => {
      const arm = { choice: choice.test ?? choice, side, sides };
      const change = {
        arms: sides === 1 ? arms : [...arms, arm],
        storedAt: side === newest ? Infinity : storedAt,
        copies: marks ? Math.min(window.size ?? 1, 10) : copies,
      };
      this.within(change, () => {
        lay(option);
      });
    });
  }

  markerOf(block: Struct): void {
    const found = markerCell(block);
    if (!found) return;
    const { cell, choices } = found;
    const open = choices.filter((choice): choice is Either => choice.kind === 'either' && choice.options.length > 1);
    const arms = open.map((choice): Arm => ({
      choice: choice.test ?? choice,
      side: choice.options.findIndex(({ kind }) => kind !== 'constant'),
      sides: 2,
    }));
    const windows = open.flatMap(({ taints }) => only(taints, 'window'));
    // A marker that is only passed on is most often absent.
    const isNew = alternatives(cell.value).some(({ kind }) => kind === 'struct');
    this.within({ arms: [...this.context.arms, ...arms] }, () => {
      const copies = isNew ? (windows[0]?.size ?? this.context.copies) : 0;
      const marker = {
        place: cell.place ?? this.#place,
        ...lifetimeOf(cell.value),
        copies,
        repeats: isNew ? this.#repeats(cell) : undefined,
      };
      this.add({ kind: 'marker', marker });
    });
  }

  #repeats({ born, assigned, scope }: Cell): Marker['repeats'] {
    const { repetition, arms } = this.context;
    if (!repetition) return undefined;
    const { many } = repetition;
    const tests = arms.slice(repetition.arms).map(({ choice }) => (typeof choice === 'string' ? choice : undefined));
    if (born < (many.stored ?? 0)) {
      // Another method may have stored it once.
      if (!assigned && activation(scope) !== activation(this.#scope)) return undefined;
      return tests.every((test = 'last') => /length - 1|last|\.type\b|typeof|isArray/i.test(test))
        ? 'accumulates'
        : undefined;
    }
    const everyItem = tests.every((test = '') => /^(typeof )?[\w.?]+\.(role|content) [!=]==? ['"]\w+['"]$/.test(test));
    // One message has only a few blocks.
    return everyItem && !assigned && !many.bounded && !/^(|content|parts|blocks)$/.test(many.over)
      ? 'each-item'
      : undefined;
  }
}
