import { LIMITS } from '../limits.js';
import type { Call } from './calls.js';
import { concat, partsOf } from './combine.js';
import { callBack } from './functions.js';
import { distinct, numberOf, stringOf, taintsOf, without } from './inspect.js';
import { interpolate } from './operators.js';
import { constant, items, text, unknown, type Value } from './values.js';

const PLACEHOLDER = /\{\{\{? ?([\w.]{1,60}) ?\}?\}\}|\$?\{(\w{1,60})\}|<%[=-] ?(\w{1,60}) ?%>/g;

/** Rebuilds a text with each of its fixed pieces replaced. */
function mapFixed(value: Value, change: (piece: string) => Value, depth = 6): Value {
  const inner = (part: Value): Value => (depth === 0 ? part : mapFixed(part, change, depth - 1));
  if (value.kind === 'text') return concat(value.parts.map(inner));
  if (value.kind === 'either') return { ...value, options: value.options.map(inner) };
  return value.kind === 'constant' && typeof value.value === 'string' ? change(value.value) : value;
}

/** Fills `{name}`, `{{name}}`, `${name}` and `<%= name %>`. */
export function fillTemplate(template: Value, lookup: (name: string, placeholder: string) => Value): Value {
  return mapFixed(template, (piece) => {
    const parts: Value[] = [];
    let end = 0;
    for (const match of piece.matchAll(PLACEHOLDER)) {
      parts.push(constant(piece.slice(end, match.index)), lookup(match[1] ?? match[2] ?? match[3] ?? '', match[0]));
      end = match.index + match[0].length;
    }
    return end === 0 ? constant(piece) : concat([...parts, constant(piece.slice(end))]);
  });
}

/** A template that is out of sight, with a value somewhere in it. */
export const renderedUnseen = (values: readonly Value[]): Value => text([...values, unknown('template')]);

/** The text that a pattern matches, if it is no more than an escaped literal. The pattern is never run. */
function needleOf(pattern: Value | undefined): string | undefined {
  const isRegExp = pattern?.kind === 'unknown' && pattern.path.startsWith('RegExp');
  const source =
    pattern?.kind === 'constant' && pattern.value instanceof RegExp
      ? pattern.value.source
      : isRegExp
        ? stringOf(pattern.args?.[0])
        : undefined;
  if (source === undefined) return stringOf(pattern);
  const bare = source.replaceAll('\\s*', '');
  return /^(?:[^\\.*+?()[\]|^$]|\\\W)+$/.test(bare.slice(0, 100)) ? bare.replace(/\\(\W)/g, '$1') : undefined;
}

export function replace(call: Call, receiver: Value): Value {
  const { machine, node, args } = call;
  const [pattern, given = unknown()] = args;
  const needle = needleOf(pattern);
  const site = node.type === 'CallExpression' ? (node.arguments[1] ?? node) : node;
  const replacement = (...found: string[]): Value =>
    interpolate(machine, callBack(machine, given, found.map(constant), node) ?? given, site);
  if (receiver.kind === 'unknown') {
    // Code that names a placeholder expects it. A template engine only offers its variables.
    const value = given.kind === 'closure' || !needle ? unknown() : replacement();
    return taintsOf(value).length > 0 ? renderedUnseen([value, receiver]) : receiver;
  }
  if (!needle)
    return given.kind === 'closure'
      ? fillTemplate(receiver, (name, placeholder) => replacement(placeholder, name))
      : receiver;
  const value = replacement(needle);
  let found = false as boolean;
  const result = mapFixed(receiver, (piece) => {
    const pieces = piece.split(needle, 50);
    found ||= pieces.length > 1;
    return pieces.length === 1
      ? constant(piece)
      : concat(pieces.flatMap((part, index) => (index > 0 ? [value, constant(part)] : constant(part))));
  });
  const unseen =
    receiver.kind === 'text' && receiver.parts.some((part) => part.kind === 'unknown' && part.name === 'template');
  return !found && unseen ? concat([value, receiver]) : result;
}

/** A text of many pieces is left whole, which keeps its values and their order. */
function split(value: Value, separator: string): Value[] {
  const pieces: Value[][] = [[]];
  for (const part of partsOf(value, 'text')) {
    const [first, ...others] = stringOf(part)
      ?.split(separator, LIMITS.unrolled + 1)
      .map(constant) ?? [part];
    pieces.at(-1)?.push(first ?? part);
    pieces.push(...others.map((piece) => [piece]));
    if (pieces.length > LIMITS.unrolled) return [value];
  }
  return pieces.map(concat);
}

const KEEPS_TEXT = /^(trim(Start|End)?|to(Locale)?(Lower|Upper)Case|toString|normalize|pad(Start|End)|valueOf|repeat)$/;

export function textMethod(call: Call, receiver: Value): Value {
  const { name, args } = call;
  if (name === 'replace' || name === 'replaceAll') return replace(call, receiver);
  if (name === 'concat') return concat([receiver, ...args]);
  const [fixed, times] = [stringOf(receiver), numberOf(args[0])];
  if (name === 'repeat')
    return fixed !== undefined && times !== undefined && times >= 0 && fixed.length * times < 1e5
      ? constant(fixed.repeat(times))
      : unknown();
  if (KEEPS_TEXT.test(name) || (/^(slice|substr(ing)?)$/.test(name) && times === 0 && (numberOf(args[1]) ?? 0) >= 1000))
    return receiver;
  const separator = name === 'split' ? stringOf(args[0]) : undefined;
  if (separator) return call.machine.list(items(split(receiver, separator)));
  const taints = distinct([...taintsOf(receiver), ...args.flatMap(taintsOf)]);
  // A piece of a text that holds the time may or may not hold it.
  return { ...unknown(name, without(taints, 'clock')), args };
}
