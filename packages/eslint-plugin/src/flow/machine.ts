import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import type { Module } from '../project/module.js';
import type { Project } from '../project/project.js';
import type { Reach } from '../project/reach.js';
import type { Settings } from '../settings.js';
import type { Request } from '../sinks/request.js';
import { either } from './combine.js';
import type { Environment } from './environment.js';
import {
  items,
  UNDEFINED,
  type Cell,
  type Closure,
  type List,
  type Origin,
  type Place,
  type Scope,
  type Struct,
  type Taint,
  type TaintKind,
  type Value,
} from './values.js';

/** Made once, since its stack trace is never read. */
export const OUT_OF_STEPS = new Error('out of steps');

/** A condition that the running code stands under. */
export interface Guard {
  test: string;
  taints: readonly Taint[];
  /** What a length or a size is compared with. */
  limit?: Value;
  /** Whether that is the number of items in a list. */
  counts?: boolean;
  kind: 'branch' | 'loop' | 'exit';
  tick: number;
}

export interface Frame {
  node?: Node;
  opening?: boolean;
  /** Where the last thing in the function that leads to a prompt stands, if nothing needs its result. */
  lastOfInterest?: number;
  /** The running code is not inside this call, but was only needed by it. */
  left?: boolean;
  results: { value: Value; taints: readonly Taint[]; test?: string }[];
  /** How many guards there were when the function was entered. */
  guardsBefore: number;
}

/** The earlier values of the cells that a stretch of code wrote. */
export interface Journal {
  tick: number;
  before: Map<Cell, Value>;
  /** For a callback that runs many times at once: whether it has waited, and what it wrote after that. */
  race?: { waited: boolean; late: Map<Cell, Place> };
}

export interface Workspace {
  project: Project;
  reach: Reach;
  settings: Settings;
}

/** The state of one file's abstract execution. Nothing that it reads is ever run. */
export class Machine {
  readonly workspace: Workspace;
  readonly linted: Module;
  readonly requests: Request[] = [];
  readonly environments = new Map<string, Environment>();
  /** Functions of the linted file that were made, and those that were called. */
  readonly closures: Closure[] = [];
  readonly called = new Set<Node>();
  /** Markers that were written on items of a list that belongs to the caller. */
  readonly strayMarkers: Place[] = [];
  /** The parameters of functions whose callers are out of sight. A second call gets the same ones. */
  readonly parameters = new Map<Node, Value>();
  readonly process: Scope = { kind: 'setup' };
  readonly #visits = new Map<string, number>();
  scope = this.process;
  module: Module;
  anchor: Node;
  frames: Frame[] = [];
  guards: Guard[] = [];
  journals: Journal[] = [];
  tick = 0;
  sent = 0;
  /** Whether a history has been cut since the last request. */
  cutLate = false;
  /** Whether any code has taken a cache marker away. */
  unmarks = false;
  /** The expression of the running statement, whose value is not used. */
  discarded: Node | undefined;
  /** How many frames there were when the running condition began. */
  testing = -1;
  /** Whether a loop is in its second round, in which the loops inside it need none. */
  repeating = false;
  steps = 0;
  stepLimit: number = LIMITS.stepsPerFunction;

  constructor(workspace: Workspace, linted: Module) {
    this.workspace = workspace;
    this.linted = this.module = linted;
    this.anchor = linted.parsed.program;
  }

  get atTopLevel(): boolean {
    return this.scope === this.process && (this.frames.length === 0 || this.frames.at(-1)?.left === true);
  }

  step(cost = 1): void {
    if ((this.steps += cost) > this.stepLimit) throw OUT_OF_STEPS;
  }

  /** Runs code within a budget of its own. Undefined when that is not enough. */
  limited<Result>(steps: number, run: () => Result): Result | undefined {
    const { stepLimit, testing, frames, guards } = this;
    const depths = [frames.length, guards.length] as const;
    this.stepLimit = Math.min(stepLimit, this.steps + steps);
    try {
      return run();
    } catch (error) {
      if (error !== OUT_OF_STEPS) throw error;
      [frames.length, guards.length] = depths;
      return undefined;
    } finally {
      this.stepLimit = stepLimit;
      this.testing = testing;
    }
  }

