import type { Node } from 'oxc-parser';
import { nameOf, unwrap } from '../project/syntax.js';
import { testsSize } from '../sources/history.js';
import type { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import { has, indirect, only, taintsOf, truthOf } from './inspect.js';
import type { Guard, Machine } from './machine.js';
import { lineage, type Value } from './values.js';

const WEIGHS_HISTORY = /\(([\w#]+\.)?#?(messages|history|conversation|transcript)[,)]/i;

interface Condition {
  value: Value;
  /** Undefined when both ways are possible. */
  truth: boolean | undefined;
  guard: Guard;
}

/** The comparison of a size with a limit that a condition rests on. */
function sizeCheck(value: Value, depth = 4): readonly Value[] | undefined {
  if (value.kind === 'unknown') return lineage(value).find(({ name, path }) => name === '>' || path === '>')?.args;
  if (value.kind !== 'either' || depth === 0) return undefined;
  return value.options.map((option) => sizeCheck(option, depth - 1)).findLast(Boolean);
}

/** Whether a test only asks if a value is there, which says nothing about how it varies. */
function asksPresence(wrapped: Node, value: Value): boolean {
  const node = unwrap(wrapped);
  if (node.type === 'UnaryExpression') return node.operator === 'typeof' || asksPresence(node.argument, value);
  if (node.type === 'LogicalExpression') return asksPresence(node.left, value) && asksPresence(node.right, value);
  if (node.type === 'BinaryExpression') {
    const literal = node.right.type === 'Literal' ? node.right.value : nameOf(node.right);
    return (
      node.operator.startsWith('in') ||
      node.left.type === 'UnaryExpression' ||
      literal === null ||
      literal === 'undefined' ||
      (literal === 0 && nameOf(node.left) === 'length')
    );
  }
  if (node.type === 'CallExpression') return /^(isArray|trim)$/.test(nameOf(node));
  return (
    !(value.kind === 'unknown' && (value.args || value.path.startsWith('!') || value.path === '=')) &&
    value.kind !== 'either'
  );
}

export function condition(
  machine: Machine,
  node: Node,
  environment: Environment,
  kind: Guard['kind'] | 'operand' = 'branch',
): Condition {
  const { testing } = machine;
  if (kind !== 'operand') machine.testing = machine.frames.length;
  const value = evaluate(machine, node, environment);
  machine.testing = testing;
  const truth = truthOf(value);
  const all = truth === undefined ? taintsOf(value) : [];
  const taints = indirect(
    all.length > 0 && asksPresence(node, value) ? only(all, 'step').filter(({ via }) => !via) : all,
    'choice',
  );
  for (const taint of taints) taint.condition = machine.place(node);
  const test = machine.module.text.slice(node.start, Math.min(node.end, node.start + 200));
  // The size of a whole history passes a limit seldom, though each turn adds to it.
  const felt = WEIGHS_HISTORY.test(test) && testsSize(test) ? only(taints, 'length', 'boundary', 'window') : taints;
  const guard: Guard = { test, taints: felt, kind: kind === 'operand' ? 'branch' : kind, tick: machine.tick };
  const [left, right] = sizeCheck(value) ?? [];
  if (left && right) {
    const counted = [left, right].find((side) => has(taintsOf(side), 'length', 'boundary'));
    guard.limit = counted === right ? left : right;
    guard.counts = counted?.kind === 'unknown' && counted.path === 'length';
  }
  return { value, truth, guard };
}
