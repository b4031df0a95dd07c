import { noteStored } from '../sources/history.js';
import type { Call } from './calls.js';
import {
  anyOf,
  exactItems,
  isSplice,
  itemsIn,
  listTaints,
  mapItems,
  mapOptions,
  partsOf,
  taintItems,
} from './combine.js';
import { callBack } from './functions.js';
import { likely, only, stringOf } from './inspect.js';
import { iterate } from './loops.js';
import type { Machine } from './machine.js';
import { contentOf, derive, member } from './members.js';
import { setMember } from './writes.js';
import { outlives } from './state.js';
import { constant, items, UNDEFINED, unknown, type Struct, type Taint, type Value } from './values.js';

type View = 'keys' | 'values' | 'entries';

/** The content of `Object.keys`, `values` or `entries`. */
export function entriesOf(machine: Machine, value: Value, view: View): Value {
  const shape = (key: Value, item: Value): Value =>
    view === 'keys' ? key : view === 'values' ? item : machine.list(items([key, item]));
  const object = likely(value);
  if (object.kind === 'unknown') {
    const taints = only(object.taints, 'keys', 'order').map((taint): Taint => ({ ...taint, kind: 'order' }));
    const item = derive(object, '[]', only(object.taints, 'caller', 'turn'));
    return items([{ kind: 'many', item: shape(unknown('key'), item), taints, over: object.name }]);
  }
  if (object.kind !== 'struct') return contentOf(unknown());
  const known = Array.from(object.fields, ([key, cell]) => shape(constant(key), cell.value));
  const rest = mapItems(object.rest.value, (item, repeated) =>
    repeated ? shape(unknown('key'), item) : entriesOf(machine, item, view),
  );
  const open = object.isMap && outlives(machine, object.rest) ? partsOf(contentOf(unknown()), 'items') : [];
  return taintItems(
    items([...known, ...partsOf(rest, 'items'), ...open]),
    only(listTaints(object.rest.value), 'order'),
  );
}

/** `Object.fromEntries` and `new Map`. */
export function fromEntries(machine: Machine, entries: Value | undefined): Struct {
  const result = machine.struct();
  const content =
    entries?.kind === 'struct' && entries.isMap
      ? entriesOf(machine, entries, 'entries')
      : contentOf(entries ?? UNDEFINED);
  const pairs = exactItems(content)?.map(
    (pair) => [stringOf(member(machine, pair, '0')), member(machine, pair, '1')] as const,
  );
  if (pairs?.every(([key]) => key !== undefined)) {
    for (const [key = '', value] of pairs) result.fields.set(key, machine.cell(value));
  } else {
    const item = mapItems(content, (pair) => member(machine, pair, '1'));
    result.rest.value = items([{ kind: 'many', item, taints: [], over: '' }]);
  }
  return result;
}

export function mapMethod({ machine, name, args, node }: Call, map: Struct): Value {
  const [key, value = UNDEFINED] = args;
  switch (name) {
    case 'set':
      noteStored(value);
      setMember(machine, map, undefined, value, node);
      return map;
    case 'get': {
      const known = map.fields.get(stringOf(key) ?? '')?.value;
      return known ?? anyOf([unknown('cached'), ...itemsIn(map.rest.value).slice(-4)]);
    }
    case 'keys':
    case 'values':
    case 'entries':
      return machine.list(entriesOf(machine, map, name));
    case 'forEach':
      iterate(
        machine,
        entriesOf(machine, map, 'values'),
        node,
        (item) => callBack(machine, key, [item, unknown('key')], node) ?? item,
      );
      return UNDEFINED;
    default:
      return unknown(name);
  }
}

/** A copy that shares nothing with the original. */
export function deepCopy(machine: Machine, value: Value, depth = 4): Value {
  if (depth === 0 || isSplice(value)) return value;
  const inner = (part: Value): Value => deepCopy(machine, part, depth - 1);
  return mapOptions(value, (original) => {
    machine.step();
    if (original.kind === 'list') return machine.list(mapItems(original.content.value, inner));
    if (original.kind === 'unknown') {
      return original.content
        ? machine.list(mapItems(original.content.value, inner))
        : {
            ...original,
            path: `${original.path}()`,
            element: undefined,
            fields: undefined,
            parent: undefined,
            sharedByCopy: false,
          };
    }
    if (original.kind !== 'struct') return original;
    return {
      ...original,
      rest: machine.cell(original.rest.value),
      fields: new Map(Array.from(original.fields, ([key, cell]) => [key, machine.cell(inner(cell.value), cell.place)])),
    };
  });
}
