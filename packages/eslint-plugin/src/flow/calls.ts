import type { CallExpression, NewExpression, Node, TaggedTemplateExpression } from 'oxc-parser';
import { nameOf, unwrap, type Callable } from '../project/syntax.js';
import { configuredSink } from '../sinks/configured.js';
import { clockMethod } from '../sources/clock.js';
import { namedResult } from '../sources/request-data.js';
import { initialise, instantiate, method } from './classes.js';
import { exactItems, mapOptions } from './combine.js';
import type { Environment } from './environment.js';
import { evaluate, memberOf, template } from './expressions.js';
import { callExternal, unknownResult } from './external.js';
import { callBack, invoke } from './functions.js';
import { likely, stringOf } from './inspect.js';
import { listMethod } from './lists.js';
import { repeat } from './loops.js';
import type { Machine } from './machine.js';
import { contentOf } from './members.js';
import { required } from './modules.js';
import { mapMethod } from './objects.js';
import { allowance, isNeedlessImport, isWorthRunning, useOf, type Use } from './relevance.js';
import { textMethod } from './texts.js';
import { isNullish, UNDEFINED, unknown, type Closure, type Unknown, type Value } from './values.js';

type CallNode = CallExpression | NewExpression | TaggedTemplateExpression;

export interface Call {
  machine: Machine;
  node: CallNode;
  /** The name of the function or method. */
  name: string;
  args: readonly Value[];
}

export interface ExternalCall extends Call {
  callee: Unknown;
}

export function makeClosure(
  machine: Machine,
  node: Callable,
  environment: Environment,
  name: string,
  track = true,
): Closure {
  const closure: Closure = { kind: 'closure', node, environment, name, scope: machine.scope };
  if (track && environment.module === machine.linted) machine.closures.push(closure);
  return closure;
}

function argumentsOf(machine: Machine, node: CallNode, environment: Environment): Value[] {
  if (node.type === 'TaggedTemplateExpression') return [template(machine, node.quasi, environment)];
  const [first] = node.arguments;
  if (first?.type === 'ArrayExpression' && first.elements.length > 1 && /^all(Settled)?$/.test(nameOf(node))) {
    let list: Value = UNDEFINED;
    repeat(machine, { node, concurrent: true }, () => (list = evaluate(machine, first, environment)));
    return [list];
  }
  // What is pushed goes by the name of its list.
  const list = node.callee.type === 'MemberExpression' && nameOf(node) === 'push' ? nameOf(node.callee.object) : '';
  return node.arguments.flatMap((argument) => {
    if (argument.type !== 'SpreadElement')
      return evaluate(machine, argument, environment, argument.type === 'CallExpression' ? list : '');
    const content = contentOf(evaluate(machine, argument.argument, environment));
    // Lists take a run of items as it is.
    return exactItems(content) ?? content;
  });
}

function callValue(call: Call, callee: Value, use: Use): Value {
  const { machine, node } = call;
  switch (callee.kind) {
    case 'closure': {
      // A tag such as `dedent` gives its template back, more or less.
      if (node.type === 'TaggedTemplateExpression') return call.args[0] ?? unknown();
      if (node.type === 'NewExpression') return unknown();
      if (!isWorthRunning(call, callee, use))
        return use === 'none' ? UNDEFINED : unknownResult({ ...call, callee: unknown() });
      const args = call.args.map((argument) => (argument.kind === 'items' ? unknown() : argument));
      const steps = allowance(call, callee);
      const run = (): Value => invoke(machine, callee, args, node);
      return steps === Infinity
        ? run()
        : (machine.limited(steps, run) ?? unknownResult({ ...call, callee: unknown() }));
    }
    case 'class':
      return instantiate(machine, callee, call.args, node);
    case 'unknown':
      return callExternal({ ...call, callee });
    default:
      return isNullish(callee) ? UNDEFINED : unknown(call.name);
  }
}

/** The instance that stands for a parameter or field whose declared type is a class of the project. */
const instances = new WeakMap<Unknown, Value>();

function declaredInstance(machine: Machine, receiver: Unknown): Value | undefined {
  if (!instances.has(receiver)) {
    const declared = receiver.type?.resolve();
    if (declared?.kind === 'class') instances.set(receiver, instantiate(machine, declared, undefined));
  }
  return instances.get(receiver);
}

function builtInMethod(call: Call, receiver: Value): Value | undefined {
  const { machine, name, args, node } = call;
  if (name === 'then') {
    for (const { race } of machine.journals) if (race) race.waited = true;
    return callBack(machine, args[0], [receiver], node) ?? unknown();
  }
  if (name === 'catch' || name === 'finally') return receiver;
  switch (receiver.kind) {
    case 'closure':
      if (name === 'bind') return receiver;
      return name === 'call' ? invoke(machine, receiver, args.slice(1), node) : unknown();
    case 'clock':
      return clockMethod(call, receiver);
    case 'list':
      return listMethod(call, receiver) ?? unknown(name);
    case 'struct':
      return receiver.isMap ? mapMethod(call, receiver) : undefined;
    case 'constant':
    case 'text':
      return isNullish(receiver) ? UNDEFINED : textMethod(call, receiver);
    case 'unknown':
      // `_.map` and `path.join` are a package's own functions.
      return receiver.from !== undefined && !receiver.path.includes('(') && args[0]?.kind !== 'closure'
        ? undefined
        : listMethod(call, receiver);
    default:
      return undefined;
  }
}

function dispatch(machine: Machine, node: CallNode, environment: Environment, use: Use): Value {
  const target: Node = unwrap(node.type === 'TaggedTemplateExpression' ? node.tag : node.callee);
  const name = nameOf(target);
  const makeCall = (): Call => ({ machine, node, name, args: argumentsOf(machine, node, environment) });
  const { self, base } = environment;
  if (target.type === 'Super') {
    if (self?.kind === 'struct') initialise(machine, base, self, makeCall().args, node);
    return UNDEFINED;
  }
  if (name === 'require' && target.type === 'Identifier')
    return required(machine, stringOf(makeCall().args[0]) ?? '', node);
  if (use !== 'prompt' && isNeedlessImport(machine, target, name, environment, node)) {
    const call = makeCall();
    return configuredSink(call, target) ?? unknownResult({ ...call, callee: unknown() });
  }
  if (target.type !== 'MemberExpression') {
    const callee = evaluate(machine, target, environment);
    const call = makeCall();
    return configuredSink(call, target) ?? mapOptions(callee, (option) => callValue(call, option, use));
  }
  if (target.object.type === 'Super')
    return callValue(makeCall(), (self && method(machine, base, name, self)) ?? unknown(name), use);
  const object = evaluate(machine, target.object, environment);
  const call = makeCall();
  const callOn = (option: Value): Value => {
    const receiver = (option.kind === 'unknown' && option.type && declaredInstance(machine, option)) || option;
    const builtIn = target.computed ? undefined : builtInMethod(call, receiver);
    if (builtIn) return builtIn;
    const callee = memberOf(machine, receiver, target, environment);
    return mapOptions(callee, (each) => callValue(call, each, use));
  };
  // A callback or a request would run once for each alternative.
  const once =
    object.kind === 'either' && likely(object).kind !== 'text' && call.args.some(({ kind }) => kind === 'closure');
  return (
    configuredSink(call, target) ??
    (once ? listMethod(call, machine.list(contentOf(object))) : undefined) ??
    mapOptions(object, callOn)
  );
}

export function evaluateCall(machine: Machine, node: CallNode, environment: Environment, target: string): Value {
  return namedResult(machine, dispatch(machine, node, environment, useOf(machine, node, target)), node);
}
