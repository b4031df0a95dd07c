import { resolveTarget, type ApiId, type CachePolicy, type Provider, type Target } from '@prefixlint/core';
import type { Node } from 'oxc-parser';
import { callBack } from '../flow/functions.js';
import { alternatives, anyField, field, likely, stringOf, taintsOf } from '../flow/inspect.js';
import type { Machine } from '../flow/machine.js';
import { lineage, unknown, type Place, type Scope, type Taint, type Value } from '../flow/values.js';
import { LIMITS } from '../limits.js';
import { markerCell, lifetimeOf, type Marker } from '../prompt/markers.js';
import { layContent, layData } from '../prompt/lay-content.js';
import { layMessage, layMessages } from '../prompt/lay-messages.js';
import { Layout } from '../prompt/layout.js';
import type { Segment } from '../prompt/segments.js';
import { isHistory } from '../sources/names.js';

type SettingName = keyof CachePolicy['settings'];

/** A request as a sink reads it from a call. */
export interface Draft {
  api?: ApiId;
  provider?: Provider;
  /** The objects that hold the settings and a top-level marker, the most specific first. */
  options?: (Value | undefined)[];
  model?: Value;
  tools?: Value;
  /** What chooses among the tools. */
  activeTools?: Value;
  /** The framework puts the tools in a fixed order. */
  ordersTools?: boolean;
  system?: Value;
  /** Earlier turns, when they are given apart from the new one. */
  history?: Value;
  /** Messages, or one user message. */
  input?: Value;
  /** Whether `input` is certain to be a list of messages. */
  listed?: boolean;
  /** The framework or the server adds turns that are out of sight. `steps` are those of one call. */
  continues?: 'conversation' | 'steps' | 'unless-tiny';
  /** The framework sets the markers. */
  marksItself?: boolean;
  /** It is a definition, which any number of requests use. */
  reused?: boolean;
  /** Only a name says that this is a prompt. */
  assumed?: string;
  /** That name is a function's, which other files may call. */
  returned?: boolean;
}

export interface Request {
  place: Place;
  scope: Scope;
  topLevel: boolean;
  /** The wire API, where the code builds its body itself. */
  api: ApiId | undefined;
  target: Target;
  segments: readonly Segment[];
  settings: { name: SettingName; key: string; place: Place; taints: readonly Taint[] }[];
  /** Where the code gives the tools. */
  toolsPlace: Place | undefined;
  /** Whether only what stands before a marker is cached. */
  needsMarkers: boolean;
  assumed: string | undefined;
  returned?: boolean;
  /** It was found by running a caller of the linted file, whose own findings are not this file's. */
  adopted?: boolean;
}

const SETTINGS: [SettingName, string[]][] = [
  ['model', ['model', 'modelId']],
  ['cache-key', ['prompt_cache_key', 'promptCacheKey', 'providerOptions.openai.promptCacheKey']],
  [
    'effort',
    [
      'reasoning.effort',
      'reasoning_effort',
      'reasoningEffort',
      'output_config.effort',
      'providerOptions.openai.reasoningEffort',
      'providerOptions.anthropic.effort',
      'modelSettings.reasoning.effort',
    ],
  ],
  ['thinking', ['thinking', 'providerOptions.anthropic.thinking', 'additionalModelRequestFields.thinking']],
  ['verbosity', ['text.verbosity', 'verbosity', 'providerOptions.openai.textVerbosity']],
  ['output-format', ['response_format', 'text.format', 'output_config.format']],
  ['service-tier', ['service_tier', 'providerOptions.openai.serviceTier']],
  ['speed', ['speed']],
  ['betas', ['betas']],
  ['parallel-calls', ['parallel_tool_calls']],
  ['tool-choice', ['tool_choice', 'toolChoice']],
];

const TOOL_FIELDS = ['activeTools', 'tools', 'config.tools', 'toolConfig.tools', 'functions'];

const PROVIDER_OF_PACKAGE: [RegExp, Provider][] = [
  [/bedrock|langchain\/aws/, 'bedrock'],
  [/anthropic/, 'anthropic'],
  [/google/, 'gemini'],
];

function placeOf(holder: Value | undefined, path: string): Place | undefined {
  const keys = path.split('.');
  const last = keys.pop() ?? '';
  const owner = likely(field(holder, ...keys));
  return owner.kind === 'struct' ? owner.fields.get(last)?.place : undefined;
}

/** The one field of an object that varies. */
function varyingField(value: Value): Place | undefined {
  if (value.kind !== 'struct') return undefined;
  const varying = [...value.fields.values()].filter((cell) => taintsOf(cell.value).length > 0);
  return varying.length === 1 ? varying[0]?.place : undefined;
}

/** The id in `"id"`, `openai("id")` or `new ChatOpenAI({ model: "id" })`, for each model that it may be. */
function modelIds(model: Value | undefined): (string | undefined)[] {
  return alternatives(model ?? unknown()).flatMap((option) => {
    if (option.kind !== 'unknown') return stringOf(option);
    const given = option.from === undefined ? undefined : lineage(option).find(({ args }) => args?.[0])?.args?.[0];
    const inner = anyField(given, 'model', 'modelName', 'modelId') ?? given;
    return inner && likely(inner).kind !== 'unknown' ? alternatives(inner).map((id) => stringOf(id)) : undefined;
  });
}

