import type { Node } from 'oxc-parser';
import type { ExternalCall } from '../flow/calls.js';
import { itemsIn } from '../flow/combine.js';
import { resultOf } from '../flow/external.js';
import { anyField, field, likely, stringOf } from '../flow/inspect.js';
import type { Machine } from '../flow/machine.js';
import { contentOf } from '../flow/members.js';
import type { Value } from '../flow/values.js';
import { nameOf } from '../project/syntax.js';
import { isHistory } from '../sources/names.js';
import { send } from './request.js';

const SYSTEM_PROMPT = /system_?(prompt|instruction)/i;
/** Parts that are named for being outside the cached prefix, and things that are only about a prompt. */
const NOT_THE_PREFIX =
  /dynamic|volatile|suffix|tail|uncached|reminder|(path|file|id|key|hash|name|event|log|length|tokens|at|cache|entry|record|state|handler)s?$|^(set|update|save|on|handle|use|log|with)/i;
const SENDS =
  /^(create(Message|Chat\w*|Completion)|(stream|generate)(Text|Object|Chat|Response|Completion)?|chat(Completion|Stream)?|complet(e|ion)|call(LLM|Llm|Model))$/;

/** Takes a value for a system prompt because of the name that it is given, or that of the function that returns it. */
export function assumeSystemPrompt(machine: Machine, name: string, value: Value, node: Node, returned = false): void {
  if (
    name.length < 12 ||
    value.kind === 'constant' ||
    value.kind === 'closure' ||
    !SYSTEM_PROMPT.test(name) ||
    NOT_THE_PREFIX.test(name)
  )
    return;
  // Another file's prompts are judged when that file is linted.
  if (machine.module !== machine.linted) return;
  if (returned || likely(value).kind !== 'struct') send(machine, node, { system: value, assumed: name, returned });
}

function isConversation(value: Value | undefined): boolean {
  const list = likely(value);
  return list.kind === 'unknown' ? isHistory(list) : list.kind === 'list';
}

/** A method of the project's own provider interface, which takes what a model takes. */
export function namedSink(call: ExternalCall): Value | undefined {
  const { machine, node, name, args } = call;
  if (!SENDS.test(name) || node.type !== 'CallExpression') return undefined;
  const [first] = args;
  const positional = args[node.arguments.findIndex((argument) => SYSTEM_PROMPT.test(nameOf(argument)))];
  const system =
    positional ?? anyField(first, 'systemPrompt', 'systemInstruction', ...(field(first, 'model') ? ['system'] : []));
  const input = field(first, 'messages') ?? args.find(isConversation);
  const opensWithSystem = input && stringOf(field(itemsIn(contentOf(input))[0], 'role')) === 'system';
  if (!input || !(system ?? opensWithSystem)) return undefined;
  send(machine, node, { system, input, listed: true, tools: field(first, 'tools'), assumed: name });
  return resultOf(call);
}
