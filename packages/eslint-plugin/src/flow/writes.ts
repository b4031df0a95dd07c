import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { markersIn } from '../prompt/markers.js';
import { noteEdit } from '../sources/history.js';
import { anyOf, listTaints, partsOf, taintItems } from './combine.js';
import { alternatives, choiceTaints, has, likely, only, taintsOf } from './inspect.js';
import type { Machine } from './machine.js';
import { contentCell, derive } from './members.js';
import { noteMemo, outlives } from './state.js';
import { items, UNDEFINED, unknown, type Cell, type List, type Struct, type Unknown, type Value } from './values.js';

/** The key of a list's last item. */
export const LAST = '-1';

function setItem(machine: Machine, list: List | Unknown, key: string | undefined, given: Value, node: Node): void {
  const content = contentCell(machine, list);
  if (key === undefined && only(taintsOf(given), 'random').some(({ via }) => via)) {
    machine.write(content, taintItems(content.value, [machine.taint('order', node, 'a shuffle')]));
    return;
  }
  // This is the other half of a swap.
  if (key === undefined && has(listTaints(content.value), 'order')) return;
  const value = outlives(machine, content) ? noteMemo(machine, given, '') : given;
  const parts = [...partsOf(content.value, 'items')];
  const at = key === undefined || key === LAST ? parts.length - 1 : Number(key);
  const old = parts[at];
  const staysMarked = old?.kind === 'many' && old.stored !== undefined && markersIn(value).length > 0;
  if (old?.kind !== 'many') {
    if (key !== undefined || old) parts[Math.max(0, Math.min(at, parts.length))] = value;
    else parts.push({ kind: 'many', item: value, taints: [], over: '' });
  } else if (key === '0') parts.unshift(value);
  else if (key === LAST && !staysMarked) parts.push(value);
  else parts[at] = { ...old, item: anyOf([old.item, value]) };
  machine.write(content, items(parts));
}

function setField(machine: Machine, object: Struct | Unknown, key: string, value: Value, node: Node): void {
  const isNew = !object.fields?.has(key);
  const cell = fieldCell(machine, object, key);
  cell.place = machine.place(node);
  cell.assigned = true;
  machine.write(cell, outlives(machine, cell) ? noteMemo(machine, value, key) : value, node);
  // A new key takes its place in the order when it is set.
  if (
    isNew &&
    object.kind === 'struct' &&
    machine.journals.some(({ race }) => race?.waited) &&
    likely(value).kind !== 'closure'
  ) {
    machine.write(object.rest, object.rest.value, node);
  }
}

/** `object[key] = value`, where an undefined key is one that is not known. */
export function setMember(machine: Machine, target: Value, key: string | undefined, value: Value, node: Node): void {
  const objects = alternatives(target).slice(0, LIMITS.alternatives);
  noteEdit(machine, objects, key, value, node);
  for (const marker of markersIn(value)) marker.assigned = true;
  for (const object of objects) {
    if (object.kind === 'list' || (object.kind === 'unknown' && (key === '0' || key === LAST))) {
      if (key === undefined || /^-?\d+$/.test(key)) setItem(machine, object, key, value, node);
    } else if (object.kind !== 'struct' && object.kind !== 'unknown') continue;
    else if (key !== undefined) setField(machine, object, key, value, node);
    else if (object.kind === 'unknown') noteMemo(machine, value, '');
    else {
      const item = outlives(machine, object.rest) ? noteMemo(machine, value, '') : value;
      machine.write(
        object.rest,
        items([...partsOf(object.rest.value, 'items'), { kind: 'many', item, taints: [], over: '' }]),
        node,
      );
    }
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
