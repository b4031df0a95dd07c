import type { Node } from 'oxc-parser';
import { perModule } from '../project/module.js';
import { testsSize } from '../sources/history.js';
import { anyOf, partsOf } from './combine.js';
import { alternatives, has, taintsOf, without } from './inspect.js';
import type { Guard, Machine } from './machine.js';
import { activation, items, unknown, type Cell, type Taint, type Value } from './values.js';

/** The names that a file appends to or assigns more than once. */
const changed = perModule(({ text }): Set<string> => {
  const names = new Set<string>();
  const assigned = new Set<string>();
  for (const [, name = '', how] of text.matchAll(
    /(?<![\w$#])([\w$#]+)(\.(?:push|unshift|splice|add)\(| ?[-+|?]{0,2}=(?![=>])|\+\+|--|: [^=\n(){};]{1,80} =(?![=>]))/g,
  )) {
    if (assigned.has(name) || !how?.endsWith('=')) names.add(name);
    assigned.add(name);
  }
  return names;
});

const RUNNING_TOTAL = /turn|step|token|used|usage|cost|spent|iteration/i;

/** What a top-level variable or a field may hold by the time of a request, given what it starts with. */
export function longLived(machine: Machine, value: Value, name: string, constant: boolean, node?: Node): Value {
  if (value.kind === 'list') {
    const parts = partsOf(value.content.value, 'items');
    if (parts.at(-1)?.kind !== 'many' && (parts.length === 0 || changed(machine.module).has(name))) {
      value.content.value = items([
        ...parts,
        { kind: 'many', item: { ...unknown(name), isElement: true }, taints: [], over: name, stored: machine.tick },
      ]);
    }
    return value;
  }
  if (
    node &&
    !constant &&
    typeof (value.kind === 'constant' && value.value) === 'number' &&
    RUNNING_TOTAL.test(name) &&
    machine.module.text.includes(`${name} +=`)
  ) {
    return unknown(name, [{ kind: 'turn', origin: { ...machine.origin(node, 'a running total'), running: true } }]);
  }
  if (constant || value.kind === 'unknown' || value.kind === 'closure') return value;
  if (value.kind === 'constant' && (typeof value.value !== 'string' || value.value === '')) {
    return value.value && !changed(machine.module).has(name) ? value : unknown(name);
  }
  return value.kind !== 'struct' && changed(machine.module).has(name) ? anyOf([value, unknown(name)]) : value;
}

/** Whether a cell lives longer than the running call. */
export const outlives = (machine: Machine, cell: Cell): boolean => activation(cell.scope) !== activation(machine.scope);

const FIRST_TIME = /^\(?!|[!=]==? ?(0|1|undefined|null)\b|!==|has\(|dirty|stale|expir|first|init|isNew|now\b|changed/i;

/** The condition that lets a write happen once or seldom, as in `cache ??= build()`. */
export function memoGuard(machine: Machine, target: string): Guard | undefined {
  return machine.guards.slice(machine.frames.at(-1)?.guardsBefore ?? 0).find(({ kind, test }) => {
    if (kind === 'loop') return false;
    return (
      (test.includes(target) && (target !== '' || kind === 'exit')) ||
      (kind === 'branch' && (FIRST_TIME.test(test) || testsSize(test)))
    );
  });
}

/** A value without what ties it to the turn in which it was made. */
function settle(machine: Machine, value: Value, depth = 4): Value {
  const inner = (part: Value): Value => (depth === 0 ? part : settle(machine, part, depth - 1));
  const calm = (taints: readonly Taint[]): Taint[] => without(taints, 'input', 'turn', 'step', 'length');
  machine.step();
  if (value.kind === 'unknown')
    return has(value.taints, 'input', 'turn', 'step', 'length') ? { ...value, taints: calm(value.taints) } : value;
  if (value.kind === 'either') return { ...value, options: value.options.map(inner), taints: calm(value.taints) };
  if (value.kind === 'text' || value.kind === 'items') return { ...value, parts: value.parts.map(inner) };
  if (value.kind === 'many') return { ...value, item: inner(value.item) };
  if (value.kind === 'list') value.content.value = inner(value.content.value);
  if (value.kind === 'struct' && !value.inherit)
    for (const cell of value.fields.values()) cell.value = inner(cell.value);
  return value;
}

/** What a write keeps for later requests. Under a memo guard it is made once, and then holds still. */
export function noteMemo(machine: Machine, value: Value, target: string): Value {
  const guard = memoGuard(machine, target);
  if (!guard) return value;
  memoise(value, guard.tick);
  return settle(machine, value);
}

/** Notes that a value takes the place of one that was looked for in a store, and so will be stored in its turn. */
export function noteReplacement(missing: Value, value: Value, since: number): void {
  if (
    alternatives(missing).some(
      (option) =>
        option.kind === 'unknown' &&
        /^(get|load|find|read|fetch|restore)/.test(option.args ? (option.parent?.name ?? '') : ''),
    )
  )
    memoise(value, since);
}

function memoise(value: Value, since: number): void {
  for (const { origin } of without(taintsOf(value), 'window')) if (origin.tick > since) origin.memoised = true;
}
