import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { ExternalCall } from '../flow/calls.js';
import { indirect, only, stringOf, taintsOf } from '../flow/inspect.js';
import type { Machine } from '../flow/machine.js';
import { constant, UNDEFINED, unknown, type Value } from '../flow/values.js';
import { LIMITS } from '../limits.js';

const PROMPT_FILE = /\.(md|mdx|txt|prompt|tmpl|tpl|hbs|handlebars|mustache|njk|jinja2?|j2|liquid|ejs|xml)$/;

/** The text of a prompt file. Only its size and its placeholders are ever used. */
export function readPromptFile(machine: Machine, path: string): Value {
  const text = PROMPT_FILE.test(path) ? machine.workspace.project.read(path)?.text : undefined;
  return text !== undefined && text.length <= LIMITS.promptFileLength ? constant(text) : unknown('template');
}

export function globalValue(machine: Machine, name: string): Value {
  if (name === 'undefined') return UNDEFINED;
  if (name === '__dirname') return constant(dirname(machine.module.path));
  return name === '__filename' ? constant(machine.module.path) : { ...unknown(name), from: 'global' };
}

export function importMeta({ module }: Machine, name: string): Value {
  if (name === 'url' || name === 'filename') return constant(module.path);
  return name === 'dirname' || name === 'dir' ? constant(dirname(module.path)) : unknown(name);
}

function read({ machine, args }: ExternalCall): Value {
  const path = stringOf(args[0]);
  if (path === undefined) {
    const chosen = indirect(only(args.flatMap(taintsOf), 'item', 'caller'), 'call');
    return chosen.length > 0 ? unknown('', chosen) : unknown('file');
  }
  if (isAbsolute(path)) return readPromptFile(machine, path);
  // The working directory is most likely one of the folders above the file.
  let folder = dirname(machine.module.path);
  for (let level = 0; level < 4; level++, folder = dirname(folder)) {
    const text = readPromptFile(machine, join(folder, path));
    if (text.kind === 'constant') return text;
  }
  return unknown('template');
}

/** Paths, and the prompt files that they lead to. */
export function fileSource(call: ExternalCall): Value | undefined {
  const { from, path, name } = call.callee;
  if (/^fs(\/promises|-extra)?$/.test(from ?? '') && /^readFile(Sync)?$/.test(name)) return read(call);
  if (from === 'global' && path === 'Deno.readTextFile') return read(call);
  if (from === 'global' && path === 'process.cwd') return constant('.');
  const isUrl = name === 'URL' && call.args.length === 2;
  if (!isUrl && from !== 'path' && name !== 'fileURLToPath') return undefined;
  const strings = call.args.map((argument) => stringOf(argument));
  if (!strings.every((part) => part !== undefined)) return undefined;
  const [first = '', second = ''] = strings;
  if (isUrl) return isAbsolute(second) ? constant(resolve(dirname(second), first)) : undefined;
  if (name === 'join' || name === 'resolve') return constant(join(...strings));
  return name === 'dirname' ? constant(dirname(first)) : name === 'fileURLToPath' ? constant(first) : undefined;
}
