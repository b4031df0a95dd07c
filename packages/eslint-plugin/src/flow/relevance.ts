import type { Node } from 'oxc-parser';
import { LIMITS } from '../limits.js';
import { outline } from '../project/outline.js';
import { touches } from '../project/reach.js';
import { unwrap } from '../project/syntax.js';
import { holdsMarker } from '../prompt/markers.js';
import type { Call } from './calls.js';
import type { Environment } from './environment.js';
import { contents, has, ownTaints } from './inspect.js';
import type { Machine } from './machine.js';
import type { Closure, Value } from './values.js';

// Most of a program has no bearing on its prompts. These tests keep the analysis out of it.

/** How the result of a call is used. */
export type Use = 'prompt' | 'value' | 'test' | 'none';

const CHANGES_ARGUMENT =
  /^#?_?(add|append|push|insert|inject|register|apply|mark|set|put|trim|truncate|prune|compact|strip|remove|clear|sort|shuffle|refresh|update|load|init|connect|ensure|collect|remember)/i;
const ABOUT_PROMPTS =
  /prompt|instruction|system|preamble|persona|template|cache(control|point|mark|break)|caching|history|window|trim|prune|truncate|tools$|now$|clock|timestamp|(date|time)(time|string|context|info)?$|uuid|nonce|memor(y|ies)|recall|retriev/i;

const PROMPT_FIELD = /^(content|text|context|sections|parts|lines)$|[mM]essages$/;

/** How the result of a call is used, given the name that it is assigned to. */
export function useOf(machine: Machine, node: Node, target: string): Use {
  if (machine.discarded === node) return 'none';
  if (machine.testing === machine.frames.length) return 'test';
  return target !== '' && (PROMPT_FIELD.test(target) || ABOUT_PROMPTS.test(target)) ? 'prompt' : 'value';
}

/** Early in a file every call is followed. Once it proves large, only those that are likely to matter are. */
const isFrugal = (machine: Machine): boolean =>
  machine.linted.lines > LIMITS.freeLines ||
  machine.steps > LIMITS.freeSteps ||
  machine.environments.size > LIMITS.freeImports;

/** Whether a value could make a finding of the code that passes it on. */
function bringsSomething(value: Value): boolean {
  return [...contents(value, 60)].some((part) => {
    const taints = ownTaints(part).filter(({ borderline, kind, via }) => !via && (!borderline || kind === 'clock'));
    if (has(taints, 'clock', 'random', 'turn', 'order', 'keys', 'json', 'window', 'step')) return true;
    const isLong = (piece: Value): boolean => piece.kind === 'constant' && String(piece.value).length > 300;
    return part.kind === 'text'
      ? part.parts.some(isLong)
      : part.kind === 'struct'
        ? part.fields.size < 5 && holdsMarker(part)
        : isLong(part);
  });
}

function leadsToRequest({ machine }: Call, { environment, node }: Closure): boolean {
  return touches(machine.workspace.reach.hotSpots(environment.module).sends, node);
}

/** Whether a function in sight is worth running, or can be taken for unknown code. */
export function isWorthRunning(call: Call, closure: Closure, use: Use): boolean {
  const { machine, args, name } = call;
  const { module, parent } = closure.environment;
  const frugal = isFrugal(machine);
  // A constructor may start a conversation, whose requests are not its own.
  const starts = use === 'none' && machine.scope.kind === 'setup' && machine.scope !== machine.process;
  if (starts && closure.node.async && leadsToRequest(call, closure)) return false;
  if (module === machine.linted && !frugal) return true;
  if (leadsToRequest(call, closure)) {
    // What goes wrong wholly inside another file is that file's finding, and this file's functions each get a turn.
    const isNested = parent !== undefined && closure.self === undefined;
    if (module === machine.linted && (isNested || machine.scope.kind === 'setup' || !machine.called.has(closure.node)))
      return true;
    return !frugal || module === machine.module || args.some(bringsSomething);
  }
  if (use === 'test') return !frugal;
  const isLikely = use === 'prompt' || ABOUT_PROMPTS.test(name);
  if (use === 'none')
    return !frugal || (CHANGES_ARGUMENT.test(name) && (isLikely || args.some(({ kind }) => kind === 'list')));
  const isSmall = closure.node.end - closure.node.start < LIMITS.smallFunction;
  return (
    !frugal ||
    isLikely ||
    isSmall ||
    args.some(({ kind }) => kind === 'closure') ||
    (module === machine.module && (machine.frames.length < 3 || args.some(bringsSomething)))
  );
}

/** The steps that a call may take. A helper in another file gets few, so that it cannot use up its caller's. */
export function allowance(call: Call, closure: Closure): number {
  if (closure.environment.module === call.machine.module || leadsToRequest(call, closure)) return Infinity;
  return ABOUT_PROMPTS.test(call.name) ? 4 * LIMITS.stepsPerHelper : LIMITS.stepsPerHelper;
}

/** After its last request, a function handles the reply, which is most of its code and none of the prompt. */
export function lastOfInterest(
  machine: Machine,
  { node, name, environment }: Closure,
  isRoot: boolean,
): number | undefined {
  if (node.end - node.start < 3 * LIMITS.smallFunction || ABOUT_PROMPTS.test(name)) return undefined;
  const { offsets, sends } = machine.workspace.reach.hotSpots(environment.module);
  const isEntry = isRoot && machine.frames.length === 0;
  return touches(isEntry ? offsets : sends, node) ? offsets.findLast((offset) => offset < node.end) : undefined;
}

/** Whether a statement comes too late to matter: nothing is sent after it, and it prepares no later request. */
export function isAfterthought(machine: Machine, node: Node): boolean {
  if (node.start <= (machine.frames.at(-1)?.lastOfInterest ?? Infinity) || machine.scope.kind === 'loop') return false;
  return (
    node.end - node.start > 3 * LIMITS.smallFunction ||
    !/slice|shift|splice|trim|cache|\.set\(|save|^(return|throw|break|continue)/i.test(machine.module.source(node))
  );
}

/** Whether a call goes into a file that is not yet parsed, and not worth parsing for it. */
export function isNeedlessImport(
  machine: Machine,
  callee: Node,
  name: string,
  environment: Environment,
  site: Node,
): boolean {
  const root = callee.type === 'MemberExpression' ? unwrap(callee.object) : callee;
  if (root.type !== 'Identifier' || !isFrugal(machine) || ABOUT_PROMPTS.test(name) || environment.holds(root.name))
    return false;
  const { module } = environment;
  const binding = outline(module).bindings.get(root.name);
  const path = binding?.kind === 'import' ? machine.workspace.project.resolve(module.path, binding.from) : undefined;
  if (path === undefined || machine.environments.has(path)) return false;
  return !touches(machine.workspace.reach.hotSpots(module).sends, { ...site, end: callee.end + 1 });
}