function targetOf({ workspace: { settings } }: Machine, draft: Draft, marked: boolean): Target {
  const model = likely(draft.model);
  const from = model.kind === 'unknown' ? (model.from ?? '') : '';
  const ids = modelIds(draft.model);
  const [id = settings.model] = ids.filter((each) => each !== undefined);
  const provider =
    draft.provider ?? (id === undefined ? PROVIDER_OF_PACKAGE.find(([pattern]) => pattern.test(from))?.[1] : undefined);
  const target = resolveTarget(
    { model: id, api: draft.api ?? (marked ? 'anthropic' : 'openai-responses'), provider },
    settings.config,
  );
  // A minimum is known only when the model is certain.
  return new Set(ids).size === 1 || ids.every((each) => each === undefined) ? target : { ...target, model: undefined };
}

/** Instructions may be a function that is called for each request. */
function computed(machine: Machine, value: Value | undefined, node: Node): Value | undefined {
  return callBack(machine, likely(value), undefined, node) ?? value;
}

function layInput(layout: Layout, { input, listed }: Draft): void {
  if (!input) return;
  const isList = (given: Value): boolean =>
    given.kind === 'list' || (given.kind === 'unknown' && (listed === true || !!given.content || isHistory(given)));
  if (alternatives(input).some(isList) || field(likely(input), 'role')) layMessages(layout, input);
  else layMessage(layout, 'user', input);
}

function layOut(machine: Machine, node: Node, draft: Draft, instructionsLast: boolean): Layout {
  const layout = new Layout(machine.place(node), machine.scope);
  const [tools, system] = [
    computed(machine, draft.tools, node),
    instructionsLast ? undefined : computed(machine, draft.system, node),
  ];
  if (draft.activeTools) layout.vary(taintsOf(draft.activeTools).map((taint) => ({ ...taint, via: 'choice' })));
  if (tools) layData(layout, tools);
  const isOrder = (segment: Segment): boolean => segment.kind === 'varying' && segment.taint.kind === 'order';
  if (draft.ordersTools) layout.segments.splice(0, Infinity, ...layout.segments.filter((segment) => !isOrder(segment)));
  layout.context.level = 'system';
  if (system && draft.assumed !== undefined && likely(system).kind === 'struct' && !anyField(system, 'content', 'text'))
    layData(layout, system);
  else if (system) layContent(layout, system);
  layout.context.level = 'messages';
  if (draft.history) layMessages(layout, draft.history);
  const start = layout.segments.length;
  layInput(layout, draft);
  const isLong = (): boolean => layout.segments.some((segment) => segment.kind === 'text' && segment.text.length > 800);
  const converses = draft.continues === 'conversation' || (draft.continues === 'unless-tiny' && isLong());
  if (converses && !layout.segments.some(({ kind }) => kind === 'history')) {
    layout.segments.splice(start, 0, { kind: 'history', local: false, level: 'messages', arms: [] });
  }
  if (draft.continues === 'steps') layout.add({ kind: 'history', local: true });
  return layout;
}

/** Records a request, and gives the reply. */
export function send(machine: Machine, node: Node, draft: Draft): Value {
  const place = machine.place(node);
  if (draft.assumed === undefined) machine.sent++;
  machine.cutLate = false;
  if (machine.countVisit(node, place.anchor) > LIMITS.visits) return unknown('reply');
  const repeats = (draft.reused === true || draft.assumed !== undefined) && machine.scope.kind === 'setup';
  const scope: Scope = repeats ? { kind: 'call', parent: machine.scope } : machine.scope;
  const holders = draft.options ?? [];
  const top = holders.map((holder) => holder && markerCell(holder)?.cell).find(Boolean);
  const lastsOnOpenAi =
    draft.api === 'openai-responses' && targetOf(machine, draft, false).policy.instructionsLast === true;
  const layout = machine.within(scope, () => layOut(machine, node, draft, lastsOnOpenAi));
  const automatic: Marker | undefined = top && { place: top.place ?? place, ...lifetimeOf(top.value), copies: 1 };
  if (automatic) layout.add({ kind: 'marker', marker: automatic });
  const { segments } = layout;
  machine.step(segments.length >> 2);
  if (draft.assumed !== undefined && !segments.some(({ kind }) => kind === 'varying')) return unknown();

  const settings = SETTINGS.flatMap(([name, keys]) =>
    holders.flatMap((holder) =>
      keys.flatMap((key) => {
        const value =
          name === 'model' && field(holder, key) ? computed(machine, field(holder, key), node) : anyField(holder, key);
        const made = likely(value);
        const inner =
          name === 'model' && made.kind === 'unknown' && made.from !== undefined
            ? (made.args ?? []).map(
                (argument) =>
                  anyField(argument, 'model', 'modelName') ?? (argument.kind === 'struct' ? unknown() : argument),
              )
            : [];
        return value
          ? {
              name,
              key,
              place: varyingField(value) ?? placeOf(holder, key) ?? place,
              taints: [value, ...inner].flatMap(taintsOf),
            }
          : [];
      }),
    ),
  );
  const target = targetOf(
    machine,
    draft,
    segments.some(({ kind }) => kind === 'marker'),
  );
  const { kind, implicitBreakpoint } = target.policy;
  const optsOut = holders.some(
    (holder) =>
      stringOf(anyField(holder, 'prompt_cache_options.mode', 'providerOptions.openai.promptCacheOptions.mode')) ===
      'explicit',
  );
  const needsMarkers =
    kind === 'markers' && (!implicitBreakpoint || optsOut) && !draft.marksItself && draft.assumed === undefined;
  const toolsPlace = holders.flatMap((holder) => TOOL_FIELDS.map((path) => placeOf(holder, path))).find(Boolean);
  if (kind !== 'none')
    machine.requests.push({
      place,
      scope,
      topLevel: machine.atTopLevel,
      api: draft.api,
      target,
      segments,
      settings,
      toolsPlace,
      needsMarkers,
      assumed: draft.assumed,
      returned: draft.returned,
    });
  return unknown('reply');
}
