import type {
  ArrayExpression,
  AssignmentExpression,
  LogicalExpression,
  Node,
  ObjectExpression,
  TemplateLiteral,
} from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { keyName, nameOf, unwrap } from '../project/syntax.js';
import { isMarkerKey } from '../prompt/markers.js';
import { assumeSystemPrompt } from '../sinks/by-name.js';
import { globalValue, importMeta } from '../sources/files.js';
import { noteStored } from '../sources/history.js';
import { asFallback } from '../sources/names.js';
import { evaluateCall, makeClosure } from './calls.js';
import { staticMember } from './classes.js';
import { concat, either, partsOf } from './combine.js';
import type { Environment } from './environment.js';
import { invoke } from './functions.js';
import { condition } from './guards.js';
import { alternatives, sketchOf, stringOf, taintsOf, truthOf } from './inspect.js';
import type { Guard, Machine } from './machine.js';
import { computedMember, contentOf, member } from './members.js';
import { setMember, spreadInto } from './writes.js';
import { required } from './modules.js';
import { binary, interpolate, unary } from './operators.js';
import { bind } from './patterns.js';
import { noteReplacement, outlives } from './state.js';
import { constant, isNullish, items, UNDEFINED, unknown, type Value } from './values.js';

export function template(machine: Machine, node: TemplateLiteral, environment: Environment, name = ''): Value {
  // A long template is prose, and so most likely a prompt.
  const target = node.end - node.start > 300 ? 'prompt' : name;
  const parts = node.quasis.flatMap(({ value }, index) => {
    const fixed = constant(value.cooked ?? value.raw);
    const expression = node.expressions[index];
    return expression
      ? [fixed, interpolate(machine, evaluate(machine, expression, environment, target), expression)]
      : [fixed];
  });
  return parts.length === 1 ? (parts[0] ?? UNDEFINED) : concat(parts);
}

function array(machine: Machine, node: ArrayExpression, environment: Environment, name: string): Value {
  const parts = node.elements.slice(0, LIMITS.parts).flatMap((element) => {
    if (element?.type !== 'SpreadElement')
      return element ? [evaluate(machine, element, environment, element.type === 'CallExpression' ? name : '')] : [];
    const spread = evaluate(machine, element.argument, environment, name);
    const content = contentOf(spread);
    if (node.elements.length === 1 && spread.kind === 'unknown' && spread.element) spread.element.sharedByCopy = true;
    return partsOf(content, 'items');
  });
  return parts.length > LIMITS.parts ? unknown() : machine.list(items(parts));
}

function object(machine: Machine, node: ObjectExpression, environment: Environment): Value {
  const result = machine.struct();
  for (const entry of node.properties) {
    if (entry.type === 'SpreadElement') {
      spreadInto(machine, result, evaluate(machine, entry.argument, environment));
      continue;
    }
    const key = entry.computed ? stringOf(evaluate(machine, entry.key, environment)) : keyName(entry.key);
    let value = evaluate(machine, entry.value, environment, key);
    if (value.kind === 'closure' && entry.value.type === 'FunctionExpression') value.self = result;
    if (entry.kind === 'get' && value.kind === 'closure') {
      const [getter, others] = [value, result.inherit];
      result.inherit = (asked) => (asked === key ? invoke(machine, getter, [], entry) : others?.(asked));
      continue;
    }
    if (key === undefined) setMember(machine, result, key, value, entry);
    else {
      if (isMarkerKey(key) && alternatives(value).every(isNullish)) machine.unmarks = true;
      assumeSystemPrompt(machine, key, value, entry.value);
      if (value.kind === 'clock' && typeof value.samples[0] === 'string')
        value = interpolate(machine, value, entry.value);
      result.fields.set(key, machine.cell(value, machine.place(entry.value)));
    }
  }
  return result;
}

/** Evaluates an expression that may not run. */
function perhaps(machine: Machine, guard: Guard, run: () => Value): Value {
  let value: Value = UNDEFINED;
  machine.merge(
    guard,
    machine.under(guard, () => (value = run())),
    new Map(),
  );
  return value;
}

function logical(
  machine: Machine,
  node: LogicalExpression | AssignmentExpression,
  environment: Environment,
  right: () => Value,
): Value {
  const { value: left, truth, guard } = condition(machine, node.left, environment, 'operand');
  const operator = node.operator.slice(0, 2);
  if (operator === '&&') {
    if (truth !== undefined) return truth ? right() : left;
    const value = perhaps(machine, guard, right);
    // A comparison on the left stays in sight, for a condition that is built on this one.
    const falsy = left.kind === 'unknown' && left.name === '>' && value.kind === 'unknown' ? left : constant(false);
    return { kind: 'either', options: [value, falsy], taints: guard.taints, test: guard.test };
  }
  const options = alternatives(left);
  if (operator === '??' ? options.every(isNullish) : truth === false) return right();
  if (operator === '??' ? options.every((option) => option.kind !== 'unknown' && !isNullish(option)) : truth)
    return left;
  const fallback = perhaps(machine, guard, right);
  noteReplacement(left, fallback, guard.tick);
  const empty =
    stringOf(fallback) === '' || (fallback.kind === 'list' && partsOf(fallback.content.value, 'items').length === 0);
  return empty && left.kind === 'unknown' ? left : either(left, asFallback(fallback, nameOf(node.left)));
}

