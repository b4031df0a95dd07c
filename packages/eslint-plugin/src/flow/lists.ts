import { LIMITS } from '../limits.js';
import { budgetTaints, sliceTaints, spliceTaints } from '../sources/history.js';
import { isHistory, MOVING_CUT } from '../sources/names.js';
import { sortsAtRandom } from '../sources/order.js';
import type { Call } from './calls.js';
import {
  anyOf,
  concat,
  exactItems,
  isSplice,
  itemsIn,
  listTaints,
  mapItems,
  mapListTaints,
  partsOf,
  taintItems,
} from './combine.js';
import { callBack } from './functions.js';
import { alternatives, distinct, indirect, numberOf, only, taintsOf, truthOf, without } from './inspect.js';
import { iterate } from './loops.js';
import { contentCell, contentOf, derive, itemAt } from './members.js';
import { memoGuard, noteMemo, outlives } from './state.js';
import {
  constant,
  items,
  text,
  UNDEFINED,
  unknown,
  type List,
  type Taint,
  type Unknown,
  type Value,
} from './values.js';

type Receiver = List | Unknown;
type Method = (call: Call, list: Receiver) => Value | undefined;

const chosenBy = (taints: readonly Taint[]): Taint[] => indirect(taints, 'choice');

/** Runs the call's callback over the list. */
function each(call: Call, list: Receiver, shape: (result: Value, item: Value) => Value): Value | undefined {
  const { machine, node, args } = call;
  const [callback] = args;
  if (callback?.kind !== 'closure') return undefined;
  const concurrent = callback.node.async || callback.environment.module.source(callback.node).includes('.then(');
  const visit = (item: Value, index: Value): Value =>
    shape(callBack(machine, callback, [item, index, list], node) ?? unknown(), item);
  return iterate(machine, contentOf(list), node, visit, concurrent);
}

