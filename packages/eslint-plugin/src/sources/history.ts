import type { Node } from 'oxc-parser';
import type { Call, ExternalCall } from '../flow/calls.js';
import { itemsIn, taintItems } from '../flow/combine.js';
import { resultOf } from '../flow/external.js';
import { field, has, numberOf, only, sketchOf, stringOf, taintsOf } from '../flow/inspect.js';
import type { Guard, Machine } from '../flow/machine.js';
import { contentOf } from '../flow/members.js';
import { isNullish, lineage, unknown, type Taint, type Unknown, type Value } from '../flow/values.js';
import { holdsMarker, isMarkerKey } from '../prompt/markers.js';
import { isHistory, MOVING_CUT } from './names.js';

const WINDOW = 'a sliding window';
const UNSTORED = 'a cut that is not stored';
const SIZE = /token|usage|budget|limit|threshold|chars|bytes|size|total|used|max/i;
const ASKS_FOR_COMPACTION =
  /(should|needs?|must|is)_?(compact|summar|trim|truncat|prun|compress|over)|exceed|overflow|too_?(long|large|big)|% ?(\d\d+|[A-Z_]+) ===? 0/i;
/** A cut that frees no more than one exchange comes again on the next turn. */
const EXCHANGE = 2;

const isCounted = (taints: readonly Taint[]): boolean =>
  only(taints, 'step').some(({ origin, steps = 0 }) => steps < 2 && /counter|number/.test(origin.label));

/** The conditions on the size of the history that the running code stands under. */
function thresholds({ guards }: Machine): Guard[] {
  return guards.filter(({ limit, counts, test, taints }) => {
    if (!limit) return ASKS_FOR_COMPACTION.test(test);
    if ((numberOf(limit) ?? Infinity) <= EXCHANGE || isCounted(taints)) return false;
    return counts
      ? only(taints, 'length').some(({ borderline }) => !borderline) ||
          !/text|message\.|content|input|query|question|prompt/i.test(test)
      : SIZE.test(test);
  });
}

/** Whether keeping `kept` items, under the present conditions, cuts the history again on every turn. */
function cutsEveryTurn(machine: Machine, kept: Value | undefined): boolean {
  return thresholds(machine).every(({ limit, counts }) => {
    const [high, low] = [numberOf(limit), numberOf(kept)];
    if (!counts || !kept) return false;
    return high !== undefined && low !== undefined
      ? high - low <= EXCHANGE
      : limit === kept ||
          (limit?.kind === 'unknown' && kept.kind === 'unknown' && kept.path !== '' && limit.path === kept.path);
  });
}

/** For `-n` and `length - n`: how many items from the end that is. */
function distanceFromEnd(index: Value | undefined): Value | undefined {
  const number = numberOf(index);
  if (number !== undefined) return number < -1 ? { kind: 'constant', value: -number } : undefined;
  if (index?.kind !== 'unknown') return undefined;
  if (index.path === 'negative')
    return index.args?.[0]?.kind === 'unknown' && index.args[0].name === 'rounded' ? undefined : index.args?.[0];
  return has(index.taints, 'boundary') ? (index.args?.[0] ?? unknown()) : undefined;
}

function window(machine: Machine, node: Node, label = WINDOW): Taint[] {
  machine.cutLate = true;
  return [machine.taint('window', node, label)];
}

export function sliceTaints(call: Call): Taint[] {
  const { machine, node, args } = call;
  const kept = distanceFromEnd(args[0]);
  const dropsFirst = args.length === 1 && [1, EXCHANGE].includes(numberOf(args[0]) ?? 0);
  if (dropsFirst)
    return thresholds(machine).every(({ kind, counts }) => kind === 'loop' || (counts && kind === 'branch'))
      ? spliceTaints(call, args[0])
      : [];
  if (!kept) return distanceFromEnd(args[1]) ? [machine.taint('head', node, MOVING_CUT)] : [];
  if (cutsEveryTurn(machine, kept)) return window(machine, node).map((taint) => ({ ...taint, size: numberOf(kept) }));
  return thresholds(machine).every(({ counts }) => counts) ? window(machine, node, UNSTORED) : [];
}

/** `shift` and `splice`, which take `count` items from the start. */
export function spliceTaints({ machine, node }: Call, count: Value | undefined): Taint[] {
  const kept = distanceFromEnd(count);
  if (kept) return cutsEveryTurn(machine, kept) ? window(machine, node) : [];
  return (numberOf(count) ?? Infinity) <= EXCHANGE && evictsJustEnough(thresholds(machine))
    ? window(machine, node)
    : [];
}

/** One limit, and not a high mark that starts the eviction and a low one that ends it. */
function evictsJustEnough(guards: readonly Guard[]): boolean {
  const limits = guards.map(({ limit }) => numberOf(limit) ?? limit);
  return limits.length > 0 && limits.every((limit) => limit !== undefined && limit === limits[0]);
}

/** An item is added by a loop that takes messages from the end until a budget is spent. */
export function budgetTaints({ machine, node, name }: Call): Taint[] {
  if (machine.scope.kind !== 'loop' || !(name === 'unshift' || machine.scope.backward)) return [];
  const limits = thresholds(machine);
  return limits.some(({ counts }) => !counts) && evictsJustEnough(limits) ? window(machine, node) : [];
}

