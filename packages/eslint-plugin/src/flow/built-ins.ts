import { mapSamples } from '../sources/clock.js';
import { serialise } from '../sources/order.js';
import type { ExternalCall } from './calls.js';
import { mapListTaints } from './combine.js';
import { distinct, likely, numberOf, taintsOf, without } from './inspect.js';
import { listMethod } from './lists.js';
import { iterate } from './loops.js';
import { contentOf } from './members.js';
import { spreadInto } from './writes.js';
import { deepCopy, entriesOf, fromEntries } from './objects.js';
import { constant, UNDEFINED, unknown, type Value } from './values.js';

type BuiltIn = (call: ExternalCall, first: Value) => Value | undefined;

const identity: BuiltIn = (_, first) => first;
const copy: BuiltIn = ({ machine }, first) => deepCopy(machine, first);
const toList: BuiltIn = ({ machine }, first) =>
  machine.list(first.kind === 'struct' && first.isMap ? entriesOf(machine, first, 'entries') : contentOf(first));
const view: BuiltIn = ({ machine, name }, first) =>
  machine.list(entriesOf(machine, first, name as 'keys' | 'values' | 'entries'));

const round: BuiltIn = ({ name }, first) => {
  const apply = (value: number): number => Math[name as 'floor' | 'ceil' | 'round' | 'trunc' | 'abs'](value);
  const number = numberOf(first);
  if (first.kind === 'clock') return mapSamples(first, (sample) => apply(Number(sample)));
  return number === undefined ? first : constant(apply(number));
};

const bound: BuiltIn = ({ args, name }) => {
  const varying = args.filter((argument) => numberOf(argument) === undefined);
  if (varying.length === 0)
    return constant(Math[name as 'max' | 'min'](...args.map((argument) => numberOf(argument) ?? 0)));
  return varying.length === 1 ? varying[0] : unknown('', distinct(varying.flatMap(taintsOf)));
};

const GLOBALS: Record<string, BuiltIn> = {
  'JSON.stringify': serialise,
  'JSON.parse': ({ machine }, first) => {
    const source = first.kind === 'unknown' && first.name === 'JSON' ? first.args?.[0] : undefined;
    return source
      ? deepCopy(machine, source)
      : unknown('', without(taintsOf(first), 'clock', 'random', 'json', 'order'));
  },
  structuredClone: copy,
  'Object.freeze': identity,
  'Object.keys': view,
  'Object.values': view,
  'Object.entries': view,
  'Object.fromEntries': ({ machine }, first) => fromEntries(machine, first),
  'Object.assign': ({ machine, args, node }, first) => {
    if (first.kind !== 'struct') return first;
    for (const source of args.slice(1)) spreadInto(machine, first, source);
    machine.write(first.rest, first.rest.value, node);
    return first;
  },
  Map: ({ machine }, first) => ({ ...fromEntries(machine, first), isMap: true }),
  Set: toList,
  'Array.from': (call, first) => {
    const list = toList(call, first);
    return call.args[1] && list?.kind === 'list'
      ? listMethod({ ...call, name: 'map', args: call.args.slice(1) }, list)
      : list;
  },
  'Array.isArray': (_, first) =>
    first.kind === 'unknown' || first.kind === 'either' ? unknown() : constant(first.kind === 'list'),
  'Promise.all': toList,
  'Promise.resolve': identity,
  'Promise.allSettled': ({ machine, node }, first) =>
    machine.list(
      iterate(machine, contentOf(first), node, (value) =>
        machine.struct({ value, status: unknown(), reason: unknown() }),
      ),
    ),
  Number: (_, first) => (first.kind === 'clock' ? mapSamples(first, Number) : first),
  Boolean: identity,
  'Buffer.from': identity,
  'Math.floor': round,
  'Math.ceil': round,
  'Math.round': round,
  'Math.trunc': round,
  'Math.abs': round,
  'Math.max': bound,
  'Math.min': bound,
};

/** Helpers that many packages offer under one name. */
const HELPERS: [RegExp, BuiltIn][] = [
  [/^(cloneDeep|klona|deepClone)$/, copy],
  [/^convertTo\w*Messages$|^(validateUIMessages|toUIMessages)$/, copy],
  [/^(uniq|uniqBy|compact)$/, toList],
  [
    /^(sortBy|orderBy)$/,
    ({ machine, callee }, first) =>
      callee.path.includes('(')
        ? undefined
        : machine.list(mapListTaints(contentOf(first), (taints) => without(taints, 'order'))),
  ],
  [
    /^(tool|dynamicTool|createTool|zodFunction|jsonSchema|DynamicStructuredTool)$/,
    ({ args }) => args.find((argument) => likely(argument).kind === 'struct'),
  ],
  [
    /^(pMap)$/,
    (call, first) =>
      listMethod({ ...call, name: 'map', args: call.args.slice(1) }, call.machine.list(contentOf(first))),
  ],
];

/** The language's own functions, and helpers that do the same. */
export function builtIn(call: ExternalCall): Value | undefined {
  const { callee, args, name } = call;
  if (callee.from === undefined) return undefined;
  const known =
    callee.from === 'global' && Object.hasOwn(GLOBALS, callee.path)
      ? GLOBALS[callee.path]
      : HELPERS.find(([names]) => names.test(callee.name || name))?.[1];
  return known?.(call, args[0] ?? UNDEFINED);
}
