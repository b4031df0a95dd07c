import type { Node } from 'oxc-parser';
import { isHistory } from '../sources/names.js';
import { memberTaints } from '../sources/request-data.js';
import { clockMember } from '../sources/clock.js';
import { anyOf, exactItems, itemsIn, listTaints, mapOptions, partsOf } from './combine.js';
import {
  alternatives,
  choiceTaints,
  contents,
  has,
  indirect,
  likely,
  numberOf,
  only,
  stringOf,
  taintsOf,
  without,
} from './inspect.js';
import type { Machine } from './machine.js';
import { deepCopy } from './objects.js';
import { outlives } from './state.js';
import {
  constant,
  isNullish,
  items,
  tainted,
  UNDEFINED,
  unknown,
  type Cell,
  type List,
  type Struct,
  type Taint,
  type Unknown,
  type Value,
} from './values.js';

const LIST_TAINTS = ['order', 'window', 'head'] as const;
/** The fields under which clients hand back their rows. */
const PAYLOAD = /^(rows|data|results?|recordset|records|items|Items?|Responses|tools|docs)$/;

export function derive(parent: Unknown, name: string, taints: readonly Taint[]): Unknown {
  const path = parent.path ? `${parent.path.slice(-120)}.${name}` : name;
  return { kind: 'unknown', name, path, from: parent.from, parent, taints };
}

function elementOf(list: Unknown): Unknown {
  // Each row of a table with unordered attributes has them too.
  return (list.element ??= {
    ...derive(list, '[]', without(list.taints, ...LIST_TAINTS, ...(list.name === 'Items' ? [] : ['keys' as const]))),
    name: list.name,
    isElement: true,
  });
}

/** What iterating over a value gives. */
export function contentOf(value: Value): Value {
  switch (value.kind) {
    case 'list':
      return value.content.value;
    case 'items':
      return value;
    case 'either':
      return items([
        { ...value, options: alternatives(value).slice(0, 8).map(contentOf), taints: choiceTaints(value) },
      ]);
    case 'constant':
      return items([]);
    case 'unknown':
      return (
        value.content?.value ??
        items([
          {
            kind: 'many',
            item: elementOf(value),
            taints: only(value.taints, ...LIST_TAINTS),
            over: value.name,
            bounded: value.bounded,
          },
        ])
      );
    default:
      return items([{ kind: 'many', item: unknown(), taints: [], over: '' }]);
  }
}

/** The cell through which a list is changed in place. */
export function contentCell(machine: Machine, list: List | Unknown): Cell {
  // What came from outside is older than any branch, and outlives the call.
  return list.kind === 'list'
    ? list.content
    : (list.content ??= { value: contentOf(list), born: 0, scope: machine.process });
}

function lengthOf(machine: Machine, list: List | Unknown, node: Node | undefined): Value {
  const content = contentOf(list);
  const exact = exactItems(content);
  if (exact) return constant(exact.length);
  const inherited = list.kind === 'unknown' ? without(list.taints, ...LIST_TAINTS, 'keys') : [];
  if (!node) return unknown('length', inherited);
  const grows = isHistory(list) || [...contents(content, 30)].some((part) => part.kind === 'many' && isHistory(part));
  return unknown('length', [
    ...inherited,
    { ...machine.taint('length', node, 'the length of the history'), borderline: !grows },
  ]);
}

/** The item at a position, which counts from the end when negative and is undefined when unknown. */
export function itemAt(machine: Machine, list: List | Unknown, index: number | undefined, node?: Node): Value {
  const content = contentOf(list);
  const parts = partsOf(content, 'items');
  if (index !== undefined) {
    const known = exactItems(items(index < 0 ? parts.slice(index) : parts.slice(0, index + 1)));
    if (known) return known.at(index) ?? UNDEFINED;
  }
  const last = parts.at(-1);
  if (index === -1 && list.kind === 'list' && last?.kind === 'many' && last.stored === undefined && node) {
    // The last item is set apart, so that what is written on it is not taken to be on all.
    const built = itemsIn(last.item).slice(0, 8);
    if (built.some((item) => likely(item).kind === 'struct')) {
      const turn = isHistory(last) ? [machine.taint('turn', node, 'the newest message')] : [];
      const own = tainted(anyOf(built.map((item) => deepCopy(machine, item))), turn);
      machine.write(list.content, items([...parts, own]));
      return own;
    }
  }
  const candidates = itemsIn(index === -1 ? items(parts.slice(-1)) : content).slice(0, 12);
  const newest =
    index === -1 && node && (isHistory(list) || parts.some((part) => part.kind === 'many' && isHistory(part)));
  const turn = newest ? [machine.taint('turn', node, 'the newest message')] : [];
  // The first row of a query that has no order is nearly always its only one.
  const picked = only(listTaints(content), 'order').filter(({ origin }) => origin.label.includes('shuffle'));
  return anyOf(
    candidates.map((item) =>
      item.kind === 'unknown' && newest
        ? { ...derive(item, '', [...item.taints, ...turn]), path: item.path }
        : tainted(item, [...turn, ...picked]),
    ),
  );
}

