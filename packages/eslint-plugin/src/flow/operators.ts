import type { Node } from 'oxc-parser';
import { asText, mapSamples } from '../sources/clock.js';
import { MOVING_CUT } from '../sources/names.js';
import { concat } from './combine.js';
import { distinct, has, likely, numberOf, only, stringOf, taintsOf, without } from './inspect.js';
import type { Machine } from './machine.js';
import { constant, unknown, type Taint, type Value } from './values.js';

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '|': (a, b) => a | b,
};

const ORDERING: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** Notes where a varying value becomes text, which is where the user can move it. */
export function interpolate(machine: Machine, value: Value, node: Node): Value {
  if (value.kind === 'constant' || value.kind === 'text') return value;
  const entry = machine.place(node);
  const enter = (taints: readonly Taint[]): Taint[] =>
    taints.map((taint) => (taint.entry ? taint : { ...taint, entry }));
  if (value.kind === 'clock') return asText(value, entry);
  if (value.kind === 'unknown') return value.taints.length > 0 ? { ...value, taints: enter(value.taints) } : value;
  if (value.kind !== 'either') return value;
  const options = value.options.map((option) =>
    option.kind === 'either' ? option : interpolate(machine, option, node),
  );
  return { ...value, options, taints: enter(value.taints) };
}

function isText(value: Value): boolean {
  const option = likely(value);
  if (option.kind === 'clock') return typeof option.samples[0] === 'string';
  return option.kind === 'text' || (option.kind === 'constant' && typeof option.value === 'string');
}

function compare(machine: Machine, operator: string, left: Value, right: Value, node: Node): Value {
  const order = ORDERING[operator];
  const [a, b] = [numberOf(left), numberOf(right)];
  if (order && a !== undefined && b !== undefined) return constant(order(a, b));
  if (/^[!=]==?$/.test(operator)) {
    const plain = [left, right].map((side) => (side.kind === 'constant' ? side.value : (stringOf(side) ?? side)));
    const [x, y] = operator.length === 2 ? plain.map((side) => side ?? null) : plain;
    const known = plain.every((side) => side === null || typeof side !== 'object');
    if (known) return constant((x === y) === operator.startsWith('='));
  }
  const taints = without([...taintsOf(left), ...taintsOf(right)], 'clock');
  if (!order) return { ...unknown('=', distinct(taints)), args: [] };
  // A position held against a distance from the end: the point at which the answer turns moves as the list grows.
  const moving = has(taints, 'step') && has(taints, 'boundary');
  const offset = right.kind === 'unknown' ? numberOf(right.args?.[0]) : undefined;
  const size = offset !== undefined && (operator === '>' || operator === '<=') ? offset - 1 : offset;
  const window = moving ? [{ ...machine.taint('window', node, MOVING_CUT), size }] : [];
  return { ...unknown('>', distinct([...window, ...taints])), args: [left, right] };
}

function calculate(machine: Machine, operator: string, left: Value, right: Value, node: Node): Value {
  const apply = ARITHMETIC[operator];
  const [a, b] = [numberOf(left), numberOf(right)];
  if (apply && a !== undefined && b !== undefined) return constant(apply(a, b));
  if (left.kind === 'clock' && apply) {
    if (b !== undefined) return mapSamples(left, (sample) => apply(Number(sample), b));
    // Another operand leaves the grain of a sum as it is. After a division it is anyone's guess.
    return operator === '+' || operator === '-' ? mapSamples(left, Number) : unknown();
  }
  if (right.kind === 'clock' && (operator === '+' || operator === '-')) return mapSamples(right, Number);
  if (operator === '*' && left.kind === 'unknown' && left.path === 'negative' && b !== undefined)
    return { ...left, args: [unknown()] };
  const [leftTaints, rightTaints] = [taintsOf(left), taintsOf(right)];
  const taints = distinct([...leftTaints, ...rightTaints]);
  if (operator === '/' && has(leftTaints, 'step') && has(rightTaints, 'length', 'boundary')) {
    return unknown('', [machine.taint('window', node, 'a cut-off at a share of its length'), ...taints]);
  }
  // A length that is rounded to a step changes seldom: that is how a window is moved in batches.
  if (operator === '/' || operator === '%' || operator === '>>')
    return unknown('rounded', without(taints, 'length', 'boundary'));
  if (left.kind === 'unknown' && left.name === 'rounded')
    return unknown('rounded', without(taints, 'length', 'boundary'));
  if (operator !== '-' || !has(leftTaints, 'length', 'boundary')) return unknown('', taints);
  if (right.kind === 'unknown' && right.name === 'rounded')
    return unknown('rounded', without(taints, 'length', 'boundary'));
  if (b === 1 && left.kind === 'unknown' && left.path === 'length') return unknown('last', taints);
  const boundaries = only(taints, 'length').map((taint): Taint => ({ ...taint, kind: 'boundary' }));
  return { ...unknown('', [...boundaries, ...without(taints, 'length')]), args: [right] };
}

export function binary(
  machine: Machine,
  operator: string,
  left: Value,
  right: Value,
  node: Node & { left: Node; right: Node },
): Value {
  if (/^([<>]=?|[!=]==?|in|instanceof)$/.test(operator)) return compare(machine, operator, left, right, node);
  if (operator === '+' && (isText(left) || isText(right))) {
    return concat([interpolate(machine, left, node.left), interpolate(machine, right, node.right)]);
  }
  return calculate(machine, operator, left, right, node);
}

export function unary(operator: string, value: Value): Value {
  const number = numberOf(value);
  if (operator === '-')
    return number === undefined ? { ...unknown('negative', taintsOf(value)), args: [value] } : constant(-number);
  if (operator === '+' || operator === '~') return value.kind === 'clock' ? mapSamples(value, Number) : value;
  if (operator === 'void') return constant(undefined);
  if (operator === 'typeof') {
    if (value.kind === 'constant') return constant(typeof value.value);
    return value.kind === 'text' ? constant('string') : value.kind === 'list' ? constant('object') : unknown();
  }
  return unknown();
}
