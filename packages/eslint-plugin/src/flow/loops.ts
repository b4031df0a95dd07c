import type { DoWhileStatement, ForInStatement, ForOfStatement, ForStatement, Node, WhileStatement } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { boundNames } from '../project/syntax.js';
import { testsSize } from '../sources/history.js';
import { anyOf, exactItems, itemsIn, listTaints, mapItems, mapListTaints, partsOf, sharedEnds } from './combine.js';
import type { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import { condition } from './guards.js';
import { alternatives, contents, has, only } from './inspect.js';
import type { Journal, Machine } from './machine.js';
import { contentOf } from './members.js';
import { entriesOf } from './objects.js';
import { bind } from './patterns.js';
import { declare, execute } from './statements.js';
import { constant, isNullish, items, unknown, type Many, type Scope, type Value } from './values.js';

type Loop = ForStatement | ForOfStatement | ForInStatement | WhileStatement | DoWhileStatement;
type Repetition = Pick<Many, 'taints' | 'over' | 'stored' | 'bounded'>;

/** Each attempt of such a loop sends the same request. */
const RETRY = /attempt|retr(y|ies)|\btries/i;

/** Each round of such a loop is a turn of its own, with what stands before it done once. */
const READS_INPUT = /\.question\(|\bof (rl|readline|lines|console)\b|\bstdin\b|await (ask|input|prompt|readLine)\(/;

const scopeFor = (machine: Machine, node: Node): Scope => ({
  kind: READS_INPUT.test(machine.module.source(node)) ? 'call' : 'loop',
  parent: machine.scope,
});

/** A cell's value after any number of rounds, given its value before and after one. */
function repeated(machine: Machine, before: Value, after: Value, repetition: Repetition): Value {
  if (after.kind === 'list' && before.kind !== 'constant')
    return machine.list(repeated(machine, contentOf(before), after.content.value, repetition));
  if (after.kind !== 'items' && after.kind !== 'text') return anyOf([after, before], only(repetition.taints, 'step'));
  const { kind, parts } = after;
  const [head, tail] = sharedEnds(partsOf(before, kind), parts);
  if (head + tail < partsOf(before, kind).length) return after;
  const added = parts.slice(head, parts.length - tail);
  if (added.length === 0 && !has(repetition.taints, 'order')) return after;
  const many: Many = { kind: 'many', item: { kind, parts: added }, ...repetition };
  return { kind, parts: [...parts.slice(0, head), many, ...parts.slice(parts.length - tail)] };
}

/** Whether a round changes a value for the next one as a matter of course, and not once or at a threshold. */
function changesOften(before: Value, after: Value): boolean {
  // A value that is computed again may well be the same. A flag or a phase that is set is not.
  const differs =
    after.kind === 'items' || after.kind === 'text' || alternatives(after).every(({ kind }) => kind === 'constant');
  return (
    differs &&
    !isNullish(before) &&
    ![...contents(after, 12)].some((part) => part.kind === 'either' && testsSize(part.test ?? ''))
  );
}

interface Rounds {
  node: Node;
  /** Undefined when every round is run, and not one for all. */
  repetition?: Repetition;
  concurrent?: boolean;
}

/** Runs a loop's body once for all of its rounds. A body that sends a request runs again, to see what it changed. */
export function repeat(machine: Machine, { node, repetition, concurrent = false }: Rounds, round: () => void): void {
  const { sent, scope } = machine;
  const race: Journal['race'] = concurrent ? { waited: false, late: new Map() } : undefined;
  const guarded = (): void => {
    const depth = machine.guards.length;
    round();
    machine.guards.length = depth;
  };
  const writes = machine.attempt(guarded, race);
  const sends = machine.sent > sent;
  for (const [cell, after] of writes) {
    const taints = [...(repetition?.taints ?? [])];
    const place = race?.late.get(cell);
    if (place)
      taints.push({
        kind: 'order',
        origin: { ...machine.origin(node, 'the finishing times of concurrent calls'), place },
      });
    if (sends && !concurrent && scope.kind === 'loop' && changesOften(cell.value, after)) {
      taints.push({ ...machine.taint('step', node, 'a value that the loop changes between requests'), via: 'choice' });
    }
    const exact = !repetition && !sends && taints.length === 0;
    const stored = sends ? ++machine.tick : undefined;
    machine.write(
      cell,
      exact
        ? after
        : repeated(machine, cell.value, after, {
            ...repetition,
            over: sends ? '' : (repetition?.over ?? ''),
            taints,
            stored,
          }),
    );
  }
  if (sends && writes.size > 0 && !concurrent && !machine.repeating) {
    machine.repeating = true;
    machine.attempt(guarded);
    machine.repeating = false;
  }
}

/** Visits the items of a list, and gives the content of the list of what `visit` returns. */
export function iterate(
  machine: Machine,
  content: Value,
  node: Node,
  visit: (item: Value, index: Value) => Value,
  concurrent = false,
): Value {
  const parts = partsOf(content, 'items');
  if (concurrent || parts.length < 2 || parts.length > LIMITS.variants || exactItems(content))
    return iterateRun(machine, content, node, visit, concurrent, true);
  // A history and the turn behind it are visited apart, so that what is made of each stays apart.
  const { sent } = machine;
  return items(
    parts.flatMap((part) =>
      machine.sent > sent ? [] : partsOf(iterateRun(machine, items([part]), node, visit, false, false), 'items'),
    ),
  );
}

function iterateRun(
  machine: Machine,
  content: Value,
  node: Node,
  visit: (item: Value, index: Value) => Value,
  concurrent: boolean,
  fromStart: boolean,
): Value {
  const exact = exactItems(content);
  const short = itemsIn(content).length <= LIMITS.unrolled;
  const whole = short
    ? content
    : items([
        {
          kind: 'many',
          item: anyOf(itemsIn(content).slice(0, 3)),
          taints: listTaints(content),
          over: '',
          bounded: true,
        },
      ]);
  const source = [...contents(whole, 20)].find((part) => part.kind === 'many');
  const taints = only(listTaints(content), 'order', 'window', 'head');
  const unrolled = exact !== undefined && short;
  const repetition = unrolled ? undefined : { taints, over: source?.over ?? '', bounded: source?.bounded ?? !source };
  let result: Value | undefined;
  const backward = /reverse/i.test(machine.module.text.slice(node.start, node.start + 80));
  machine.within({ kind: 'loop', parent: machine.scope, over: taints, backward }, () => {
    const step = machine.taint('step', node, 'the counter of a loop');
    const each = machine.taint('item', node, 'the item of a loop');
    const round = (): void => {
      let [position, variants] = [0, 0];
      const { sent } = machine;
      const mapped = mapItems(whole, (item, repeats) => {
        // One request shows what all the others would.
        if (machine.sent > sent || (!unrolled && repeats && ++variants > LIMITS.variants)) return unknown();
        const depth = machine.guards.length;
        const marked =
          item.kind === 'unknown'
            ? Object.assign(item, { taints: [each, ...item.taints.filter(({ kind }) => kind !== 'item')] })
            : item;
        const value = visit(marked, unrolled && fromStart ? constant(position++) : unknown('index', [step]));
        machine.guards.length = depth;
        return value;
      });
      result ??= mapped;
    };
    repeat(machine, { node, repetition, concurrent: concurrent && !(unrolled && exact.length < 2) }, round);
  });
  if (!has(taints, 'head')) return result ?? items([]);
  return mapListTaints(result ?? items([]), (all) =>
    all.map((taint) => (taint.kind === 'head' ? { ...taint, edited: true } : taint)),
  );
}

function executeForEach(machine: Machine, node: ForOfStatement | ForInStatement, outer: Environment): void {
  const collection = evaluate(machine, node.right, outer);
  const isMap = collection.kind === 'struct' && collection.isMap;
  const listed = node.type === 'ForInStatement' || isMap;
  const content = listed ? entriesOf(machine, collection, isMap ? 'entries' : 'keys') : contentOf(collection);
  const declared = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : undefined;
  const round = (item: Value): Value => {
    const environment = outer.child();
    bind(machine, declared ?? node.left, item, environment, declared && environment);
    execute(machine, node.body, environment);
    return item;
  };
  const scope = scopeFor(machine, node);
  machine.within(scope.kind === 'call' ? scope : machine.scope, () =>
    iterate(machine, content, declared ?? node.left, round),
  );
}

export function executeLoop(machine: Machine, node: Loop, outer: Environment): void {
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
    executeForEach(machine, node, outer);
    return;
  }
  const environment = outer.child();
  const init = node.type === 'ForStatement' ? node.init : null;
  if (init?.type === 'VariableDeclaration') declare(machine, init, environment);
  else if (init) evaluate(machine, init, environment);
  const header = node.type === 'DoWhileStatement' ? node.test : { start: node.start, end: node.body.start };
  const heading = machine.module.source(header).slice(0, 200);
  const retries = RETRY.test(heading);
  const scope: Scope = retries ? machine.scope : { ...scopeFor(machine, node), backward: heading.includes('--') };
  machine.within(scope, () => {
    const counters = init?.type === 'VariableDeclaration' ? init.declarations.slice(0, 1) : [];
    for (const { id } of counters) {
      for (const name of boundNames(id)) {
        const step = retries ? [] : [machine.taint('step', id, 'the counter of a loop')];
        environment.variables.set(name, machine.cell(unknown(name, step)));
      }
    }
    const over = /([\w$]{1,60})\.length/.exec(heading)?.[1] ?? '';
    const round = (): void => {
      const guard = node.test ? condition(machine, node.test, environment, 'loop').guard : undefined;
      if (guard) machine.guards.push(guard);
      execute(machine, node.body, environment);
    };
    repeat(machine, { node, repetition: { taints: [], over } }, round);
  });
}
