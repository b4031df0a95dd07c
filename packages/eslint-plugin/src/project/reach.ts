import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { isSourceFile, perModule, type Module } from './module.js';
import { outline } from './outline.js';
import type { Project } from './project.js';
import { keyName } from './syntax.js';

/** A top-level declaration or statement, or a member of a top-level class. */
export interface Unit {
  node: Node;
  name: string;
  /** The top-level binding that holds the unit. */
  binding?: string;
  isMember?: boolean;
}

/** What a file's text says about where requests are made, as offsets. */
export interface Hints {
  /** Code that sends a prompt. */
  request: (text: string) => number[];
  /** Code that builds one. */
  prompt: (text: string) => number[];
}

export interface HotSpots {
  units: Unit[];
  /** Those of them that lead to a request, and do not only build a prompt. */
  sending: Unit[];
  /** The sorted offsets of everything that leads to a request or a prompt. */
  offsets: number[];
  /** Those that lead to a request. */
  sends: number[];
}

export const units = perModule((module): Unit[] => {
  const { bindings, effects } = outline(module);
  const declared = [...bindings].flatMap(([binding, entry]): Unit[] => {
    if (entry.kind === 'import') return [];
    const name = binding.replace('export ', '');
    const value = entry.kind === 'variable' ? entry.node.init : entry.node;
    if (value?.type !== 'ClassDeclaration' && value?.type !== 'ClassExpression')
      return [{ node: entry.node, name, binding }];
    return value.body.body.map((node) => ({
      node,
      name: 'key' in node ? keyName(node.key) : '',
      binding,
      isMember: true,
    }));
  });
  return [...declared, ...effects.map((node) => ({ node, name: '' }))].sort((a, b) => a.node.start - b.node.start);
});

const specifiersOf = (pattern: RegExp): ((module: Module) => string[]) =>
  perModule(({ text }) => [...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? ''))]);
