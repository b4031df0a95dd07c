import type { ClassElement, Node } from 'oxc-parser';
import { boundNames, keyName } from '../project/syntax.js';
import { typeOf } from '../sources/request-data.js';
import { makeClosure } from './calls.js';
import type { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import { invoke } from './functions.js';
import type { Machine } from './machine.js';
import { longLived } from './state.js';
import { unknown, type ClassValue, type Struct, type Value } from './values.js';

function surroundings(machine: Machine, { node, environment: outer }: ClassValue, self: Value): Environment {
  const environment = outer.child();
  const { superClass } = node;
  environment.self = self;
  environment.base = superClass
    ? machine.visit(outer.module, undefined, () => evaluate(machine, superClass, outer))
    : undefined;
  return environment;
}

const named = (element: ClassElement): string => ('key' in element ? keyName(element.key) : '');

/** A method or the value of a getter, from this class or one that it extends. */
export function method(
  machine: Machine,
  owner: Value | undefined,
  key: string,
  self: Value,
  depth = 6,
): Value | undefined {
  if (owner?.kind !== 'class' || depth === 0) return undefined;
  const environment = surroundings(machine, owner, self);
  const found = owner.node.body.body.find(
    (element) =>
      element.type === 'MethodDefinition' && element.value.body && element.kind !== 'set' && named(element) === key,
  );
  if (found?.type !== 'MethodDefinition') return method(machine, environment.base, key, self, depth - 1);
  const closure = { ...makeClosure(machine, found.value, environment, key, false), self };
  return found.kind === 'get' ? invoke(machine, closure, []) : closure;
}

export function staticMember(machine: Machine, owner: ClassValue, key: string): Value {
  const property = owner.node.body.body.find(
    (element) => element.type === 'PropertyDefinition' && named(element) === key,
  );
  if (property?.type !== 'PropertyDefinition') return method(machine, owner, key, owner) ?? unknown(key);
  const { value, readonly = false } = property;
  if (!value) return unknown(key);
  const initial = (): Value =>
    longLived(machine, evaluate(machine, value, surroundings(machine, owner, owner), key), key, readonly);
  return machine.apart(machine.process, () => machine.visit(owner.environment.module, undefined, initial));
}

/** Runs the field initialisers and the constructor of one class of an instance. */
export function initialise(
  machine: Machine,
  owner: Value | undefined,
  self: Struct,
  args: readonly Value[] | undefined,
  site?: Node,
  depth = 6,
): void {
  if (owner?.kind !== 'class' || depth === 0) return;
  const environment = surroundings(machine, owner, self);
  const constructor = owner.node.body.body.find(
    (element) => element.type === 'MethodDefinition' && element.kind === 'constructor' && element.value.body,
  );
  if (!constructor) initialise(machine, environment.base, self, args, site, depth - 1);
  machine.visit(environment.module, site, () => {
    for (const element of owner.node.body.body) {
      if (element.type !== 'PropertyDefinition' || element.static) continue;
      const key = named(element);
      const value = element.value
        ? evaluate(machine, element.value, environment, key)
        : { ...unknown(key), type: typeOf(element, environment) };
      self.fields.set(key, machine.cell(value, machine.place(element.key)));
    }
    if (constructor?.type === 'MethodDefinition') {
      const closure = { ...makeClosure(machine, constructor.value, environment, '', false), self };
      invoke(machine, closure, args, undefined, (parameters) => {
        for (const param of constructor.value.params) {
          const [name] = param.type === 'TSParameterProperty' ? boundNames(param.parameter) : [];
          if (name !== undefined) self.fields.set(name, machine.cell(parameters.lookup(name)?.value ?? unknown(name)));
        }
      });
    }
    for (const [key, cell] of self.fields)
      cell.value = longLived(
        machine,
        cell.value,
        key,
        false,
        cell.place?.module === machine.module ? cell.place.node : undefined,
      );
  });
}

/** `new Class(...args)`. Without `args`, the instance is made out of sight. */
export function instantiate(
  machine: Machine,
  owner: ClassValue,
  args: readonly Value[] | undefined,
  site?: Node,
): Value {
  if (machine.frames.some(({ node }) => node === owner.node)) return unknown();
  return machine.apart({ kind: 'setup', parent: machine.scope }, () => {
    machine.frames.push({ node: owner.node, results: [], guardsBefore: 0 });
    const self = machine.struct();
    self.inherit = (key) => method(machine, owner, key, self);
    initialise(machine, owner, self, args, site);
    return self;
  });
}