function assignment(machine: Machine, node: AssignmentExpression, environment: Environment): Value {
  const right = (): Value => evaluate(machine, node.right, environment, nameOf(node.left));
  const assign = (value: Value): Value => (bind(machine, node.left, value, environment), value);
  if (node.operator === '=') {
    const value = right();
    noteStored(value);
    return assign(value);
  }
  if (/^(\?\?|\|\||&&)=$/.test(node.operator)) {
    logical(machine, node, environment, () => assign(right()));
    return evaluate(machine, node.left, environment);
  }
  const before = evaluate(machine, node.left, environment);
  const added = right();
  if (node.operator === '+=' && sketchOf(added) === '1') return count(machine, node.left, environment);
  return assign(binary(machine, node.operator.slice(0, -1), before, added, node));
}

/** `n++`. A counter that outlives the call has another value on each request. */
function count(machine: Machine, wrapped: Node, environment: Environment): Value {
  const target = unwrap(wrapped);
  const cell = target.type === 'Identifier' ? environment.lookup(target.name) : undefined;
  const persistent = cell ? outlives(machine, cell) : machine.module.source(target).startsWith('this.');
  const before = evaluate(machine, target, environment);
  const kind = persistent ? 'turn' : machine.scope.kind === 'loop' ? 'step' : undefined;
  const value = unknown(
    nameOf(target),
    [...(kind ? [machine.taint(kind, target, 'a counter')] : []), ...taintsOf(before)].slice(0, 8),
  );
  bind(machine, target, value, environment);
  return value;
}

export function memberOf(
  machine: Machine,
  value: Value,
  node: Node & { type: 'MemberExpression' },
  environment: Environment,
): Value {
  if (node.computed) return computedMember(machine, value, evaluate(machine, node.property, environment), node);
  const key = keyName(node.property);
  return machine.visit(machine.module, node, () =>
    value.kind === 'class' ? staticMember(machine, value, key) : member(machine, value, key, node),
  );
}

/** What an expression may be. `name` is what it is assigned to, which an anonymous function takes. */
export function evaluate(machine: Machine, node: Node, environment: Environment, name = ''): Value {
  machine.step();
  switch (node.type) {
    case 'Literal':
      return constant(node.value);
    case 'Identifier': {
      if (machine.module === machine.linted) machine.anchor = node;
      return environment.lookup(node.name)?.value ?? globalValue(machine, node.name);
    }
    case 'TemplateLiteral':
      return template(machine, node, environment, name);
    case 'MemberExpression':
      if (node.object.type === 'MetaProperty') return importMeta(machine, nameOf(node));
      return memberOf(machine, evaluate(machine, node.object, environment), node, environment);
    case 'CallExpression':
    case 'NewExpression':
    case 'TaggedTemplateExpression':
      return evaluateCall(machine, node, environment, name);
    case 'ObjectExpression':
      return object(machine, node, environment);
    case 'ArrayExpression':
      return array(machine, node, environment, name);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return makeClosure(machine, node, environment, node.id?.name ?? name);
    case 'ClassExpression':
    case 'ClassDeclaration':
      return { kind: 'class', node, environment };
    case 'ThisExpression':
      return environment.self ?? unknown('this');
    case 'AwaitExpression': {
      const value = evaluate(machine, node.argument, environment, name);
      for (const { race } of machine.journals) if (race) race.waited = true;
      return value;
    }
    case 'BinaryExpression':
      return binary(
        machine,
        node.operator,
        evaluate(machine, node.left, environment, name),
        evaluate(machine, node.right, environment, name),
        node,
      );
    case 'LogicalExpression':
      return logical(machine, node, environment, () => evaluate(machine, node.right, environment, name));
    case 'ConditionalExpression': {
      const { truth, guard } = condition(machine, node.test, environment);
      if (truth !== undefined) return evaluate(machine, truth ? node.consequent : node.alternate, environment, name);
      let [yes, no]: [Value, Value] = [UNDEFINED, UNDEFINED];
      const first = machine.under(guard, () => (yes = evaluate(machine, node.consequent, environment, name)));
      machine.merge(
        guard,
        first,
        machine.under(guard, () => (no = evaluate(machine, node.alternate, environment, name))),
      );
      return either(yes, guard.taints.length === 0 ? asFallback(no, nameOf(node.test)) : no, guard.taints, guard.test);
    }
    case 'AssignmentExpression':
      return assignment(machine, node, environment);
    case 'UpdateExpression':
      return count(machine, node.argument, environment);
    case 'UnaryExpression': {
      if (node.operator === 'delete' && isMarkerKey(nameOf(node.argument))) machine.unmarks = true;
      const value = evaluate(machine, node.argument, environment);
      if (node.operator !== '!') return unary(node.operator, value);
      const truth = truthOf(value);
      if (truth !== undefined) return constant(!truth);
      const computed = value.kind === 'either' || (value.kind === 'unknown' && value.args);
      return computed
        ? { ...unknown('!', taintsOf(value)), parent: value.kind === 'unknown' ? value : undefined }
        : unknown();
    }
    case 'SequenceExpression':
      return node.expressions.map((expression) => evaluate(machine, expression, environment)).at(-1) ?? UNDEFINED;
    case 'YieldExpression':
      if (node.argument) evaluate(machine, node.argument, environment);
      return unknown();
    case 'ImportExpression':
      return required(machine, stringOf(evaluate(machine, node.source, environment)) ?? '', node);
    case 'ChainExpression':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
      return evaluate(machine, node.expression, environment, name);
    default:
      return unknown();
  }
}
