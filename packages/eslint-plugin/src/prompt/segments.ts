import type { Level } from '@prefixlint/core';
import { isSplice, itemsIn, partsOf } from '../flow/combine.js';
import { alternatives, anyField, contents, field, has, only, ownTaints, stringOf, without } from '../flow/inspect.js';
import { contentOf } from '../flow/members.js';
import {
  lineage,
  type Either,
  type Many,
  type Origin,
  type Place,
  type Struct,
  type Taint,
  type Unknown,
  type Value,
} from '../flow/values.js';
import { LIMITS } from '../limits.js';
import { isHistory } from '../sources/names.js';
import { holdsMarker, markerCell, ttlOf, type Marker } from './markers.js';

/** One side of a choice. Segments on different sides of one choice are never in one request. */
export interface Arm {
  /** The text of the condition where it is known, so that two branches on one condition agree. */
  choice: string | object;
  side: number;
  sides: number;
}

type Content =
  | { kind: 'text'; text: string }
  /** `fixed` is a template or a file that is out of sight. */
  | { kind: 'unknown'; fixed: boolean }
  | { kind: 'varying'; taint: Taint }
  | { kind: 'marker'; marker: Marker }
  /** Earlier turns. `local` ones began in the same call as the request. */
  | { kind: 'history'; local: boolean };

/** A piece of a prompt, in the order in which the provider's cache sees it. */
export type Segment = Content & {
  level: Level;
  arms: readonly Arm[];
  /** The number of the user message that holds it. */
  userTurn?: number;
};

/** The fields of a message or a block that reach the model. */
const SENT = [
  'text',
  'content',
  'parts',
  'output',
  'value',
  'result',
  'input',
  'arguments',
  'toolResult',
  'tool_calls',
  'function',
  'append',
  'tool_use_id',
  'tool_call_id',
  'call_id',
];
const UNSENT = /^(execute|handler|func|run|invoke|on[A-Z]\w*|cache_control|providerOptions|cachePoint|needsApproval)$/;
const SYSTEM_ROLE = /^(system|developer)$/;

/** Lays the values of a request out as segments. */
export class Layout {
  readonly segments: Segment[] = [];
  level: Level = 'tools';
  readonly #fallbackPlace: Place;
  #arms: readonly Arm[] = [];
  #userTurn: number | undefined;
  readonly #varied = new Map<Origin, Taint[]>();
  #turns = 0;
  #budget: number = LIMITS.parts;
  #depth = 0;
  /** The repetition that is being laid out, and the arms that were open when it began. */
  #many: { many: Many; arms: number; storedAt: number } | undefined;

  constructor(place: Place) {
    this.#fallbackPlace = place;
  }

