import { extname } from 'node:path';
import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { isSourceFile, type Module } from '../project/module.js';
import { COMMONJS, outline, type Binding, type Import } from '../project/outline.js';
import { boundNames } from '../project/syntax.js';
import { readPromptFile } from '../sources/files.js';
import { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import type { Machine } from './machine.js';
import { member } from './members.js';
import { bind } from './patterns.js';
import { longLived } from './state.js';
import { unknown, type Value } from './values.js';

function initialise(machine: Machine, environment: Environment, name: string, binding: Binding): void {
  // The placeholder ends cycles.
  const declare = (declared: string): void => void environment.variables.set(declared, machine.cell(unknown(declared)));
  const set = (value: Value): void => void environment.variables.set(name, machine.cell(value));
  declare(name);
  if (binding.kind === 'import') set(imported(machine, environment.module, binding));
  else if (binding.kind === 'expression')
    set(evaluate(machine, binding.node, environment, name.replace('export ', '')));
  else if (binding.node.init) {
    const { id, init } = binding.node;
    boundNames(id).forEach(declare);
    const value = evaluate(machine, init, environment, name);
    const settled = id.type === 'Identifier' ? longLived(machine, value, name, binding.constant, id) : value;
    bind(machine, id, settled, environment, environment);
  }
}

/** A file's top level. Each binding is evaluated when it is first used. */
export function environmentOf(machine: Machine, module: Module): Environment {
  const known = machine.environments.get(module.path);
  if (known) return known;
  const environment = new Environment(module);
  environment.declare = (name) => {
    const binding = outline(module).bindings.get(name);
    if (!binding) return;
    machine.apart(machine.process, () => {
      machine.visit(module, undefined, () => {
        initialise(machine, environment, name, binding);
      });
    });
  };
  machine.environments.set(module.path, environment);
  return environment;
}

function open(machine: Machine, path: string | undefined): Module | undefined {
  if (path === undefined || !isSourceFile(path)) return undefined;
  return machine.environments.get(path)?.module ?? machine.workspace.project.read(path);
}

function exported(machine: Machine, module: Module, name: string, seen = new Set<Module>()): Value | undefined {
  if (seen.has(module) || (machine.environments.size > LIMITS.imports && !machine.environments.has(module.path)))
    return undefined;
  seen.add(module);
  const { exports, stars } = outline(module);
  const own = (key: string): Value | undefined => {
    const local = exports.get(key);
    return local === undefined ? undefined : environmentOf(machine, module).lookup(local)?.value;
  };
  const value = own(name);
  if (value) return value;
  const whole = own(COMMONJS);
  if (whole) return name === 'default' ? whole : member(machine, whole, name);
  for (const specifier of stars) {
    const target = open(machine, machine.workspace.project.resolve(module.path, specifier));
    const mayHold = target && (target.text.includes(name) || target.text.includes('export *'));
    const found = mayHold && exported(machine, target, name, seen);
    if (found) return found;
  }
  return undefined;
}

function external(from: string, name: string): Value {
  const whole = name === '*' || name === 'default';
  return { ...unknown(whole ? '' : name), from: from.replace(/^node:/, '') };
}

function imported(machine: Machine, importer: Module, { from, imported: name }: Import): Value {
  const path = machine.workspace.project.resolve(importer.path, from);
  if (path === undefined) return external(from, name);
  const module = open(machine, path);
  if (!module) return extname(path) === '.json' ? unknown(name) : readPromptFile(machine, path);
  const namespace = (): Value => ({
    ...machine.struct(),
    isNamespace: true,
    inherit: (key) => exported(machine, module, key),
  });
  if (name === '*')
    return outline(module).exports.has(COMMONJS) ? (exported(machine, module, 'default') ?? unknown()) : namespace();
  return exported(machine, module, name) ?? (name === 'default' ? namespace() : unknown(name));
}

/** What `require` or `import()` gives. */
export function required(machine: Machine, from: string, site: Node): Value {
  const importer = machine.module;
  return machine.visit(importer, site, () => imported(machine, importer, { from, imported: '*' }));
}
