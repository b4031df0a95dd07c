import type { Node } from 'oxc-parser';
import type { ExternalCall } from '../flow/calls.js';
import type { Environment } from '../flow/environment.js';
import { resultOf } from '../flow/external.js';
import { anyField, field, has, likely, only, sketchOf, taintsOf, without } from '../flow/inspect.js';
import type { Machine } from '../flow/machine.js';
import { tainted, unknown, type Taint, type Unknown, type Value } from '../flow/values.js';
import { nameOf } from '../project/syntax.js';
import { FEW_VALUES, isHistory } from './names.js';

/** Names that say by themselves that the value is new on each turn. */
const PER_TURN =
  /^(get|load|fetch|format|read)?_?(per_?(turn|request|message)[A-Za-z]*|(recent|latest|last)_?(User)?Messages|(retrieved|relevant)_?(Context|Doc\w*|Chunks|Memories|Passages)|search_?(Results|Findings)|ragContext|current_?(Page|Url|Selection|Screen)|selected_?Text|(x-)?(request|trace|correlation)[_-]?Id)$/i;
const PERSONAL =
  /(^|\.)(current)?(user|customer|visitor|profile|member|patient)(\.|_)?(id|(first|last|full|display)?_?name|email)$/i;
const HTTP_REQUEST =
  /^(req|request|ctx\.request|c\.req|event)\.(body|query|params|headers?|cookies|user|session|ip|geo|cf|auth|json|formData|text|url|nextUrl)$/;
const LIVE_STATE =
  /^window\.(visibleTextEditors|activeTextEditor|tabGroups)$|^(process\.)?(memoryUsage|cpuUsage)$|^(freemem|loadavg|uptime)$/;
const CALLER =
  /^(geolocation|ipAddress|headers|cookies|auth|currentUser|getServerSession|get(Current)?User\w*|(get|load|fetch)(Customer|Profile|Account)\w*)$/;
const RETRIEVAL =
  /^(similaritySearch\w*|maxMarginalRelevanceSearch|getRelevantDocuments|searchRecords|vectorSearch|semanticSearch|hybridSearch|near(Text|Vector)|retrieve\w*|recall|search)$/;

export function typeOf(node: Node, environment: Environment): Unknown['type'] {
  const annotation =
    'typeAnnotation' in node && node.typeAnnotation?.type === 'TSTypeAnnotation'
      ? node.typeAnnotation.typeAnnotation
      : undefined;
  if (!annotation) return undefined;
  const name = annotation.type === 'TSTypeReference' ? nameOf(annotation.typeName) : '';
  return {
    text: environment.module.source(annotation).slice(0, 200),
    resolve: () => (name ? environment.lookup(name)?.value : undefined),
  };
}

function byName(machine: Machine, { name, path }: Unknown, node: Node): Taint[] {
  const configured = machine.workspace.settings.sources.get(path) ?? machine.workspace.settings.sources.get(name);
  if (configured) return [machine.taint(configured, node, `\`${name}\``)];
  if (PER_TURN.test(name)) return [machine.taint('turn', node, `\`${name}\``)];
  if (HTTP_REQUEST.test(path)) return [machine.taint('caller', node, 'data from the client')];
  return PERSONAL.test(path) && !/settings|config|env|options|^this/i.test(path)
    ? [machine.taint('caller', node, `\`${path.split('.').slice(-2).join('.')}\``)]
    : [];
}

/** A parameter of a function whose callers are out of sight. */
export function parameter(machine: Machine, declared: Node, environment: Environment): Unknown {
  const plain = declared.type === 'TSParameterProperty' ? declared.parameter : declared;
  const node = plain.type === 'AssignmentPattern' ? plain.left : plain;
  const value: Unknown = { ...unknown(nameOf(node)), type: typeOf(node, environment) };
  const input = isHistory(value) ? [] : [machine.taint('input', node, `\`${value.name}\``)];
  value.taints = [...byName(machine, value, node), ...input];
  return value;
}