const imports = specifiersOf(/(?:from|import ?\(|require ?\() ?['"]([^'"\n]{1,200})['"]/g);
const reExports = specifiersOf(/export (?:\*(?: as \w{1,80})?|\{[^{}]{0,2000}\}) from ['"]([^'"\n]{1,200})['"]/g);

/** Where each name is called. */
export const calls = perModule(({ text }): Map<string, number[]> => {
  const sites = new Map<string, number[]>();
  for (const { 1: name = '', index } of text.matchAll(/(?<![\w$#])([\w$#]+)[(<]/g)) {
    if (sites.get(name)?.push(index) === undefined) sites.set(name, [index]);
  }
  return sites;
});

/** Whether any of the sorted offsets lies in the node. */
export function touches(offsets: readonly number[], { start, end }: Node): boolean {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((offsets[middle] ?? end) < start) low = middle + 1;
    else high = middle;
  }
  return (offsets[low] ?? end) < end;
}

const ascending = (a: number, b: number): number => a - b;
const NO_NAMES: ReadonlySet<string> = new Set();
type Spread = Pick<HotSpots, 'units' | 'offsets'>;
const COLD: Spread = { units: [], offsets: [] };

/** Finds, from text alone where it can, the code that may lead to a request. The rest is never evaluated. */
export class Reach {
  readonly #project: Project;
  readonly #requests: (module: Module) => number[];
  readonly #prompts: (module: Module) => number[];
  #senders = new Map<string, ReadonlySet<string>>();

  #spots = new WeakMap<Module, HotSpots>();

  constructor(project: Project, hints: Hints) {
    this.#project = project;
    this.#requests = perModule(({ text }) => hints.request(text));
    this.#prompts = perModule(({ text }) => hints.prompt(text));
  }

  refresh(): void {
    this.#senders = new Map();
    this.#spots = new WeakMap();
  }

  hotSpots(module: Module): HotSpots {
    const known = this.#spots.get(module);
    if (known) return known;
    const sends = [...this.#requests(module), ...this.#importedCalls(module, LIMITS.importsToRequest)];
    const { units: sending, offsets } = this.#spread(module, sends);
    const building = this.#spread(module, [...this.#prompts(module)], 1);
    const spots = {
      units: [...new Set([...sending, ...building.units])].sort((a, b) => a.node.start - b.node.start),
      offsets: [...offsets, ...building.offsets].sort(ascending),
      sending,
      sends: offsets,
    };
    this.#spots.set(module, spots);
    return spots;
  }

  /** Adds the units that call a hot unit, until there are no more. */
  #spread(module: Module, seeds: number[], rounds: number = LIMITS.callDepth): Spread {
    if (seeds.length === 0) return COLD;
    const hot = new Set<Unit>();
    let [offsets, fresh] = [seeds, seeds];
    for (let round = 0; round < rounds && fresh.length > 0; round++) {
      const sorted = fresh.sort(ascending);
      const found = units(module).filter((unit) => !hot.has(unit) && touches(sorted, unit.node));
      for (const unit of found) hot.add(unit);
      const names = new Set(found.map(({ name, binding }) => (name === 'constructor' ? binding : name)));
      fresh = [...names].flatMap((name) => calls(module).get(name ?? '') ?? []);
      offsets = offsets.concat(fresh);
    }
    return { units: units(module).filter((unit) => hot.has(unit)), offsets: offsets.sort(ascending) };
  }

  #importedCalls(module: Module, depth: number): number[] {
    if (depth === 0) return [];
    return imports(module).flatMap((specifier) => {
      const names = this.#sendersIn(module, specifier, depth - 1);
      if (names.size === 0) return [];
      return [...names, ...aliases(module, specifier, names)].flatMap((name) => calls(module).get(name) ?? []);
    });
  }

  /** The names of the functions and methods of an imported file that lead to a request. */
  #sendersIn(importer: Module, specifier: string, depth: number): ReadonlySet<string> {
    const path = this.#project.resolve(importer.path, specifier);
    if (path === undefined || !isSourceFile(path)) return NO_NAMES;
    const key = `${depth}${path}`;
    const known = this.#senders.get(key);
    if (known) return known;
    const names = new Set<string>();
    this.#senders.set(key, names);
    const module = this.#project.read(path);
    if (!module) return names;
    for (const unit of this.#spread(module, [...this.#requests(module), ...this.#importedCalls(module, depth)]).units) {
      names.add(unit.name);
      if (!unit.isMember) for (const name of innerNames(module, unit.node)) names.add(name);
      for (const [exported, local] of outline(module).exports) if (local === unit.binding) names.add(exported);
    }
    for (const inner of reExports(module)) {
      const passed = this.#sendersIn(module, inner, depth);
      for (const name of passed) names.add(name);
      for (const name of passed.size > 0 ? aliases(module, inner, passed) : []) names.add(name.replace('export ', ''));
    }
    names.delete('constructor');
    return names;
  }
}

/** The methods of an object that is declared or exported whole. */
function innerNames(module: Module, node: Node): string[] {
  const value = node.type === 'VariableDeclarator' ? node.init : node;
  if (value?.type !== 'ObjectExpression') return [];
  return value.properties.flatMap((entry) =>
    entry.type === 'Property' && /[({]/.test(module.source(entry)) ? keyName(entry.key) : [],
  );
}

/** The other names under which a file takes these exports. Only the import's own statement is read. */
function aliases({ text }: Module, specifier: string, names: ReadonlySet<string>): string[] {
  const at = Math.max(text.indexOf(`'${specifier}'`), text.indexOf(`"${specifier}"`));
  const before = text.slice(Math.max(0, at - 2000), at);
  const statement = before.slice(
    Math.max(0, ...['import ', 'export ', 'const '].map((word) => before.lastIndexOf(word))),
  );
  const renamed = Array.from(statement.matchAll(/\b(\w+)(?: as |: )(\w+)/g), ([, from = '', to = '']) =>
    names.has(from) ? to : '',
  );
  const whole = names.has('default') || names.has('module.exports') ? /^\w+ (\w+)/.exec(statement)?.[1] : undefined;
  return [...renamed, whole ?? ''].filter(Boolean);
}