function unknownMember(machine: Machine, object: Unknown, key: string, node: Node | undefined): Value {
  const known = object.fields?.get(key);
  if (known) return known.value;
  if (key === 'length') return lengthOf(machine, object, node);
  if (/^\d+$/.test(key)) {
    // Some drivers return `[rows, fields]`.
    const rows = key === '0' && node?.type === 'Identifier' && /s$/.test(node.name) && has(object.taints, 'order');
    return rows ? derive(object, node.name, object.taints) : itemAt(machine, object, Number(key));
  }
  const inherited = PAYLOAD.test(key) ? object.taints : without(object.taints, ...LIST_TAINTS, 'keys');
  const child = derive(object, key, inherited);
  if (node) child.taints = memberTaints(machine, child, node);
  // Packages and globals are shared by all the code, so what is read from them is not remembered.
  if (object.from === undefined)
    (object.fields ??= new Map()).set(key, { value: child, born: 0, scope: machine.process });
  return child;
}

function structMember(machine: Machine, object: Struct, key: string, node: Node | undefined): Value {
  const known = object.fields.get(key)?.value ?? object.inherit?.(key);
  if (known) return known;
  const spread = itemsIn(object.rest.value).findLast((part) => part.kind === 'unknown');
  if (spread) return unknownMember(machine, spread, key, node);
  if (!object.inherit && !outlives(machine, object.rest) && partsOf(object.rest.value, 'items').length === 0)
    return UNDEFINED;
  const value = unknown(key);
  if (object.inherit) object.fields.set(key, { ...object.rest, value });
  return value;
}

export function member(machine: Machine, value: Value, key: string, node?: Node): Value {
  return mapOptions(value, (object) => {
    switch (object.kind) {
      case 'struct':
        return structMember(machine, object, key, node);
      case 'unknown':
        return unknownMember(machine, object, key, node);
      case 'list':
        if (key === 'length' || key === 'size') return lengthOf(machine, object, node);
        return /^\d+$/.test(key) ? itemAt(machine, object, Number(key)) : unknown(key);
      case 'clock':
        return clockMember(object, key);
      case 'constant':
        if (typeof object.value === 'string' && key === 'length') return constant(object.value.length);
        return isNullish(object) ? UNDEFINED : unknown(key);
      default:
        return unknown(key, object.kind === 'text' ? taintsOf(object) : []);
    }
  });
}

export const isLastIndex = (key: Value): boolean => key.kind === 'unknown' && key.path === 'last';

/** `object[key]` */
export function computedMember(machine: Machine, value: Value, key: Value, node: Node): Value {
  const name = stringOf(key);
  if (name !== undefined && numberOf(key) !== -1) return member(machine, value, name, node);
  const taints = taintsOf(key);
  const last = isLastIndex(key);
  const choice = indirect(without(taints, 'length', 'boundary'), 'choice');
  return mapOptions(value, (object) => {
    if (object.kind === 'struct') {
      const known = [...Array.from(object.fields.values(), (cell) => cell.value), ...itemsIn(object.rest.value)];
      return anyOf(known.slice(0, 12), choice);
    }
    if (object.kind !== 'list' && object.kind !== 'unknown') return unknown();
    const item = itemAt(machine, object, last ? -1 : undefined, node);
    if (exactItems(contentOf(object))) return tainted(item, choice);
    // `tickets[i]` is the item of the loop over `i`.
    const each = only(taints, 'step').map(({ origin }): Taint => ({
      kind: 'item',
      origin: { ...origin, label: 'the item of a loop' },
    }));
    const extra = [...each, ...only(choice, 'random', 'input', 'turn')];
    return item.kind === 'unknown' && !isHistory(object) ? derive(item, '', [...item.taints, ...extra]) : item;
  });
}