/** The taints of a field that was just read from an unknown object. */
export function memberTaints(machine: Machine, value: Unknown, node: Node): readonly Taint[] {
  if (value.from !== undefined && /^(vscode|os|global)$/.test(value.from) && LIVE_STATE.test(value.path)) {
    return [machine.taint('turn', node, `the live state in \`${value.name}\``)];
  }
  // Each field of a parameter is an input of its own, but the text of a message is the message.
  const whole =
    /^(text|content|body|parts|value)$/.test(value.name) && !/^(|req|request|event)$/.test(value.parent?.name ?? '');
  const direct = value.taints.find(({ kind, via }) => kind === 'input' && via === undefined);
  const own =
    direct && !whole
      ? [{ ...direct, origin: { ...direct.origin, place: machine.place(node), label: `\`${value.name}\`` } }]
      : [];
  const passed = own.length > 0 ? without(value.taints, 'input') : value.taints;
  // Of all that a client sent, only this field is used here.
  const inherited = HTTP_REQUEST.test(value.parent?.path ?? '')
    ? passed.map((taint) =>
        taint.kind === 'caller' ? { ...taint, origin: { ...taint.origin, place: machine.place(node) } } : taint,
      )
    : passed;
  if (isHistory(value)) return [...byName(machine, value, node), ...without(inherited, 'input')];
  if (FEW_VALUES.test(value.name)) return [...without(inherited, 'caller'), ...own];
  const named = byName(machine, value, node);
  return [...named.filter(({ kind }) => !has(inherited, kind)), ...inherited, ...own];
}

/** Adds what the name of a called function says about its result. */
export function namedResult(machine: Machine, result: Value, node: Node): Value {
  const name = nameOf(node);
  const { sources } = machine.workspace.settings;
  const configured =
    sources.size > 0 && node.type === 'CallExpression'
      ? (sources.get(machine.module.source(node.callee)) ?? sources.get(name))
      : undefined;
  const kind = configured ?? (PER_TURN.test(name) ? 'turn' : undefined);
  if (!kind) return result;
  // Where an id is seen to be drawn or read from the clock, its name adds nothing but a second report.
  const isMinted = ({ fallback, via }: Taint): boolean => !fallback && !via;
  if (!configured && /id$/i.test(name) && only(taintsOf(result), 'random', 'clock').some(isMinted)) return result;
  const taint = machine.taint(kind, node, `the result of \`${name}\``);
  return result.kind === 'unknown' ? { ...result, taints: [taint, ...result.taints] } : tainted(result, [taint]);
}

function isRetrieval({ name, args, callee }: ExternalCall): boolean {
  const [query] = args;
  if (!query || !(RETRIEVAL.test(name) || name === 'query' || name === 'invoke')) return false;
  const vectors = anyField(query, 'topK', 'vector', 'queryTexts', 'queryEmbeddings', 'nResults', 'queryVector');
  const searches =
    RETRIEVAL.test(name) ||
    (name === 'query' && vectors) ||
    (name === 'invoke' && /retriever/i.test(`${callee.path} ${callee.parent?.name ?? ''}`));
  // A search for a fixed text, or by who is asking, gives the same each time.
  const asked = (name === 'search' && field(args[1], 'vector') ? args : [query]).flatMap(taintsOf);
  if (!searches || (name === 'retrieve' && /stripe|openai/i.test(`${callee.from ?? ''} ${callee.path}`))) return false;
  return asked.some(
    ({ kind, origin }) =>
      kind === 'turn' || ((kind === 'input' || kind === 'item') && !/(id|user)`$/i.test(origin.label)),
  );
}

export function requestSource(call: ExternalCall): Value | undefined {
  const { machine, node, name, args, callee } = call;
  if (isRetrieval(call)) {
    // The results are as old as the query.
    const [query] = only(args.flatMap(taintsOf), 'turn', 'input', 'item');
    const taint = machine.taint('turn', node, 'the result of a search');
    return resultOf(call, [
      query && query.origin.scope.kind === 'setup' ? { ...taint, origin: { ...taint.origin, memoised: true } } : taint,
    ]);
  }
  if (/^exec(File)?(Sync|Async)?$|^\$$/.test(name) && /^git (status|diff)\b/.test(sketchOf(likely(args[0])))) {
    return resultOf(call, [machine.taint('turn', node, 'the state of the working tree')]);
  }
  if (name === 'question') return resultOf(call, [machine.taint('input', node, '`question`')]);
  if (/^(get|header)$/.test(name) && /^x-(request|trace|correlation)-id$/i.test(sketchOf(args[0]))) {
    return resultOf(call, [machine.taint('turn', node, 'an id from an incoming header')]);
  }
  if (name === 'parse' && args[0]?.kind === 'unknown' && has(args[0].taints, 'caller')) return args[0];
  if (has(callee.taints, 'turn') && LIVE_STATE.test(callee.path)) return resultOf(call, callee.taints);
  if (has(callee.taints, 'caller') && HTTP_REQUEST.test(callee.path)) return resultOf(call, callee.taints);
  return CALLER.test(name) ? resultOf(call, [machine.taint('caller', node, `the result of \`${name}\``)]) : undefined;
}