  add(content: Content): void {
    this.segments.push({ ...content, level: this.level, arms: this.#arms, userTurn: this.#userTurn });
  }

  vary(taints: readonly Taint[]): void {
    const storedAt = this.#many?.storedAt ?? 0;
    for (const taint of taints) {
      if (taint.origin.tick <= storedAt || (taint.fallback && this.#many)) continue;
      if (taint.via === 'choice' && (taint.kind === 'item' || taint.kind === 'caller' || taint.kind === 'boundary'))
        continue;
      // The first place of a value decides what is lost. A second one may be on the other side of a choice.
      const earlier = this.#varied.get(taint.origin) ?? [];
      const repeats = earlier.filter(({ kind, via }) => kind === taint.kind && via === taint.via).length;
      if (repeats >= (this.#userTurn === undefined ? 2 : 6)) continue;
      this.#varied.set(taint.origin, [...earlier, taint]);
      this.add({ kind: 'varying', taint });
    }
  }

  /** Text, a block, or a list of either. */
  content(value: Value): void {
    this.#walk(value, (leaf) => {
      if (leaf.kind !== 'struct') return;
      const sent = SENT.flatMap((key) => leaf.fields.get(key)?.value ?? []);
      const other = anyField(leaf, 'source', 'image', 'image_url', 'data', 'document', 'file', 'inlineData', 'preset');
      if (sent.length === 0) for (const rest of itemsIn(leaf.rest.value)) this.content(rest);
      if (other) this.add({ kind: 'unknown', fixed: false });
      for (const part of sent) this.content(part);
      this.#markerOf(leaf);
    });
  }

  /** Tool definitions, or the variables of a template: every field counts. */
  data(value: Value): void {
    this.#walk(value, (leaf) => {
      // A schema is built by calls such as `z.string().describe(text)`.
      if (leaf.kind === 'unknown' && leaf.from === 'zod')
        for (const link of lineage(leaf)) for (const argument of link.args ?? []) this.data(argument);
      if (leaf.kind !== 'struct') return;
      if (leaf.inherit || /_\d{8}$/.test(stringOf(field(leaf, 'type')) ?? ''))
        this.add({ kind: 'unknown', fixed: false });
      for (const [key, { value: inner }] of leaf.fields) {
        if (UNSENT.test(key) || (leaf.inherit && key !== 'description')) continue;
        this.add({ kind: 'text', text: `"${key}": ` });
        this.data(inner);
      }
      this.data(leaf.rest.value);
      this.#markerOf(leaf);
    });
  }

  /** A list of messages. */
  messages(value: Value): void {
    if (--this.#budget < 0) return;
    if (value.kind === 'list' || value.kind === 'unknown') this.messages(contentOf(value));
    else if (value.kind === 'items') for (const part of value.parts) this.#message(part);
    else if (value.kind === 'either')
      this.#choose(value, (option) => {
        this.messages(option);
      });
    else this.#message(value);
  }

  /** One user message with this content. */
  userMessage(value: Value): void {
    this.#userTurn = ++this.#turns;
    this.content(value);
    this.#userTurn = undefined;
  }

  #message(value: Value): void {
    if (--this.#budget < 0) return;
    if (value.kind === 'items') this.messages(value);
    else if (value.kind === 'either')
      this.#choose(value, (option) => {
        this.#message(option);
      });
    else if (value.kind === 'many') this.#manyMessages(value);
    else if (value.kind === 'list') this.#tuple(partsOf(value.content.value, 'items'));
    else if (value.kind === 'text' || (value.kind === 'constant' && typeof value.value === 'string'))
      this.userMessage(value);
    else if (value.kind === 'struct' && /^(user|human)$/.test(stringOf(field(value, 'role')) ?? ''))
      this.userMessage(value);
    else if (SYSTEM_ROLE.test(stringOf(field(value, 'role')) ?? '')) this.#systemMessage(value);
    else this.content(value);
  }

  #systemMessage(value: Value): void {
    this.level = 'system';
    this.content(value);
    this.level = 'messages';
  }

  /** LangChain's `[role, content]`. */
  #tuple([role, content]: readonly Value[]): void {
    if (content && /^(user|human)$/.test(stringOf(role) ?? '')) this.userMessage(content);
    else if (content && SYSTEM_ROLE.test(stringOf(role) ?? '')) this.#systemMessage(content);
    else if (content) this.content(content);
  }

  #manyMessages(many: Many): void {
    const roles = itemsIn(many.item)
      .flatMap(alternatives)
      .map((item) => stringOf(field(item, 'role')));
    const oneRole = roles.every((role) => role !== undefined && (role === roles[0] || SYSTEM_ROLE.test(role)));
    const examples =
      /example|shot|demo|system|instruction|prefix|preamble|doc|context|attach|file/i.test(many.over) &&
      !/history/i.test(many.over);
    const history = many.stored !== undefined || (!examples && (isHistory(many) || !oneRole));
    const local = many.stored !== undefined && !many.newest && !isHistory(many) && many.item.kind !== 'unknown';
    this.vary(history ? without(many.taints, 'order') : many.taints);
    if (many.newest) this.add({ kind: 'history', local });
    const start = this.segments.length;
    this.#repeating(many, () => {
      this.#message(many.item);
    });
    if (many.newest) return;
    // What a message of the history holds is neither the user's newest turn nor fixed text.
    const inner = this.segments.splice(start).map((segment) => ({ ...segment, userTurn: undefined }));
    const edits = [...contents(many.item, 30)]
      .flatMap((part) => (part.kind === 'unknown' ? lineage(part) : []))
      .find((link) => link.marked);
    const isOwn = (segment: Segment): boolean =>
      segment.kind === 'varying' &&
      !(history && has([segment.taint], 'input', 'caller', 'turn', 'item', 'step', 'length', 'order', 'json'));
    this.segments.push(...inner.filter(isOwn));
    this.add(history ? { kind: 'history', local } : { kind: 'unknown', fixed: false });
    this.segments.push(...inner.filter(({ kind }) => kind === 'marker'));
    if (edits?.marked)
      this.add({
        kind: 'marker',
        marker: {
          place: edits.marked.place,
          ttl: undefined,
          repeats: edits.marked.certain && isKept(edits) ? 'accumulates' : undefined,
        },
      });
  }

  #repeating(many: Many, run: () => void): void {
    const outer = this.#many;
    // What was appended for this request is laid out as it is, to find the user's turn in it.
    const storedAt = many.newest ? 0 : Math.max(many.stored ?? 0, outer?.storedAt ?? 0);
    this.#many = outer?.many.stored === undefined ? { many, arms: this.#arms.length, storedAt } : outer;
    run();
    this.#many = outer;
  }

  #choose(value: Either, lay: (option: Value) => void, identity: object = value): void {
    // A choice by position that only moves a marker is how a conversation should be cached.
    const movesMarker =
      has(value.taints, 'window') && value.options.length > 1 && value.options.some(holdsMarker) && !isSplice(value);
    const marksTail = value.options.length === 1 && has(value.taints, 'window') && holdsMarker(value);
    this.vary(movesMarker ? [] : marksTail ? value.taints.map((taint) => ({ ...taint, marks: true })) : value.taints);
    const arms = this.#arms;
    value.options.forEach((option, side) => {
      const sides = value.options.length;
      this.#arms = sides === 1 ? arms : [...arms, { choice: value.test ?? identity, side, sides }];
      lay(option);
    });
    this.#arms = arms;
  }

  #walk(value: Value, visitLeaf: (leaf: Value) => void): void {
    if (--this.#budget < 0 || this.#depth > 60) {
      if (this.segments.at(-1)?.kind !== 'unknown') this.add({ kind: 'unknown', fixed: false });
      return;
    }
    const walk = (inner: Value): void => {
      this.#walk(inner, visitLeaf);
    };
    this.#depth++;
    if (value.kind === 'text' || value.kind === 'items') value.parts.forEach(walk);
    else if (value.kind === 'list') walk(value.content.value);
    else if (value.kind === 'either') this.#choose({ ...value, taints: this.#inText(value) }, walk, value);
    else if (value.kind === 'many') {
      this.vary(this.#inText(value));
      this.#repeating(this.level === 'tools' ? { ...value, stored: undefined } : value, () => {
        walk(value.item);
      });
      this.add({ kind: 'unknown', fixed: false });
    } else if (value.kind === 'constant') {
      if (typeof value.value === 'string' && value.value !== '') this.add({ kind: 'text', text: value.value });
    } else if (value.kind === 'unknown' && value.content) walk(value.content.value);
    else {
      this.vary(
        this.level === 'tools'
          ? ownTaints(value).map((taint) => (taint.kind === 'keys' ? { ...taint, kind: 'order' } : taint))
          : ownTaints(value),
      );
      if (value.kind === 'unknown')
        this.add({
          kind: 'unknown',
          fixed: value.name === 'template' || value.path === 'template' || value.path === 'file',
        });
      visitLeaf(value);
    }
    this.#depth--;
  }

  /** Inside a message, a window is no cut of the history. In the system prompt, the latest turns are per-turn data. */
  #inText(value: Either | Many): readonly Taint[] {
    if (!has(value.taints, 'window')) return value.taints;
    const quotesHistory =
      this.level === 'system' && [...contents(value, 20)].some((part) => part.kind === 'many' && isHistory(part));
    return value.taints.flatMap((taint): Taint[] =>
      taint.kind !== 'window' || taint.via ? [taint] : quotesHistory ? [{ ...taint, kind: 'turn' }] : [],
    );
  }

  #markerOf(block: Struct): void {
    const found = markerCell(block);
    if (!found) return;
    const { cell, choices } = found;
    const outer = this.#arms;
    const open = choices.filter((choice): choice is Either => choice.kind === 'either' && choice.options.length > 1);
    this.#arms = [
      ...outer,
      ...open.map((choice) => ({
        choice: choice.test ?? choice,
        side: choice.options.findIndex((option) => option.kind !== 'constant'),
        sides: 2,
      })),
    ];
    this.add({
      kind: 'marker',
      marker: { place: cell.place ?? this.#fallbackPlace, ttl: ttlOf(cell.value), repeats: this.#repeats(cell.born) },
    });
    this.#arms = outer;
  }

  #repeats(born: number): Marker['repeats'] {
    if (!this.#many) return undefined;
    const { many, arms } = this.#many;
    const tests = this.#arms.slice(arms).map(({ choice }) => (typeof choice === 'string' ? choice : '?'));
    if (born < (many.stored ?? 0))
      return tests.every((test) => /length - 1|last|\.type\b|typeof|isArray/i.test(test) || test === '?')
        ? 'accumulates'
        : undefined;
    const everyItem = tests.every((test) => /^(typeof )?[\w.?]+\.(role|type|content) [!=]==? ['"]\w+['"]$/.test(test));
    return everyItem && !many.bounded && many.over !== '' ? 'each-item' : undefined;
  }
}

/** Whether a message belongs to a list that the program keeps, and not to one that it has just parsed or copied. */
function isKept(message: Unknown): boolean {
  return !message.path.includes('(') && only(message.taints, 'caller').length === 0;
}
