import type { Class, Node } from 'oxc-parser';
import type { Module } from '../project/module.js';
import type { Callable } from '../project/syntax.js';
import type { Environment } from './environment.js';

export interface Place {
  module: Module;
  node: Node;
  /** The node itself in the linted file, or else the expression there that led to it. */
  anchor: Node;
}

/** A stretch of execution. What is made in one scope is made anew each time that the scope is entered. */
export interface Scope {
  /** `setup` is the top level of a file, or a constructor. */
  kind: 'setup' | 'call' | 'loop';
  parent?: Scope;
  /** Whether a loop goes from the last item to the first. */
  backward?: boolean;
  /** The taints of the list that a loop goes over. */
  over?: readonly Taint[];
}

export interface Origin {
  place: Place;
  scope: Scope;
  tick: number;
  /** A noun phrase for messages, such as "the current time". */
  label: string;
  /** The value is stored when it is first made, and used again. */
  memoised?: boolean;
  /** It is made by a function whose name says that it opens a conversation. */
  opening?: boolean;
  /** It is declared once, and changed by each request. */
  running?: boolean;
  /** It is made outside any function. */
  topLevel?: boolean;
}

export type TaintKind =
  | 'clock'
  | 'random'
  /** Changes from one turn of a conversation to the next. */
  | 'turn'
  /** Differs between callers. */
  | 'caller'
  /** A parameter, of which nothing is known until it turns up in the user's turn. */
  | 'input'
  /** The counter and the item of a loop. */
  | 'step'
  | 'item'
  /** The length of a list, and that length less an offset. */
  | 'length'
  | 'boundary'
  /** The order of items, of keys, and of keys once serialised. */
  | 'order'
  | 'keys'
  | 'json'
  /** A history that is cut or edited at a moving point, and the part before such a point. */
  | 'window'
  | 'head';

/** Says that a value varies, and why. */
export interface Taint {
  kind: TaintKind;
  origin: Origin;
  /** The value does not hold the source's data, but was chosen by it or computed from it by unknown code. */
  via?: 'choice' | 'call';
  /** Through how many choices and unknown calls it has come. */
  steps?: number;
  /** Only `strict` reports it. */
  borderline?: boolean;
  /** It stands in for a stored value that is missing. */
  fallback?: boolean;
  /** The end of a history was split off only to take a marker. */
  marks?: boolean;
  /** How many items a window holds. */
  size?: number;
  /** The list has been mapped or filtered since. */
  edited?: boolean;
  /** A time that holds for a minute or more. */
  coarse?: boolean;
  /** The condition by which it last made a choice. */
  condition?: Place;
  /** Where the value became text. */
  entry?: Place;
}

/** Anything that can be assigned. Writes go through the machine, so that a branch can be undone. */
export interface Cell {
  value: Value;
  born: number;
  scope: Scope;
  place?: Place;
  /** A marker that was put on an object after it was made, and so on one that the code picked out. */
  assigned?: boolean;
}

export interface Constant {
  kind: 'constant';
  value: unknown;
}

/** Concatenated text, or the content of a list. */
export interface Joined {
  kind: 'text' | 'items';
  parts: readonly Value[];
}

/** One of several values. With a single option, it only adds taints. */
export interface Either {
  kind: 'either';
  options: readonly Value[];
  taints: readonly Taint[];
  /** The source text of the condition. */
  test?: string;
}

/** A part that occurs an unknown number of times. */
export interface Many {
  kind: 'many';
  item: Value;
  taints: readonly Taint[];
  /** The name of the list that was iterated. */
  over: string;
  /** The tick at which these items were stored. What was made before then is sent again as it is. */
  stored?: number;
  /** The last of them was appended for this very request. */
  newest?: boolean;
  bounded?: boolean;
}

export interface List {
  kind: 'list';
  content: Cell;
}

export interface Struct {
  kind: 'struct';
  fields: Map<string, Cell>;
  /** Unknown spreads and the values under computed keys. */
  rest: Cell;
  /** A class instance inherits from its class, a namespace from its module. */
  inherit?: (key: string) => Value | undefined;
  isMap?: boolean;
  isNamespace?: boolean;
}

export interface Closure {
  kind: 'closure';
  node: Callable;
  environment: Environment;
  name: string;
  /** The scope that made it, which it runs in unless it is a handler. */
  scope: Scope;
  self?: Value;
  runsInPlace?: boolean;
}

export interface ClassValue {
  kind: 'class';
  node: Class;
  environment: Environment;
}

/** The clock, as a few readings that are seconds, minutes and days apart. */
export interface Clock {
  kind: 'clock';
  samples: readonly unknown[];
  origin: Origin;
  /** The package whose date object this is. */
  library?: string;
  entry?: Place;
  fallback?: boolean;
}

/** A value from outside the code in sight: a parameter, a package, or what either gives. */
export interface Unknown {
  kind: 'unknown';
  name: string;
  taints: readonly Taint[];
  /** The package that it comes from, or `global`. */
  from?: string;
  /** How it was reached from there or from a parameter, as in `chat.completions.create`. */
  path: string;
  parent?: Unknown;
  /** Present when this is the result of calling `parent`. */
  args?: readonly Value[];
  /** The declared type, as written, and what its name stands for. */
  type?: { text: string; resolve: () => Value | undefined };
  fields?: Map<string, Cell>;
  /** Present once it has been changed as a list. */
  content?: Cell;
  /** It was cut to a fixed length. */
  bounded?: boolean;
  /** Any one of its items. */
  element?: Unknown;
  isElement?: boolean;
  /** Where a cache marker was written on this item. */
  marked?: { place: Place; certain: boolean };
  /** The code has copied the list that holds this item, but not the item. */
  sharedByCopy?: boolean;
}

export type Value = Constant | Joined | Either | Many | List | Struct | Closure | ClassValue | Clock | Unknown;

export const constant = (value: unknown): Constant => ({ kind: 'constant', value });
export const UNDEFINED = constant(undefined);
export const text = (parts: readonly Value[]): Joined => ({ kind: 'text', parts });
export const items = (parts: readonly Value[]): Joined => ({ kind: 'items', parts });

export function unknown(name = '', taints: readonly Taint[] = []): Unknown {
  return { kind: 'unknown', name, path: name, taints };
}

export function tainted(value: Value, taints: readonly Taint[]): Value {
  return taints.length === 0 ? value : { kind: 'either', options: [value], taints };
}

export const isNullish = (value: Value): boolean => value.kind === 'constant' && (value.value ?? null) === null;

/** The outermost scope that is entered as often as this one, loops aside. */
export function activation(scope: Scope): Scope {
  return scope.kind === 'loop' && scope.parent ? activation(scope.parent) : scope;
}

export function isWithin(scope: Scope | undefined, outer: Scope): boolean {
  return scope !== undefined && (scope === outer || isWithin(scope.parent, outer));
}

/** A value and all that it was reached from, nearest first. */
export function lineage(value: Unknown): Unknown[] {
  const chain: Unknown[] = [];
  for (let link: Unknown | undefined = value; link && chain.length < 40; link = link.parent) chain.push(link);
  return chain;
}