/** Whether the running code is reached only when the history has grown past some limit. */
export const isRare = (machine: Machine): boolean => thresholds(machine).some(({ kind }) => kind !== 'loop');

export const testsSize = (test: string): boolean =>
  ASKS_FOR_COMPACTION.test(test) || (/[<>]/.test(test) && (SIZE.test(test) || test.includes('.length')));

/** A deep cut that is stored is not made again for a long time. */
export function noteStored(value: Value): void {
  if (value.kind === 'constant' || value.kind === 'text') return;
  for (const { origin } of only(taintsOf(value), 'window')) if (origin.label === UNSTORED) origin.memoised = true;
}

/** The item of an unknown list that a value is, or is part of. */
function messageOf(value: Value): Unknown | undefined {
  if (value.kind === 'list') return itemsIn(value.content.value).map(messageOf).find(Boolean);
  if (value.kind !== 'unknown') return undefined;
  return (
    lineage(value).findLast(({ isElement }) => isElement) ??
    (isHistory(value) ? itemsIn(contentOf(value)).find((item) => item.kind === 'unknown') : undefined)
  );
}

function noteMarker(machine: Machine, targets: readonly Value[], node: Node): void {
  // The target may be the program's own copy on some path.
  const certain = targets.every((target) => target.kind === 'unknown' || isNullish(target));
  const place = machine.place(node);
  for (const message of targets.flatMap((target) => (target.kind === 'unknown' ? (messageOf(target) ?? []) : []))) {
    message.marked ??= { place, certain };
    if (certain && message.sharedByCopy && message.parent && isHistory(message.parent))
      machine.strayMarkers.push(place);
  }
}

/** Notes a write to what may be a message of the history. */
export function noteEdit(
  machine: Machine,
  targets: readonly Value[],
  key: string | undefined,
  value: Value,
  node: Node,
): void {
  if (isMarkerKey(key) && isNullish(value)) machine.unmarks = true;
  else if (isMarkerKey(key) || holdsMarker(value)) noteMarker(machine, targets, node);
  else {
    const influences = only([...machine.guards.flatMap(({ taints }) => taints), ...taintsOf(value)], 'window');
    const older = only(machine.scope.over ?? [], 'head').map((taint): Taint => ({ ...taint, kind: 'window' }));
    const counted =
      machine.scope.backward &&
      machine.guards.some(
        ({ limit, kind, taints }) =>
          limit && kind !== 'loop' && taints.some(({ origin }) => origin.label === 'a counter'),
      );
    if (counted) older.push(machine.taint('window', node, MOVING_CUT));
    const positional = machine.unmarks
      ? []
      : [...older, ...influences.filter(({ origin }) => origin.label !== WINDOW && origin.label !== UNSTORED)];
    const limits = thresholds(machine);
    const overBudget =
      limits.some(({ kind }) => kind === 'loop') && evictsJustEnough(limits.filter(({ kind }) => kind !== 'exit'));
    if (!overBudget && (positional.length === 0 || limits.some(({ kind, counts }) => kind !== 'loop' && !counts)))
      return;
    const taints = overBudget ? window(machine, node, 'an edit of just enough old messages') : positional;
    for (const message of targets.map(messageOf))
      if (message && !has(message.taints, 'window')) message.taints = [...message.taints, ...taints];
  }
}

/** Library calls that give the end of a history. */
export function historySource(call: ExternalCall): Value | undefined {
  const { machine, node, name, args, callee } = call;
  const [first, second] = args;
  const cut = (list: Value | undefined, label?: string): Value =>
    machine.list(
      taintItems(
        contentOf(list ?? unknown('messages')),
        thresholds(machine).length > 0 ? [] : window(machine, node, label),
      ),
    );
  if (callee.from === 'ai' && callee.name === 'pruneMessages') {
    const boundaries = [field(first, 'toolCalls'), field(first, 'reasoning')].flatMap((option) =>
      option?.kind === 'list' ? itemsIn(option.content.value).map((rule) => field(rule, 'type')) : option,
    );
    const moves = boundaries.some((boundary) => stringOf(boundary)?.startsWith('before-last'));
    return moves ? cut(field(first, 'messages'), 'pruning of all but the latest messages') : field(first, 'messages');
  }
  if (callee.from?.includes('langchain') && callee.name === 'trimMessages' && second)
    return stringOf(field(second, 'strategy')) === 'first' ? first : cut(first);
  if (callee.from !== undefined && /^(takeRight|takeLast)$/.test(callee.name) && second) return cut(first);
  const newest =
    (/^lrange$/i.test(name) && (numberOf(second) ?? 0) < -1) ||
    (/^(query|execute|all|sql)$/.test(name) && /order by \S+ desc limit/i.test(sketchOf(first).replace(/\s+/g, ' ')));
  const taken =
    name === 'findMany' &&
    field(first, 'take') &&
    ((numberOf(field(first, 'take')) ?? 0) < 0 || /desc/.test(machine.module.source(node)));
  const limited =
    name === 'limit' &&
    /(order(By)?|sort)\(/.test(callee.path) &&
    /desc|: ?-1|ascending: false/i.test(machine.module.source(node));
  return newest || taken || limited ? resultOf(call, window(machine, node)) : undefined;
}
