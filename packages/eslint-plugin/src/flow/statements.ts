import type { IfStatement, Node, SwitchStatement, TryStatement, VariableDeclaration } from 'oxc-parser';
import { nameOf } from '../project/syntax.js';
import { isHistory } from '../sources/names.js';
import type { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import { giveResult } from './functions.js';
import { condition } from './guards.js';
import { stringOf } from './inspect.js';
import { executeLoop } from './loops.js';
import type { Guard, Machine } from './machine.js';
import { bind } from './patterns.js';
import { isAfterthought } from './relevance.js';
import { UNDEFINED, unknown } from './values.js';

/** How a statement ends: by going on, by `break` or `continue`, or by leaving the function. */
export type Completion = 'next' | 'jump' | 'leave';

export function declare(machine: Machine, node: VariableDeclaration, environment: Environment): void {
  for (const { id, init } of node.declarations) {
    const value = init ? evaluate(machine, init, environment, nameOf(id)) : UNDEFINED;
    bind(machine, id, value, environment, node.kind === 'var' ? environment.functionLevel : environment);
  }
}

/** Runs both sides of a branch and joins what they wrote. */
function branch(machine: Machine, guard: Guard, first: () => Completion, second: () => Completion): Completion {
  const ends: Completion[] = [];
  const results = machine.frames.at(-1)?.results.length ?? 0;
  const [a, b] = [first, second].map((run) => {
    const writes = machine.under(guard, () => ends.push(run()));
    return ends.at(-1) === 'leave' ? undefined : writes;
  });
  machine.merge(guard, a, b);
  if (!ends.includes('next')) return ends.includes('jump') ? 'jump' : 'leave';
  // What follows runs only if the side that ends was not taken.
  if (ends[0] !== ends[1]) {
    // A limit that refuses the request, as a quota does, is no threshold of the history.
    const result = machine.frames.at(-1)?.results[results]?.value;
    const refuses = ends.includes('leave') && (!result || (result.kind === 'unknown' && !isHistory(result)));
    machine.guards.push({ ...guard, kind: 'exit', limit: refuses ? undefined : guard.limit });
  }
  return 'next';
}

function executeIf(machine: Machine, node: IfStatement, environment: Environment): Completion {
  const { truth, guard } = condition(machine, node.test, environment);
  const yes = (): Completion => execute(machine, node.consequent, environment);
  const no = (): Completion => (node.alternate ? execute(machine, node.alternate, environment) : 'next');
  return truth === undefined ? branch(machine, guard, yes, no) : truth ? yes() : no();
}

function executeSwitch(machine: Machine, node: SwitchStatement, outer: Environment): Completion {
  const environment = outer.child();
  const { value, guard } = condition(machine, node.discriminant, environment);
  const from = (index: number): Completion => {
    const end =
      index < 0
        ? 'next'
        : executeAll(
            machine,
            node.cases.slice(index).flatMap(({ consequent }) => consequent),
            environment,
          );
    return end === 'jump' ? 'next' : end;
  };
  const fallback = node.cases.findIndex(({ test }) => !test);
  const known = stringOf(value);
  if (known !== undefined && node.cases.every(({ test }) => !test || test.type === 'Literal')) {
    const match = node.cases.findIndex(({ test }) => test?.type === 'Literal' && String(test.value) === known);
    return from(match < 0 ? fallback : match);
  }
  const starts = node.cases.flatMap(({ consequent, test }, index) => (test && consequent.length > 0 ? index : []));
  const choose = (at: number): Completion => {
    const start = starts[at];
    return start === undefined
      ? from(fallback)
      : branch(
          machine,
          guard,
          () => from(start),
          () => choose(at + 1),
        );
  };
  return choose(0);
}

function executeTry(
  machine: Machine,
  { block, handler, finalizer }: TryStatement,
  environment: Environment,
): Completion {
  const end = execute(machine, block, environment);
  // A handler runs seldom, so what it builds and sends says nothing about the usual request.
  if (handler && end === 'leave' && machine.frames.at(-1)?.results.length === 0) giveResult(machine, unknown());
  if (finalizer) execute(machine, finalizer, environment);
  return end;
}

export function executeAll(machine: Machine, body: readonly Node[], environment: Environment): Completion {
  for (const node of body) {
    if (node.type === 'FunctionDeclaration' && node.id) {
      environment.variables.set(node.id.name, machine.cell(evaluate(machine, node, environment)));
    }
  }
  for (const node of body) {
    const skipped = node.type === 'ReturnStatement' ? 'leave' : 'next';
    const end = isAfterthought(machine, node) ? skipped : execute(machine, node, environment);
    if (end !== 'next') return end;
  }
  return 'next';
}

export function execute(machine: Machine, node: Node, environment: Environment): Completion {
  switch (node.type) {
    case 'ExpressionStatement':
      machine.discarded = node.expression.type === 'AwaitExpression' ? node.expression.argument : node.expression;
      evaluate(machine, node.expression, environment);
      return 'next';
    case 'VariableDeclaration':
      declare(machine, node, environment);
      return 'next';
    case 'ClassDeclaration':
      if (node.id) bind(machine, node.id, evaluate(machine, node, environment), environment, environment);
      return 'next';
    case 'BlockStatement':
      return executeAll(machine, node.body, environment.child());
    case 'IfStatement':
      return executeIf(machine, node, environment);
    case 'SwitchStatement':
      return executeSwitch(machine, node, environment);
    case 'TryStatement':
      return executeTry(machine, node, environment);
    case 'LabeledStatement':
      return execute(machine, node.body, environment);
    case 'ForStatement':
    case 'ForOfStatement':
    case 'ForInStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      executeLoop(machine, node, environment);
      return 'next';
    case 'ReturnStatement':
      giveResult(machine, node.argument ? evaluate(machine, node.argument, environment) : UNDEFINED);
      return 'leave';
    case 'ThrowStatement':
      return 'leave';
    case 'BreakStatement':
    case 'ContinueStatement':
      return 'jump';
    default:
      return 'next';
  }
}
