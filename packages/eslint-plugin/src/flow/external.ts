import { SINKS } from '../sinks/index.js';
import { isRare, noteStored } from '../sources/history.js';
import { SOURCES } from '../sources/index.js';
import { builtIn } from './built-ins.js';
import type { ExternalCall } from './calls.js';
import { mapOptions } from './combine.js';
import { callBack } from './functions.js';
import { children, distinct, has, indirect, likely, only, taintsOf, without } from './inspect.js';
import { interpolate } from './operators.js';
import { noteMemo } from './state.js';
import { fillTemplate, renderedUnseen, replace } from './texts.js';
import { member } from './members.js';
import { unknown, type Taint, type Unknown, type Value } from './values.js';

/** Functions whose result holds their arguments. */
const TRANSFORM =
  /^(String|btoa|encodeURI\w*|escape\w*|saniti[sz]e\w*|dedent|outdent|stripIndents?|oneLine|codeBlock|indent|trim\w*|truncate\w*|join|resolve|format|dump|inspect|stringify)$/;
const RENDER = /prompt|template|render|interpolate/i;
/** Methods that give the receiver's data in another form. */
const SAME_DATA =
  /^(toString|toFixed|toLocaleString|substr(ing)?|slice|split|trim\w*|to\w*Case|pad(Start|End)|normalize|valueOf|digest|update|json|text|formData|get|toArray|lean|exec(ute)?|all|promise|values|keys|match|test|startsWith|endsWith|indexOf|charAt)$/;
const HANDLER =
  /^(on|once|addEventListener|addListener|subscribe|setInterval|schedule|get|post|put|patch|all|use|route|handle|command|event|message|action|serve|createServer|useCallback|process|consume)$/;
const RUNS_CALLBACK = /retry|backoff|^(limit|trace\w*|with[A-Z]\w*|startActiveSpan|run)$/i;
const WRAPS_FUNCTION = /^(traceable|observe|useCallback|cache|asyncHandler|wrap\w*|op)$/;

/** The value that unknown code returns: a link in the chain that sinks are recognised by. */
export function resultOf({ callee, args, name }: ExternalCall, taints: readonly Taint[] = []): Unknown {
  return { kind: 'unknown', name, path: `${callee.path}()`, from: callee.from, parent: callee, args, taints };
}

/** A function that was compiled from a template, or that takes one and its variables. */
function rendered(call: ExternalCall): Value | undefined {
  const { machine, callee, args, node, name } = call;
  const compiled = callee.args && /(compile|template)\(\)$/i.test(callee.path);
  if (!compiled && !RENDER.test(name)) return undefined;
  const [template, variables] = compiled ? [callee.args?.[0], args[0]] : args;
  const seen = template && ['constant', 'text'].includes(likely(template).kind) && likely(variables).kind === 'struct';
  if (seen && variables)
    return fillTemplate(template, (key) =>
      interpolate(machine, member(machine, variables, key.split('.')[0] ?? ''), node),
    );
  const values = args.flatMap((argument) => (argument.kind === 'struct' ? children(argument) : argument));
  const varying = values.filter((value) => has(taintsOf(value), 'clock', 'random', 'turn'));
  return varying.length > 0 ? renderedUnseen(varying) : undefined;
}

export function unknownResult(call: ExternalCall): Value {
  const { machine, callee, args, name, node } = call;
  const callbacks = args
    .flatMap((argument) => (argument.kind === 'struct' ? children(argument) : argument))
    .filter((value) => value.kind === 'closure');
  for (const callback of callbacks) callback.runsInPlace = !HANDLER.test(name) && machine.scope.kind !== 'setup';
  const [callback] = args.filter(({ kind }) => kind === 'closure');
  if (callback && WRAPS_FUNCTION.test(name)) return callback;
  if (callback && RUNS_CALLBACK.test(name) && machine.scope.kind !== 'setup')
    return callBack(machine, callback, undefined, node) ?? unknown();
  if (/^(set|put|setex)$/.test(name) && args.length > 1)
    noteMemo(machine, args.at(name === 'setex' ? 2 : 1) ?? unknown(), '');

  if (/^(set|put|save|store|update|write|persist|replace\w)/.test(name)) args.forEach(noteStored);

  const receiver = callee.parent;
  if (receiver && /^replace(All)?$/.test(name)) return replace(call, receiver);
  const given = args.flatMap((argument) => (argument.kind === 'closure' ? [] : taintsOf(argument)));
  if (
    TRANSFORM.test(name) &&
    args.length > 0 &&
    !args.some(({ kind }) => kind === 'clock' && name === 'format' && callee.from !== 'util')
  ) {
    const [first] = args;
    const text = args.length === 1 && first && likely(first).kind !== 'struct';
    return text ? mapOptions(first, (option) => interpolate(machine, option, node)) : resultOf(call, distinct(given));
  }
  const kept =
    receiver && SAME_DATA.test(name)
      ? without(receiver.taints, ...(name === 'get' ? (['order', 'keys'] as const) : []))
      : [];
  const passed = name === 'update' ? only(given, 'random') : [];
  const influences = [...given, ...(kept.length > 0 ? [] : (receiver?.taints ?? []))];
  // A summary that is made when the history overflows does not follow each turn.
  const computed =
    influences.length === 0 || isRare(machine)
      ? []
      : indirect(only(influences, 'turn', 'input', 'caller', 'step', 'item'), 'call');
  if (/^(convert|filter)|Messages$/.test(call.name)) computed.push(...only(given, 'window').filter(({ via }) => !via));
  return resultOf(call, distinct([...kept, ...passed, ...computed]));
}

/** A call of a function that is out of sight. */
export function callExternal(call: ExternalCall): Value {
  if (call.callee.from === 'global' && call.callee.path.startsWith('console.')) return unknown();
  const { machine, node } = call;
  const { sent } = machine;
  for (const recognise of [builtIn, ...SINKS, ...SOURCES, rendered]) {
    const value = recognise(call);
    if (value?.kind === 'unknown' && machine.sent > sent && machine.scope.kind === 'loop') {
      value.taints = [{ ...machine.taint('step', node, "the model's last reply"), via: 'call' }];
    }
    if (value) return value;
  }
  return unknownResult(call);
}
