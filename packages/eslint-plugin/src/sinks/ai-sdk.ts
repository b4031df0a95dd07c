import type { ExternalCall } from '../flow/calls.js';
import { exactItems } from '../flow/combine.js';
import { resultOf } from '../flow/external.js';
import { callBack } from '../flow/functions.js';
import { alternatives, anyField, field, likely } from '../flow/inspect.js';
import { isNullish, lineage, unknown, type Value } from '../flow/values.js';
import { send, type Draft } from './request.js';

const FUNCTIONS = /^(generate|stream)(Text|Object|UI)$/;
const AGENT = /^(ToolLoopAgent|Experimental_Agent)$/;

/** The choice of active tools, unless every side of it names all the tools. */
function narrowing(active: Value | undefined, tools: Value | undefined): Value | undefined {
  const count = tools?.kind === 'struct' && exactItems(tools.rest.value)?.length === 0 ? tools.fields.size : NaN;
  const isAll = (option: Value): boolean =>
    isNullish(option) || (option.kind === 'list' && exactItems(option.content.value)?.length === count);
  return active && alternatives(active).every(isAll) ? undefined : active;
}

function draftOf(...options: (Value | undefined)[]): Draft {
  const first = (...keys: string[]): Value | undefined => options.map((each) => anyField(each, ...keys)).find(Boolean);
  const messages = first('messages', 'uiMessages');
  return {
    options,
    model: first('model'),
    tools: first('tools'),
    activeTools: narrowing(first('activeTools', 'experimental_activeTools'), first('tools')),
    ordersTools: !!first('toolOrder'),
    system: first('system', 'instructions'),
    input: messages ?? first('prompt'),
    listed: !!messages,
  };
}

/** `prepareStep` runs before each request of a call, and what it returns replaces the call's own options. */
function sendSteps({ machine, node }: ExternalCall, options: (Value | undefined)[]): void {
  const prepare = options.map((each) => anyField(each, 'prepareStep', 'experimental_prepareStep')).find(Boolean);
  if (!prepare) return;
  machine.within({ kind: 'loop', parent: machine.scope }, () => {
    const step = [machine.taint('step', node, 'the step number')];
    const context = machine.struct({
      stepNumber: unknown('stepNumber', step),
      steps: unknown('steps', step),
      messages: unknown('messages'),
    });
    const changes = callBack(machine, likely(prepare), [context], node);
    const draft = draftOf(changes, ...options);
    // The messages that it is given may have begun in this very call.
    const onlyOwn = { ...draft, system: anyField(changes, 'system', 'instructions'), tools: undefined };
    send(machine, node, {
      ...(field(changes, 'messages') && !draftOf(...options).listed ? onlyOwn : draft),
      continues: 'steps',
    });
  });
}

/** The Vercel AI SDK. */
export function aiSdkSink(call: ExternalCall): Value | undefined {
  const { machine, node, callee, args } = call;
  if (callee.from !== 'ai' && callee.from !== 'ai/rsc') return undefined;
  const [given] = args;
  const agent = lineage(callee).find(({ parent, args: made }) => made && AGENT.test(parent?.name ?? ''))?.args?.[0];
  if (AGENT.test(callee.name)) {
    const continues = field(given, 'tools') ? 'conversation' : 'unless-tiny';
    send(machine, node, { ...draftOf(given), reused: true, continues });
    const prepareCall = field(given, 'prepareCall');
    machine.within({ kind: 'call', parent: machine.scope }, () => {
      if (prepareCall)
        send(machine, node, { ...draftOf(callBack(machine, prepareCall, undefined, node), given), continues });
    });
    sendSteps(call, [given]);
  } else if (FUNCTIONS.test(callee.name)) {
    send(machine, node, draftOf(given));
    sendSteps(call, [given]);
  } else if (agent && /^(generate|stream|respond)$/.test(callee.name)) send(machine, node, draftOf(given, agent));
  else if (/^(create|pipe)AgentUIStream/.test(callee.name)) {
    const made = likely(field(given, 'agent'));
    send(machine, node, draftOf(given, made.kind === 'unknown' ? made.args?.[0] : undefined));
  } else return undefined;
  return resultOf(call);
}
