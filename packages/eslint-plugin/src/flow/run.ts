import { LIMITS } from '../limits.js';
import type { Module } from '../project/module.js';
import { outline } from '../project/outline.js';
import { calls, touches, units as unitsOf, type HotSpots, type Unit } from '../project/reach.js';
import { noteStored } from '../sources/history.js';
import { instantiate, staticMember } from './classes.js';
import { invoke } from './functions.js';
import { Machine, OUT_OF_STEPS, type Workspace } from './machine.js';
import { member } from './members.js';
import { environmentOf } from './modules.js';
import { execute } from './statements.js';
import type { Closure, Scope, Value } from './values.js';

/** Runs a piece of the file within its budget. What it has found by the end of that still stands. */
function budgeted(machine: Machine, scope: Scope, run: () => void): void {
  machine.stepLimit = Math.min(machine.steps + LIMITS.stepsPerFunction, LIMITS.stepsPerFile);
  machine.testing = -1;
  machine.repeating = false;
  try {
    machine.apart(scope, run);
  } catch (error) {
    // A RangeError is an expression nested deeper than the stack.
    if (error !== OUT_OF_STEPS && !(error instanceof RangeError)) throw error;
  }
}

/** Calls a function as its unseen callers would. */
function enter(machine: Machine, closure: Closure): void {
  const scope: Scope = closure.runsInPlace ? closure.scope : { kind: 'call', parent: closure.scope };
  const call = (): void => {
    budgeted(machine, scope, () => {
      // A caller that is handed the history can store it.
      noteStored(invoke(machine, closure, undefined));
    });
  };
  const { sent } = machine;
  machine.parameters.clear();
  call();
  // A history that is trimmed after the reply shows on the next call.
  if (machine.sent > sent && machine.cutLate) call();
}

const TRIMS = /\.(slice\(-|shift\(|splice\()/;
const SETS_UP = /^(init|connect|load|setup|discover|refresh)/;

/** Callers come first, so that the rest are seen with real arguments, and what stores a prompt before what sends it. */
function inRunningOrder(module: Module, { units, sending }: HotSpots): Unit[] {
  const names = new Set(units.map(({ name }) => name));
  const isCalled = ({ name, node }: Unit): number =>
    Number(
      calls(module)
        .get(name)
        ?.some((at) => at < node.start || at >= node.end) ?? false,
    );
  const sends = new Set(sending);
  const classes = new Set(sending.filter(({ isMember }) => isMember).map(({ binding }) => binding));
  const setUp = unitsOf(module).filter(
    (unit) =>
      unit.isMember &&
      classes.has(unit.binding) &&
      (SETS_UP.test(unit.name) || (!isCalled(unit) && TRIMS.test(module.source(unit.node)))) &&
      !sends.has(unit) &&
      !names.has(unit.name),
  );
  const rank = (unit: Unit): number => 2 * isCalled(unit) + Number(sends.has(unit));
  return [...setUp, ...units.toReversed().sort((a, b) => rank(a) - rank(b))];
}

/** Executes whatever in a file may lead to a request, and gives the machine with the requests that it saw. */
export function runFile(workspace: Workspace, module: Module, spots: HotSpots, unsaved?: Module): Machine {
  const { units, offsets } = spots;
  const machine = new Machine(workspace, module);
  if (unsaved) environmentOf(machine, unsaved);
  const environment = environmentOf(machine, module);
  const { effects } = outline(module);
  const hot = new Set(units.map(({ node }) => node));

  const topLevel = [
    ...units.filter(({ binding, isMember }) => binding !== undefined && !isMember),
    ...effects.map((node): Unit => ({ node, name: '' })),
  ];
  for (const { node, binding } of topLevel.sort((a, b) => a.node.start - b.node.start)) {
    const fills = (): boolean =>
      /^(await )?[\w$.]+(\.(push|unshift|forEach|all)\(| \+?= )/.test(module.text.slice(node.start, node.start + 80)) ||
      node.type === 'IfStatement' ||
      node.type.startsWith('For');
    if (binding !== undefined) budgeted(machine, machine.process, () => environment.lookup(binding));
    else if (hot.has(node) || fills()) budgeted(machine, machine.process, () => execute(machine, node, environment));
  }

  const instances = new Map<Value, Value>();
  const valueOf = ({ binding = '', isMember, name, node }: Unit): Value | undefined => {
    const owner = environment.lookup(binding)?.value;
    if (!isMember || owner?.kind !== 'class') return owner;
    if ('static' in node && node.static) return staticMember(machine, owner, name);
    const instance = instances.get(owner) ?? instantiate(machine, owner, undefined);
    instances.set(owner, instance);
    return name === 'constructor' ? undefined : machine.within({ kind: 'call' }, () => member(machine, instance, name));
  };
  const isDue = (value: Value | undefined): value is Closure =>
    value?.kind === 'closure' &&
    value.environment.module === module &&
    !machine.called.has(value.node) &&
    touches(offsets, value.node);

  for (const unit of inRunningOrder(module, spots)) {
    budgeted(machine, machine.process, () => {
      const value = valueOf(unit);
      const namedOnly =
        value?.kind === 'closure' && value.environment.module === module && !machine.called.has(value.node);
      if (namedOnly) enter(machine, value);
    });
  }
  for (const closure of machine.closures) if (isDue(closure)) enter(machine, closure);
  return machine;
}
