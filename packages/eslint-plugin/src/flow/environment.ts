import type { Module } from '../project/module.js';
import type { Cell, Value } from './values.js';

/** The variables of a block, a function or a file. */
export class Environment {
  readonly variables = new Map<string, Cell>();
  readonly module: Module;
  readonly parent: Environment | undefined;
  self: Value | undefined;
  /** The parent of the class whose method is running. */
  base: Value | undefined;
  /** Where `var` declares. */
  functionLevel: Environment;
  /** Gives a file's top-level bindings their values on first use. */
  declare: ((name: string) => void) | undefined;

  constructor(module: Module, parent?: Environment) {
    this.module = module;
    this.parent = parent;
    this.self = parent?.self;
    this.base = parent?.base;
    this.functionLevel = parent?.functionLevel ?? this;
  }

  child(): Environment {
    return new Environment(this.module, this);
  }

  /** Whether a name already has a value. */
  holds(name: string): boolean {
    return this.variables.has(name) || (this.parent?.holds(name) ?? false);
  }

  lookup(name: string): Cell | undefined {
    if (this.declare && !this.variables.has(name)) this.declare(name);
    return this.variables.get(name) ?? this.parent?.lookup(name);
  }
}
