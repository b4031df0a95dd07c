import type { Node } from 'oxc-parser';
import { keyName, nameOf, unwrap } from '../project/syntax.js';
import { isMarkerKey } from '../prompt/markers.js';
import { assumeSystemPrompt } from '../sinks/by-name.js';
import { parameter } from '../sources/request-data.js';
import { anyOf, mapOptions, partsOf } from './combine.js';
import type { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import { field, likely, stringOf } from './inspect.js';
import type { Machine } from './machine.js';
import { contentOf, isLastIndex, member } from './members.js';
import { LAST, setMember, spreadInto } from './writes.js';
import { noteMemo, noteReplacement, outlives } from './state.js';
import { isNullish, items, UNDEFINED, unknown, type Value } from './values.js';

/** `passed` says that the code in sight gave the value, where otherwise a caller may have left it out. */
function withDefault(machine: Machine, value: Value, fallback: Node, environment: Environment, passed: boolean): Value {
  const present = likely(value);
  if (isNullish(present)) return evaluate(machine, fallback, environment);
  // A default of `new Date()` is there for tests to replace. A literal one says little about the real value.
  const computed = /^(New|Call|ArrowFunction)Expression$/.test(fallback.type);
  // A caller that only hands on its own optional `now` has given nothing.
  const absent = present.kind === 'unknown' && (!passed || (!present.args && /^(now|clock)$/i.test(present.name)));
  return absent && computed ? anyOf([value, evaluate(machine, fallback, environment)]) : value;
}

function assignName(machine: Machine, name: string, value: Value, node: Node, environment: Environment): void {
  const cell = environment.lookup(name);
  if (!cell) return;
  const guard = machine.guards.at(-1);
  if (guard?.test === `!${name}`) noteReplacement(cell.value, value, guard.tick);
  machine.write(cell, outlives(machine, cell) ? noteMemo(machine, value, name) : value, node);
}

/** Gives a pattern its value. The names are declared in `target`, or assigned when there is none. */
export function bind(
  machine: Machine,
  wrapped: Node,
  value: Value,
  environment: Environment,
  target?: Environment,
  passed = false,
): void {
  const pattern = unwrap(wrapped);
  const inner = (node: Node, part: Value, given = passed): void => {
    bind(machine, node, part, environment, target, given);
  };
  switch (pattern.type) {
    case 'Identifier':
      assumeSystemPrompt(machine, pattern.name, value, pattern);
      if (value.kind === 'unknown' && value.args) value.name = pattern.name;
      if (target) target.variables.set(pattern.name, machine.cell(value));
      else assignName(machine, pattern.name, value, pattern, environment);
      break;
    case 'MemberExpression': {
      const object = evaluate(machine, pattern.object, environment);
      const index = pattern.computed ? evaluate(machine, pattern.property, environment) : undefined;
      const key = index
        ? isLastIndex(index) && likely(object).kind !== 'struct'
          ? LAST
          : stringOf(index)
        : nameOf(pattern);
      assumeSystemPrompt(machine, key ?? '', value, pattern);
      setMember(machine, object, key, value, pattern);
      break;
    }
    case 'AssignmentPattern':
      inner(pattern.left, withDefault(machine, value, pattern.right, environment, passed));
      break;
    case 'TSParameterProperty':
      inner(pattern.parameter, value);
      break;
    case 'ArrayPattern':
      pattern.elements.forEach((element, index) => {
        if (element?.type === 'RestElement') inner(element.argument, machine.list(restOf(value, index)));
        else if (element) inner(element, member(machine, value, String(index), element));
      });
      break;
    case 'ObjectPattern': {
      const taken = pattern.properties.flatMap((entry) => (entry.type === 'Property' ? keyName(entry.key) : []));
      for (const entry of pattern.properties) {
        if (entry.type === 'RestElement') inner(entry.argument, omit(machine, value, taken));
        else if (entry.computed) inner(entry.value, unknown(), false);
        else {
          const key = keyName(entry.key);
          inner(entry.value, member(machine, value, key, entry.key), field(value, key) !== undefined);
        }
      }
      break;
    }
    default:
  }
}

function restOf(value: Value, from: number): Value {
  const parts = partsOf(contentOf(value), 'items');
  return items(parts.filter((part, index) => index >= from || part.kind === 'many'));
}

function omit(machine: Machine, value: Value, keys: readonly string[]): Value {
  if (keys.some(isMarkerKey)) machine.unmarks = true;
  return mapOptions(value, (option) => {
    if (option.kind !== 'struct') return option;
    const copy = machine.struct();
    spreadInto(machine, copy, option);
    for (const key of keys) copy.fields.delete(key);
    return copy;
  });
}

/** Declares a function's parameters. Without `args` the caller is out of sight, and each is unknown. */
export function bindParameters(
  machine: Machine,
  params: readonly Node[],
  args: readonly Value[] | undefined,
  environment: Environment,
): void {
  params.forEach((param, index) => {
    if (param.type === 'RestElement') {
      bind(
        machine,
        param.argument,
        args ? machine.list(items(args.slice(index))) : unknown(),
        environment,
        environment,
      );
      return;
    }
    const value = args
      ? (args[index] ?? UNDEFINED)
      : (machine.parameters.get(param) ?? parameter(machine, param, environment));
    if (!args) machine.parameters.set(param, value);
    const plain = param.type === 'Identifier';
    if (plain) environment.variables.set(param.name, machine.cell(value));
    else bind(machine, param, value, environment, environment, args !== undefined);
  });
}
