import { perModule } from '../project/module.js';
import { anyOf, partsOf } from './combine.js';
import { alternatives, taintsOf } from './inspect.js';
import type { Machine } from './machine.js';
import { activation, items, unknown, type Cell, type Value } from './values.js';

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

/** What a top-level variable or a field may hold by the time of a request, given what it starts with. */
export function longLived(machine: Machine, value: Value, name: string, constant: boolean): Value {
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
  if (constant || value.kind === 'unknown' || value.kind === 'closure') return value;
  if (value.kind === 'constant' && (typeof value.value !== 'string' || value.value === '')) {
    return value.value && !changed(machine.module).has(name) ? value : unknown(name);
  }
  return value.kind !== 'struct' && changed(machine.module).has(name) ? anyOf([value, unknown(name)]) : value;
}

/** Whether a cell lives longer than the running call. */
export const outlives = (machine: Machine, cell: Cell): boolean => activation(cell.scope) !== activation(machine.scope);

/** Notes that what a guarded write keeps is made once and used again, as in `cache ??= build()`. */
export function noteMemo(machine: Machine, value: Value, target: string): void {
  const guards = machine.guards.slice(machine.frames.at(-1)?.guardsBefore ?? 0);
  const guard = guards.find(({ kind, test }) => kind === 'branch' || (kind === 'exit' && test.includes(target)));
  if (guard) memoise(value, guard.tick);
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
  for (const { origin } of taintsOf(value)) if (origin.tick > since) origin.memoised = true;
}
