import { LIMITS } from '../limits.js';
import { distinct, stringOf, taintsOf } from './inspect.js';
import { items, text, unknown, type Joined, type Taint, type Value } from './values.js';

function same(a: Value, b: Value): boolean {
  return a === b || (a.kind === 'constant' && b.kind === 'constant' && Object.is(a.value, b.value));
}

export const partsOf = (value: Value, kind: Joined['kind']): readonly Value[] =>
  value.kind === kind ? value.parts : [value];

/** How many parts two lists share at their start and, after that, at their end. */
export function sharedEnds(a: readonly Value[], b: readonly Value[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

/** One value or the other. What two texts or lists share stays outside the choice, so that choices never multiply. */
export function either(a: Value, b: Value, taints: readonly Taint[] = [], test?: string): Value {
  if (same(a, b)) return a;
  const kind = a.kind === 'items' || a.kind === 'text' ? a.kind : b.kind;
  if (kind === 'items' || kind === 'text') {
    const [left, right] = [partsOf(a, kind), partsOf(b, kind)];
    const [head, tail] = sharedEnds(left, right);
    if (head === left.length && head === right.length) return a;
    if (head + tail > 0 || kind === 'items') {
      const options = [left, right].map((parts): Value => ({ kind, parts: parts.slice(head, parts.length - tail) }));
      const choice: Value = { kind: 'either', options, taints, test };
      return { kind, parts: [...left.slice(0, head), choice, ...left.slice(left.length - tail)] };
    }
  }
  return { kind: 'either', options: [a, b], taints, test };
}

export function anyOf(values: readonly Value[], taints: readonly Taint[] = []): Value {
  const options = values.filter((value, index) => values.findIndex((other) => same(value, other)) === index);
  if (options.length > 1) return { kind: 'either', options, taints };
  return options[0] ?? unknown();
}

export function concat(values: readonly Value[]): Value {
  const parts = values.flatMap((value) => partsOf(value, 'text'));
  return parts.length > LIMITS.parts ? unknown('', taintsOf(text(values))) : text(parts);
}

/** Applies an operation to each thing that a value may be, and keeps what the choice depends on. */
export function mapOptions(
  value: Value,
  operate: (option: Value) => Value,
  budget = { left: LIMITS.alternatives as number },
): Value {
  if (value.kind !== 'either') return operate(value);
  if (--budget.left < 0) return unknown();
  const options = value.options.slice(0, LIMITS.alternatives).map((option) => mapOptions(option, operate, budget));
  const [first] = options;
  const agree =
    first &&
    options.length > 1 &&
    options.every((option) => same(option, first) || (stringOf(option) ?? 0) === stringOf(first));
  return agree ? first : { ...value, options, taints: distinct(value.taints) };
}

/** Rebuilds the content of a list with each item replaced. An item that becomes `items` is spliced in. */
export function mapItems(content: Value, operate: (item: Value, repeated: boolean) => Value): Value {
  let budget: number = LIMITS.listStructure;
  const visit = (part: Value, repeated: boolean): Value => {
    if (part.kind !== 'items' && part.kind !== 'many' && !isSplice(part)) return operate(part, repeated);
    if (--budget < 0) return items([{ kind: 'many', item: unknown(), taints: [], over: '' }]);
    if (part.kind === 'many') return { ...part, item: visit(part.item, true) };
    if (part.kind === 'either') return { ...part, options: part.options.map((option) => visit(option, repeated)) };
    const parts: Value[] = [];
    for (const inner of part.parts) parts.push(...partsOf(visit(inner, repeated), 'items'));
    return items(parts);
  };
  return visit(content, false);
}

/** Visits the parts of a list's structure, in order, and its items. */
function walkItems(content: Value, visit: (part: Value, isItem: boolean) => void): void {
  let budget: number = LIMITS.listStructure;
  const walk = (part: Value): void => {
    const inner =
      part.kind === 'items'
        ? part.parts
        : part.kind === 'many'
          ? [part.item]
          : isSplice(part)
            ? part.options
            : undefined;
    if (inner && --budget < 0) return;
    visit(part, !inner);
    if (inner) for (const each of inner) walk(each);
  };
  walk(content);
}

/** A choice between runs of items, as opposed to one item that may be several things. */
export function isSplice(value: Value): value is Value & { kind: 'either' } {
  return value.kind === 'either' && value.options.some((option) => option.kind === 'items');
}

/** Every item that a list may hold. */
export function itemsIn(content: Value): Value[] {
  const found: Value[] = [];
  walkItems(content, (part, isItem) => isItem && found.push(part));
  return found;
}

/** The items of a list whose length is certain. */
export function exactItems(content: Value): readonly Value[] | undefined {
  const parts = partsOf(content, 'items');
  return parts.some((part) => part.kind === 'many' || isSplice(part)) ? undefined : parts;
}

/** Changes the taints that belong to a list as a whole, and not those of its items. */
export function mapListTaints(
  content: Value,
  change: (taints: readonly Taint[]) => readonly Taint[],
  depth = 6,
): Value {
  const inner = (part: Value): Value => (depth === 0 ? part : mapListTaints(part, change, depth - 1));
  if (content.kind === 'items') return items(content.parts.map(inner));
  if (content.kind === 'many') return { ...content, item: inner(content.item), taints: change(content.taints) };
  return isSplice(content)
    ? { ...content, options: content.options.map(inner), taints: change(content.taints) }
    : content;
}

export function listTaints(content: Value): readonly Taint[] {
  const found: Taint[] = [];
  walkItems(content, (part, isItem) => !isItem && 'taints' in part && found.push(...part.taints));
  return distinct(found);
}

/** A list's content with taints on the whole of it. */
export function taintItems(content: Value, taints: readonly Taint[]): Value {
  return taints.length === 0
    ? content
    : items([{ kind: 'either', options: [items(partsOf(content, 'items'))], taints }]);
}
