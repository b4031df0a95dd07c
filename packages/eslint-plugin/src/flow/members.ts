import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { markersIn } from '../prompt/markers.js';
import { noteEdit } from '../sources/history.js';
import { isHistory } from '../sources/names.js';
import { memberTaints } from '../sources/request-data.js';
import { clockMember } from '../sources/clock.js';
import { anyOf, exactItems, itemsIn, listTaints, mapOptions, partsOf, taintItems } from './combine.js';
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
import { noteMemo, outlives } from './state.js';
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

/** `object[key]` */
export function computedMember(machine: Machine, value: Value, key: Value, node: Node): Value {
  const name = stringOf(key);
  if (name !== undefined && numberOf(key) !== -1) return member(machine, value, name, node);
  const taints = taintsOf(key);
  const last = key.kind === 'unknown' && key.name === 'last';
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
    const extra = [...each, ...only(choice, 'random')];
    return item.kind === 'unknown' && !isHistory(object) ? derive(item, '', [...item.taints, ...extra]) : item;
  });
}

/** `object[key] = value`, where an undefined key is one that is not known. */
export function setMember(machine: Machine, target: Value, key: string | undefined, value: Value, node: Node): void {
  const objects = alternatives(target).slice(0, LIMITS.alternatives);
  noteEdit(machine, objects, key, value, node);
  for (const marker of markersIn(value)) marker.assigned = true;
  for (const object of objects) {
    if (object.kind === 'list' || (object.kind === 'unknown' && key === '0')) {
      if (key === 'length') return;
      const content = contentCell(machine, object);
      if (outlives(machine, content)) noteMemo(machine, value, '');
      if (key === undefined && only(taintsOf(value), 'random').some(({ via }) => via)) {
        machine.write(content, taintItems(content.value, [machine.taint('order', node, 'a shuffle')]));
        return;
      }
      if (key === undefined && has(listTaints(content.value), 'order')) return;
      const parts = [...partsOf(content.value, 'items')];
      const at = key === undefined ? parts.length - 1 : Number(key);
      const old = parts[at];
      if (old?.kind === 'many' && key === '0') parts.unshift(value);
      else if (old?.kind === 'many') parts[at] = { ...old, item: anyOf([old.item, value]) };
      else if (key !== undefined || old) parts[Math.min(at, parts.length)] = value;
      else parts.push({ kind: 'many', item: value, taints: [], over: '' });
      machine.write(content, items(parts));
    } else if (object.kind === 'struct' && key === undefined) {
      if (outlives(machine, object.rest)) noteMemo(machine, value, '');
      const entry: Value = { kind: 'many', item: value, taints: [], over: '' };
      machine.write(object.rest, items([...partsOf(object.rest.value, 'items'), entry]), node);
    } else if ((object.kind === 'struct' || object.kind === 'unknown') && key !== undefined) {
      const isNew = !object.fields?.has(key);
      const cell = fieldCell(machine, object, key);
      if (outlives(machine, cell)) noteMemo(machine, value, key);
      cell.place = machine.place(node);
      cell.assigned = true;
      machine.write(cell, value, node);
      if (
        isNew &&
        object.kind === 'struct' &&
        machine.journals.some(({ race }) => race?.waited) &&
        likely(value).kind !== 'closure'
      ) {
        machine.write(object.rest, object.rest.value, node);
      }
    } else if (object.kind === 'unknown') noteMemo(machine, value, '');
  }
}

function fieldCell(machine: Machine, object: Struct | Unknown, key: string): Cell {
  let cell = object.fields?.get(key);
  if (cell) return cell;
  const age = object.kind === 'struct' ? object.rest : { born: 0, scope: machine.process };
  const before = object.kind === 'struct' ? (object.inherit ? unknown(key) : UNDEFINED) : derive(object, key, []);
  cell = { value: before, born: age.born, scope: age.scope };
  (object.fields ??= new Map()).set(key, cell);
  return cell;
}

/** Copies the fields of `source` into `target`, as a spread does. */
export function spreadInto(machine: Machine, target: Struct, source: Value): void {
  const options = alternatives(source);
  const structs = options.filter((option) => option.kind === 'struct');
  const taints = choiceTaints(source);
  for (const key of new Set(structs.flatMap(({ fields }) => [...fields.keys()]))) {
    const before = target.fields.get(key)?.value ?? UNDEFINED;
    const values = options.map(
      (option) => (option.kind === 'struct' ? option.fields.get(key)?.value : undefined) ?? before,
    );
    const cell = fieldCell(machine, target, key);
    cell.place = structs.map(({ fields }) => fields.get(key)?.place).find(Boolean);
    const [first, second] = values;
    const pair = source.kind === 'either' && values.length === 2 && first && second && first !== second;
    machine.write(cell, pair ? { ...source, options: values, taints } : anyOf(values, taints));
  }
  target.inherit ??= structs.find(({ isNamespace }) => isNamespace)?.inherit;
  const rest = options.flatMap((option) =>
    option.kind === 'struct' ? partsOf(option.rest.value, 'items') : option.kind === 'unknown' ? option : [],
  );
  if (rest.length > 0) machine.write(target.rest, items([...partsOf(target.rest.value, 'items'), ...rest].slice(-40)));
}
