import type { DoWhileStatement, ForInStatement, ForOfStatement, ForStatement, Node, WhileStatement } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { boundNames } from '../project/syntax.js';
import { backwardWindow } from '../sources/history.js';
import { anyOf, exactItems, itemsIn, listTaints, mapItems, mapListTaints, partsOf, sharedEnds } from './combine.js';
import type { Environment } from './environment.js';
import { evaluate } from './expressions.js';
import { condition } from './guards.js';
import { contents, has, only, taintsOf } from './inspect.js';
import type { Journal, Machine } from './machine.js';
import { contentOf } from './members.js';
import { entriesOf } from './objects.js';
import { bind } from './patterns.js';
import { declare, execute } from './statements.js';
import { constant, items, unknown, type Cell, type Many, type Scope, type Taint, type Value } from './values.js';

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
function repeated(before: Value, after: Value, repetition: Repetition): Value {
  if (after.kind !== 'items' && after.kind !== 'text') return anyOf([after, before]);
  const { kind, parts } = after;
  const [head, tail] = sharedEnds(partsOf(before, kind), parts);
  if (head + tail < partsOf(before, kind).length) return after;
  const added = parts.slice(head, parts.length - tail);
  if (added.length === 0 && repetition.taints.length === 0) return after;
  const many: Many = { kind: 'many', item: { kind, parts: added }, ...repetition };
  return { kind, parts: [...parts.slice(0, head), many, ...parts.slice(parts.length - tail)] };
}

/** Runs a loop's body once for all of its rounds. A body that sends a request runs again, to see what it appended. */
function repeat(machine: Machine, round: () => void, repetition: Repetition | undefined, concurrent = false): void {
  const { sent } = machine;
  const race: Journal['race'] = concurrent ? { waited: false, late: new Map() } : undefined;
  const guarded = (): void => {
    const depth = machine.guards.length;
    round();
    machine.guards.length = depth;
  };
  const writes = machine.attempt(guarded, race);
  const stored = machine.sent > sent;
  const raced = (cell: Cell): Taint[] => {
    const place = race?.late.get(cell);
    return place
      ? [
          {
            kind: 'order',
            origin: {
              place,
              scope: machine.scope,
              tick: machine.tick,
              label: 'the order in which concurrent calls finish',
            },
          },
        ]
      : [];
  };
  for (const [cell, after] of writes) {
    const taints = [...(repetition?.taints ?? []), ...raced(cell)];
    const exact = !repetition && !stored && taints.length === 0;
    machine.write(
      cell,
      exact
        ? after
        : repeated(cell.value, after, { over: '', ...repetition, taints, stored: stored ? ++machine.tick : undefined }),
    );
  }
  const grew = [...writes.values()].some(
    ({ kind }) => kind === 'items' || kind === 'text' || kind === 'list' || kind === 'struct' || kind === 'either',
  );
  if (stored && grew && !concurrent && !machine.repeating) {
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
  machine.within({ kind: 'loop', parent: machine.scope }, () => {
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
        const value = visit(marked, unrolled ? constant(position++) : unknown('index', [step]));
        machine.guards.length = depth;
        return value;
      });
      result ??= mapped;
    };
    repeat(machine, round, repetition, concurrent && !(unrolled && exact.length < 2));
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
  const retries = RETRY.test(machine.module.source(header));
  const scope: Scope = retries ? machine.scope : scopeFor(machine, node);
  machine.within(scope, () => {
    const counters = init?.type === 'VariableDeclaration' ? init.declarations.slice(0, 1) : [];
    let start: readonly Taint[] = [];
    for (const { id } of counters) {
      for (const name of boundNames(id)) {
        start = taintsOf(environment.lookup(name)?.value ?? unknown());
        const step = retries ? [] : [machine.taint('step', id, 'the counter of a loop')];
        environment.variables.set(name, machine.cell(unknown(name, step)));
      }
    }
    const repetition: Repetition = { taints: [], over: '' };
    const round = (): void => {
      const guard = node.test ? condition(machine, node.test, environment, 'loop').guard : undefined;
      const depth = machine.guards.length;
      if (guard) machine.guards.push(guard);
      execute(machine, node.body, environment);
      repetition.taints = backwardWindow(machine, node, start, machine.guards.slice(depth));
      repetition.over = /([\w$]+)\.length/.exec(machine.module.source(header).slice(0, 200))?.[1] ?? '';
    };
    repeat(machine, round, repetition);
  });
}