function insert(call: Call, list: Receiver, at: 'start' | 'end' | number): Value {
  const { machine, args, node } = call;
  const cell = contentCell(machine, list);
  const parts = partsOf(cell.value, 'items');
  let added = partsOf(
    taintItems(items(args.flatMap((argument) => partsOf(argument, 'items'))), budgetTaints(call)),
    'items',
  );
  // Whatever a call appends to a list that outlives it, earlier calls have appended too.
  const fromClient = list.kind === 'unknown' && (list.path.includes('(') || only(list.taints, 'caller').length > 0);
  const opens = memoGuard(machine, '')?.test.match(/length ?[!=]==? ?0|^![\w$.#]+\.length|first/i);
  if (at === 'end' && outlives(machine, cell) && !fromClient && !opens) {
    added = [{ kind: 'many', item: items(added), taints: [], over: '', stored: ++machine.tick, newest: true }];
  }
  if (at !== 'end' && outlives(machine, cell)) noteMemo(machine, items(added), '');
  const index = at === 'start' ? 0 : at === 'end' ? parts.length : at;
  if (parts.length < LIMITS.parts) machine.write(cell, items(parts.toSpliced(index, 0, ...added)), node);
  return unknown();
}

function cut(call: Call, list: Receiver, count: Value | undefined): Value {
  const cell = contentCell(call.machine, list);
  const taints = spliceTaints(call, count);
  const exact = exactItems(cell.value);
  if (exact && call.name === 'shift') call.machine.write(cell, items(exact.slice(1)));
  else call.machine.write(cell, taintItems(cell.value, taints));
  return exact?.[0] ?? unknown();
}

function filter(call: Call, list: Receiver): Value {
  const keep = (result: Value, item: Value): Value => {
    const truth = truthOf(result);
    if (truth !== undefined) return truth ? item : items([]);
    const { args, machine } = call;
    const test =
      args[0]?.kind === 'closure' ? args[0].environment.module.source(args[0].node).slice(0, 200) : undefined;
    const taints = chosenBy(taintsOf(result)).filter(
      ({ origin, kind }) => kind !== 'item' && !(kind === 'step' && origin.scope === machine.scope),
    );
    return { kind: 'either', options: [items([item]), items([])], taints, test };
  };
  const present = (item: Value): Value => (truthOf(item) === false ? items([]) : item);
  return call.machine.list(each(call, list, keep) ?? mapItems(contentOf(list), present));
}

function joined(content: Value, separator: Value, budget = { left: LIMITS.parts as number }): Value {
  const inner = (part: Value): Value => (--budget.left < 0 ? unknown() : joined(part, separator, budget));
  if (content.kind === 'items')
    return concat(content.parts.flatMap((part, index) => (index > 0 ? [separator, inner(part)] : inner(part))));
  if (content.kind === 'many') return text([{ ...content, item: inner(content.item) }]);
  return isSplice(content) ? { ...content, options: content.options.map(inner) } : content;
}

function sort(call: Call, list: Receiver): Value {
  const sorted = mapListTaints(contentOf(list), (taints) => without(taints, 'order'));
  const content = taintItems(sorted, sortsAtRandom(call));
  if (call.name === 'toSorted') return call.machine.list(content);
  call.machine.write(contentCell(call.machine, list), content);
  if (list.kind === 'unknown') list.taints = without(list.taints, 'order');
  return call.machine.list(content);
}

function slice(call: Call, list: Receiver): Value {
  const content = contentOf(list);
  const exact = exactItems(content);
  const [start, end] = call.args.map(numberOf);
  if (exact && call.args.every((argument) => numberOf(argument) !== undefined))
    return call.machine.list(items(exact.slice(start, end)));
  const taints = exact ? [] : sliceTaints(call);
  if (start === -1 && list.kind === 'list') return call.machine.list(itemAt(call.machine, list, -1, call.node));
  // It may as well be a string.
  if (list.kind === 'unknown' && !list.content && !isHistory(list))
    return { ...derive(list, 'slice()', [...taints, ...list.taints]), name: list.name, bounded: call.args.length > 0 };
  const parts = partsOf(content, 'items');
  const dropped = start !== undefined && start > 0 && exactItems(items(parts.slice(0, start))) ? start : 0;
  const firstOnly = start === 0 && end !== undefined && end > 0;
  if (firstOnly && exactItems(items(parts.slice(0, end)))) return call.machine.list(items(parts.slice(0, end)));
  const bounded = firstOnly || (start ?? 0) < 0;
  const kept = parts.slice(dropped).map((part) => (part.kind === 'many' && bounded ? { ...part, bounded } : part));
  return call.machine.list(taintItems(items(kept), taints));
}

function reduce(call: Call, list: Receiver): Value | undefined {
  const { machine, args, node } = call;
  const total = machine.cell(args[1] ?? unknown());
  iterate(machine, contentOf(list), node, (item, index) => {
    machine.write(total, callBack(machine, args[0], [total.value, item, index], node) ?? unknown());
    return item;
  });
  return total.value;
}

function test(call: Call, list: Receiver): Value {
  const results = each(call, list, (result) => result);
  const taints = [
    ...(results ? taintsOf(results) : call.args.flatMap(taintsOf)),
    ...(list.kind === 'unknown' ? list.taints : listTaints(list.content.value)),
  ];
  return { ...unknown('=', distinct(without(taints, 'order', 'window', 'item', 'keys'))), args: [] };
}

function find(call: Call, list: Receiver): Value | undefined {
  const { machine, args, node } = call;
  if (args[0]?.kind !== 'closure') return undefined;
  if (/reverse/i.test(machine.module.source(node))) return itemAt(machine, list, -1, node);
  return anyOf([...itemsIn(contentOf(list)).slice(0, 8), unknown()], chosenBy(taintsOf(test(call, list))));
}

const flatten = (item: Value): Value =>
  alternatives(item).some(({ kind }) => kind === 'list') ? contentOf(item) : item;
const copy: Method = ({ machine }, list) => machine.list(contentOf(list));

const METHODS: Record<string, Method> = {
  push: (call, list) => insert(call, list, 'end'),
  add: (call, list) => (list.kind === 'list' ? insert(call, list, 'end') : undefined),
  unshift: (call, list) => insert(call, list, 'start'),
  shift: (call, list) => cut(call, list, constant(1)),
  pop: (call, list) => itemAt(call.machine, list, -1, call.node),
  splice: (call, list) => {
    const [start, count, ...added] = call.args;
    if (numberOf(count) === 0)
      return insert(
        { ...call, args: added },
        list,
        (numberOf(start) ?? -1) < 0 ? LIMITS.parts : (numberOf(start) ?? 0),
      );
    return (numberOf(start) ?? -1) >= 0 && count ? cut(call, list, count) : unknown();
  },
  map: (call, list) => {
    const same = (item: Value): Value => (item.kind === 'unknown' ? item : unknown('', taintsOf(item)));
    return call.machine.list(each(call, list, (result) => result) ?? mapItems(contentOf(list), same));
  },
  flatMap: (call, list) => call.machine.list(each(call, list, flatten) ?? contentOf(unknown())),
  flat: (call, list) => call.machine.list(mapItems(contentOf(list), flatten)),
  forEach: (call, list) => each(call, list, () => UNDEFINED) && UNDEFINED,
  filter: (call, list) => (call.args[0]?.kind === 'struct' ? undefined : filter(call, list)),
  reduce,
  join: ({ args }, list) => (args.length > 1 ? undefined : joined(contentOf(list), args[0] ?? constant(','))),
  concat: ({ machine, args }, list) => {
    const added = args.map((argument) =>
      argument.kind === 'unknown' && !isHistory(argument) && /[^s]$/.test(argument.name)
        ? argument
        : argument.kind === 'struct'
          ? argument
          : contentOf(argument),
    );
    return machine.list(items([contentOf(list), ...added].flatMap((content) => partsOf(content, 'items'))));
  },
  slice,
  sort: (call, list) =>
    call.args[0] && call.args[0].kind !== 'closure' && list.kind === 'unknown' && list.path.includes('find(')
      ? undefined
      : sort(call, list),
  toSorted: sort,
  reverse: copy,
  toReversed: copy,
  values: (call, list) => (list.kind === 'list' ? copy(call, list) : undefined),
  entries: ({ machine, node }, list) => {
    // The loop that will take these has not begun, and no request is known to be inside it.
    const step = machine.within({ kind: 'loop', parent: machine.scope }, () =>
      machine.taint('step', node, 'the counter of a loop'),
    );
    const index = unknown('index', [step]);
    return machine.list(mapItems(contentOf(list), (item) => machine.list(items([index, item]))));
  },
  at: ({ machine, args, node }, list) => itemAt(machine, list, numberOf(args[0]), node),
  findLast: ({ machine, node }, list) => itemAt(machine, list, -1, node),
  find,
  findLastIndex: ({ machine, node }) => ({
    ...unknown('last', [machine.taint('boundary', node, MOVING_CUT)]),
    args: [],
  }),
  some: test,
  every: test,
  includes: test,
  has: test,
};

/** A method of an array or a set. Undefined when the receiver turns out to be something else. */
export function listMethod(call: Call, list: Receiver): Value | undefined {
  return Object.hasOwn(METHODS, call.name) ? METHODS[call.name]?.(call, list) : undefined;
}
