import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { assumeSystemPrompt } from '../sinks/by-name.js';
import { either } from './combine.js';
import { evaluate } from './expressions.js';
import { distinct } from './inspect.js';
import type { Frame, Machine } from './machine.js';
import { bindParameters } from './patterns.js';
import { lastOfInterest } from './relevance.js';
import { executeAll } from './statements.js';
import { UNDEFINED, unknown, type Closure, type Value } from './values.js';

const OPENS_CONVERSATION = /^(open|create|start|new|init|begin)(New)?(Session|Chat|Conversation|Thread)$/;

/** A returned list or object as it is now, since the branch that filled it is about to be undone. */
function snapshot(machine: Machine, value: Value): Value {
  const written = (cell: unknown): boolean => machine.journals.some(({ before }) => before.has(cell as never));
  if (value.kind === 'list' && written(value.content)) return machine.list(value.content.value);
  if (value.kind !== 'struct' || value.inherit || ![...value.fields.values()].some(written)) return value;
  return { ...value, fields: new Map(Array.from(value.fields, ([key, cell]) => [key, { ...cell }])) };
}

export function giveResult(machine: Machine, value: Value): void {
  const frame = machine.frames.at(-1);
  if (!frame || frame.results.length >= LIMITS.alternatives) return;
  const guards = machine.guards.slice(frame.guardsBefore).filter(({ kind }) => kind !== 'exit');
  const taints = distinct(guards.flatMap((guard) => guard.taints));
  frame.results.push({
    value: guards.length > 0 ? snapshot(machine, value) : value,
    taints,
    test: guards.at(-1)?.test,
  });
}

/** Calls a function. Without `args`, its caller is out of sight. `prepare` runs once the parameters are bound. */
export function invoke(
  machine: Machine,
  closure: Closure,
  args: readonly Value[] | undefined,
  site?: Node,
  prepare?: (environment: Closure['environment']) => void,
): Value {
  const { node } = closure;
  const { body } = node;
  if (!body || machine.frames.length >= LIMITS.callDepth || machine.frames.some((frame) => frame.node === node))
    return unknown(closure.name);
  machine.called.add(node);
  const environment = closure.environment.child();
  environment.functionLevel = environment;
  if (node.type !== 'ArrowFunctionExpression') environment.self = closure.self;
  const opening = machine.frames.at(-1)?.opening === true || OPENS_CONVERSATION.test(closure.name);
  const frame: Frame = {
    node,
    opening,
    lastOfInterest: lastOfInterest(machine, closure, !args),
    results: [],
    guardsBefore: machine.guards.length,
  };
  return machine.visit(environment.module, site, () => {
    machine.frames.push(frame);
    bindParameters(machine, node.params, args, environment);
    prepare?.(environment);
    if (body.type !== 'BlockStatement') giveResult(machine, evaluate(machine, body, environment));
    else if (executeAll(machine, body.body, environment) !== 'leave') giveResult(machine, UNDEFINED);
    machine.frames.pop();
    machine.guards.length = frame.guardsBefore;
    const last = frame.results.pop()?.value ?? unknown();
    const result = frame.results.reduceRight(
      (rest, { value, taints, test }) => either(value, rest, taints, test),
      last,
    );
    assumeSystemPrompt(machine, closure.name, result, node.id ?? node, true);
    return node.generator ? unknown() : result;
  });
}

/** Calls a value if it is a function in sight. */
export function callBack(
  machine: Machine,
  callback: Value | undefined,
  args: readonly Value[] | undefined,
  site: Node,
): Value | undefined {
  return callback?.kind === 'closure' ? invoke(machine, callback, args, site) : undefined;
}