  /** How often `node` has been reached through `anchor`, this time included. */
  countVisit(node: Node, anchor: Node): number {
    const key = `${this.module.path} ${node.start} ${node.end} ${anchor.start}`;
    const count = (this.#visits.get(key) ?? 0) + 1;
    this.#visits.set(key, count);
    return count;
  }

  place(node: Node): Place {
    return { module: this.module, node, anchor: this.module === this.linted ? node : this.anchor };
  }

  origin(node: Node, label: string): Origin {
    return {
      place: this.place(node),
      scope: this.scope,
      tick: ++this.tick,
      label,
      opening: this.frames.at(-1)?.opening,
      topLevel: this.atTopLevel,
    };
  }

  taint(kind: TaintKind, node: Node, label: string): Taint {
    return { kind, origin: this.origin(node, label) };
  }

  cell(value: Value, place?: Place): Cell {
    return { value, born: ++this.tick, scope: this.scope, place };
  }

  list(content: Value): List {
    return { kind: 'list', content: this.cell(content.kind === 'items' ? content : items([content])) };
  }

  struct(fields: Record<string, Value | undefined> = {}): Struct {
    const cells = Object.entries(fields).map(([key, value = UNDEFINED]) => [key, this.cell(value)] as const);
    return { kind: 'struct', fields: new Map(cells), rest: this.cell(items([])) };
  }

  write(cell: Cell, value: Value, node?: Node): void {
    const journal = this.journals.at(-1);
    // A file's top level is evaluated on first use, and is still older than any call.
    const isOlder = cell.born <= (journal?.tick ?? 0) || (cell.scope === this.process && this.scope !== this.process);
    if (journal && isOlder && !journal.before.has(cell)) journal.before.set(cell, cell.value);
    if (node) for (const { race } of this.journals) if (race?.waited) race.late.set(cell, this.place(node));
    cell.value = value;
  }

  /** Runs code and undoes its writes, which it returns. */
  attempt(run: () => void, race?: Journal['race']): Map<Cell, Value> {
    const journal: Journal = { tick: this.tick, before: new Map(), race };
    this.journals.push(journal);
    try {
      run();
    } finally {
      this.journals.pop();
    }
    for (const [cell, before] of journal.before) {
      journal.before.set(cell, cell.value);
      cell.value = before;
    }
    return journal.before;
  }

  /** Runs one side of a branch, and undoes its writes. */
  under(guard: Guard, run: () => void): Map<Cell, Value> {
    const depth = this.guards.push(guard) - 1;
    const writes = this.attempt(run);
    this.guards.length = depth;
    return writes;
  }

  /** Keeps the writes of both sides of a branch. A side that has left the function is undefined. */
  merge(guard: Guard, first: Map<Cell, Value> | undefined, second: Map<Cell, Value> | undefined): void {
    for (const cell of new Set([...(first?.keys() ?? []), ...(second?.keys() ?? [])])) {
      const [a, b] = [first?.get(cell) ?? cell.value, second?.get(cell) ?? cell.value];
      this.write(cell, first && second ? either(a, b, guard.taints, guard.test) : first ? a : b);
    }
  }

  within<Result>(scope: Scope, run: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    try {
      return run();
    } finally {
      this.scope = outer;
    }
  }

  /** Runs code of another file, or of the same one, for the expression `site`. */
  visit<Result>(module: Module, site: Node | undefined, run: () => Result): Result {
    const { module: caller, anchor } = this;
    if (caller === this.linted && site) this.anchor = site;
    this.module = module;
    try {
      return run();
    } finally {
      this.module = caller;
      this.anchor = anchor;
    }
  }

  /** Runs code that, in the real program, does not run inside the current function or its branches. */
  apart<Result>(scope: Scope, run: () => Result): Result {
    const { guards, journals, frames } = this;
    this.guards = [];
    this.journals = [];
    this.frames = frames.map((frame) => ({ ...frame, results: [], guardsBefore: 0, left: true }));
    try {
      return this.within(scope, run);
    } finally {
      this.guards = guards;
      this.journals = journals;
      this.frames = frames;
    }
  }
}
