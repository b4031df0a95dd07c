import type { ExternalCall } from '../flow/calls.js';
import { itemsIn, mapItems } from '../flow/combine.js';
import { resultOf } from '../flow/external.js';
import { callBack } from '../flow/functions.js';
import { anyField, contents, field, likely, stringOf } from '../flow/inspect.js';
import type { Machine } from '../flow/machine.js';
import { contentOf, member } from '../flow/members.js';
import { spreadInto } from '../flow/writes.js';
import { interpolate } from '../flow/operators.js';
import { fillTemplate } from '../flow/texts.js';
import { constant, items, lineage, unknown, type Unknown, type Value } from '../flow/values.js';
import { send, type Draft } from './request.js';

const LANGCHAIN = /^(@langchain\/|langchain($|\/)|deepagents$)/;
const ROLES: Record<string, string> = { System: 'system', Human: 'user', AI: 'assistant', Tool: 'tool' };
const MODEL = /(Chat(?!Prompt|Message)\w+|initChatModel)\(\)$/;
const AGENT = /^create(React|Deep)?Agent$/;

/** Every call that made a runnable, with those of the runnables that were piped into it. */
function steps(runnable: Value | undefined, depth = 4): Unknown[] {
  const value = likely(runnable);
  if (value.kind !== 'unknown' || depth === 0) return [];
  const calls = lineage(value).filter(({ args }) => args);
  const inner = (link: Unknown): readonly Value[] => {
    const [first = unknown()] = link.args ?? [];
    if (link.path.endsWith('RunnableSequence.from()')) return itemsIn(contentOf(first));
    return link.path.endsWith('.pipe()')
      ? [first]
      : link.path.endsWith('RunnableWithMessageHistory()')
        ? [field(first, 'runnable') ?? first]
        : [];
  };
  return [...calls, ...calls.flatMap(inner).flatMap((next) => steps(next, depth - 1))];
}

function roleOf(path: string): string | undefined {
  return ROLES[/(System|Human|AI|Tool)Message/.exec(path)?.[1] ?? ''];
}

/** The messages of a prompt template, with its variables filled. */
function filled(call: ExternalCall, chain: Unknown[]): Value | undefined {
  const { machine, node, args } = call;
  const template = chain.find(({ path }) => /PromptTemplate(\.from(Messages|Template))?\(\)$/.test(path));
  const [source] = template?.args ?? [];
  if (!template || !source) return undefined;
  const variables = machine.struct();
  const partials = chain.filter(({ path }) => path.endsWith('.partial()')).map((link) => link.args?.[0]);
  const sequence = chain.find(({ path }) => path.endsWith('RunnableSequence.from()'))?.args?.[0];
  const mapped = sequence ? itemsIn(contentOf(sequence)).filter(({ kind }) => kind === 'struct') : [];
  for (const given of [field(source, 'partialVariables'), ...partials, args[0], ...mapped])
    if (given) spreadInto(machine, variables, given);
  const variable = (name: string): Value => {
    const value = member(machine, variables, name);
    const place = variables.fields.get(name)?.place;
    const given =
      callBack(machine, value, args, node) ??
      (value.kind === 'constant' && value.value === undefined ? unknown(name) : value);
    return machine.visit(place?.module ?? machine.module, node, () => interpolate(machine, given, place?.node ?? node));
  };
  const message = (role: string | undefined, text: Value | undefined): Value =>
    machine.struct({ role: constant(role), content: fillTemplate(text ?? unknown(), variable) });
  if (!template.path.endsWith('fromMessages()'))
    return machine.list(message('user', field(source, 'template') ?? source));
  const placeholder = (name: string | undefined): Value => contentOf(variable(name ?? 'history'));
  const convert = (entry: Value): Value => {
    if (entry.kind === 'list') {
      const [role, text] = itemsIn(entry.content.value);
      return stringOf(role) === 'placeholder'
        ? placeholder(stringOf(text)?.slice(1, -1))
        : message(stringOf(role), text);
    }
    if (entry.kind !== 'unknown' || !entry.args) return entry;
    const [first] = entry.args;
    return entry.path.includes('MessagesPlaceholder')
      ? placeholder(stringOf(field(first, 'variableName') ?? first))
      : message(roleOf(entry.path), first);
  };
  return machine.list(mapItems(contentOf(source), convert));
}

function agentDraft(options: Value | undefined): Draft {
  const middleware = [...contents(field(options, 'middleware') ?? items([]))];
  return {
    model: anyField(options, 'model', 'llm'),
    tools: field(options, 'tools'),
    system: anyField(options, 'systemPrompt', 'prompt', 'stateModifier', 'messageModifier'),
    marksItself: middleware.some((each) => each.kind === 'unknown' && each.path.includes('PromptCaching')),
  };
}

const madeHere = new WeakSet<Value>();

function makeMessage(machine: Machine, role: string, given: Value = unknown()): Value {
  const message = machine.struct({ role: constant(role), content: given });
  if (field(given, 'content')) spreadInto(machine, message, given);
  madeHere.add(message);
  return message;
}

export function langChainSink(call: ExternalCall): Value | undefined {
  const { machine, node, callee, args, name } = call;
  const [first, second] = args;
  const known = LANGCHAIN.test(callee.from ?? '');
  const role = known && callee.path.endsWith('Message') && !callee.path.includes('(') ? roleOf(callee.path) : undefined;
  if (role) return makeMessage(machine, role, first);
  if (known && name === 'dynamicSystemPromptMiddleware') {
    send(machine, node, { system: first, reused: true, continues: 'conversation' });
    return resultOf(call);
  }
  if (known && AGENT.test(callee.path)) {
    send(machine, node, { ...agentDraft(first), reused: true, continues: 'conversation' });
    return resultOf(call);
  }
  if (!/^(invoke|stream(Events)?|format(Messages|PromptValue)?)$/.test(name) || !first) return undefined;
  const chain = steps(callee);
  const prompt = filled(call, chain);
  if (prompt && (name.startsWith('format') || !/pipe\(|Runnable/.test(callee.path))) return prompt;
  const agent = chain.find(({ parent }) => AGENT.test(parent?.path ?? ''));
  const model = chain.find(({ path }) => MODEL.test(path));
  const typed = lineage(callee).some(({ type }) => /Chat(?!Prompt)/.test(type?.text ?? ''));
  if (agent) send(machine, node, { ...agentDraft(agent.args?.[0]), input: field(first, 'messages'), listed: true });
  else if (
    prompt ??
    model ??
    (typed || (first.kind === 'list' && [...contents(first, 30)].some((part) => madeHere.has(part))))
  ) {
    const tools = chain.find(({ path }) => path.endsWith('bindTools()'))?.args?.[0] ?? field(second, 'tools');
    send(machine, node, { options: [second, model?.args?.[0]], model, tools, input: prompt ?? first });
  } else return undefined;
  return resultOf(call);
}
