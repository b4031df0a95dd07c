import type { Call, ExternalCall } from '../flow/calls.js';
import { taintItems } from '../flow/combine.js';
import { resultOf } from '../flow/external.js';
import { callBack } from '../flow/functions.js';
import {
  contents,
  field,
  has,
  likely,
  only,
  ownTaints,
  sketchOf,
  taintsOf,
  truthOf,
  without,
} from '../flow/inspect.js';
import { contentOf } from '../flow/members.js';
import { lineage, unknown, type Taint, type TaintKind, type Value } from '../flow/values.js';

const GLOB = /^(fast-glob|globby|glob|tinyglobby|tiny-glob|readdirp)$/;
const STABLE_STRINGIFY = /stable-stringify|^(canonicalize|json-canonicalize|canonical-json|fast-safe-stringify)$/;
const ROWS = 'rows of a query with no ORDER BY';

function isUnorderedSql(query: Value | undefined): boolean {
  const sql = sketchOf(field(query, 'text') ?? field(query, 'sql') ?? query).trim();
  // A query that ends in something unknown may get its order there.
  const single = /\blimit 1\b|\bid ?= ?[$?:]|^select (count|max|min|sum|avg)\(/i.test(sql);
  return (
    /^select\b/i.test(sql) &&
    /\bfrom\b/i.test(sql) &&
    !/\border\s+by\b/i.test(sql) &&
    !single &&
    !/[^=<>(, ] +\?$/.test(sql.slice(-40))
  );
}

/** What is unordered about the result of a call, if anything is. */
function disorder({ callee, name, args }: ExternalCall): [TaintKind, string] | undefined {
  const { from = '', path } = callee;
  const [first] = args;
  if (GLOB.test(from) && /^(|glob(by)?(Sync)?|sync|async|glob\.sync|promise|readdirpPromise)$/.test(path))
    return ['order', `the paths from ${from}, which come in any order`];
  if (name === 'data' && /(doc|collection)\(\)/.test(path))
    return ['keys', 'a Firestore document, whose fields come in any order'];
  if (/^(hgetall|hGetAll)$/.test(name)) return ['keys', 'a Redis hash, whose fields come in any order'];
  if (/^(smembers|hkeys|hvals|sunion|sinter)$/i.test(name) || (name === 'keys' && /redis/i.test(from + path)))
    return ['order', 'a Redis set, whose members come in any order'];
  if (from.includes('dynamodb') || path.includes('DocumentClient')) {
    if (/^(Scan|BatchGet(Item)?)Command$|^(scan|batchGet)$/.test(name))
      return ['order', 'a DynamoDB scan, whose items come in any order'];
    if (/^(Get(Item)?|Query)Command$|^(get|getItem|query|unmarshall)$/.test(name))
      return ['keys', 'a DynamoDB item, whose attributes come in any order'];
  }
  const sql =
    name === 'all' && path.endsWith('prepare().all') ? lineage(callee).find((link) => link.args)?.args?.[0] : first;
  if (/^(query|execute|all|any|many\w*|raw|sql|unsafe|\$queryRaw\w*)$/.test(name) && isUnorderedSql(sql))
    return ['order', ROWS];
  if (name === 'findMany' && (!first || (first.kind === 'struct' && !field(first, 'orderBy'))))
    return ['order', 'rows of a query with no orderBy'];
  if (name === 'findAll' && path.includes('.') && (!first || field(first, 'where')) && !field(first, 'order'))
    return from || first ? ['order', ROWS] : undefined;
  if (/select\(\)\.from$|from\(\)\.select$|\(\)\.select$|selectFrom$/.test(path) && !/order(By)?\(/.test(path))
    return ['order', ROWS];
  if (name === 'find' && (/^(mongodb|mongoose)$/.test(from) || path.includes('collection(')) && !field(args[1], 'sort'))
    return ['order', 'documents of a query with no sort'];
  return undefined;
}

export function orderSource(call: ExternalCall): Value | undefined {
  const { machine, node, callee, name, args } = call;
  const { from, parent } = callee;
  if (from !== undefined && STABLE_STRINGIFY.test(from)) return serialised(args[0] ?? unknown(), false);
  if (
    from !== undefined &&
    (/^(shuffle|sampleSize|arrayShuffle)$/.test(callee.name) || /shuffle|samplesize/i.test(from))
  ) {
    return machine.list(taintItems(contentOf(args[0] ?? unknown()), [machine.taint('order', node, 'a shuffle')]));
  }
  const found = disorder(call);
  if (found) return resultOf(call, [machine.taint(found[0], node, found[1])]);
  if (/^(listTools|getTools)$/.test(name))
    return resultOf(call, [
      { ...machine.taint('order', node, 'a list of tools that is not sorted'), borderline: true },
    ]);
  // A query is built in steps, and sent by a client.
  const query = name === 'send' ? likely(args[0]) : parent;
  if (query?.kind !== 'unknown' || !has(query.taints, 'order', 'keys')) return undefined;
  if (
    /^(order(By\w*)?|sort|first|single|maybeSingle|executeTakeFirst\w*)$/.test(name) ||
    (name === 'limit' && sketchOf(args[0]) === '1')
  )
    return resultOf(call);
  return /^(send|where\w*|and\w*|\w*[jJ]oin|limit|eq|in|is|neq|[gl]te?|select\w*|project|populate)$/.test(name)
    ? resultOf(call, only(query.taints, 'order', 'keys'))
    : undefined;
}

export function sortsAtRandom({ machine, args, node }: Call): Taint[] {
  const verdict = callBack(machine, args[0], [unknown(), unknown()], node);
  return verdict && has(taintsOf(verdict), 'random') ? [machine.taint('order', node, 'a shuffle')] : [];
}

/** JSON text. The value stays in sight, because it may be the body of a request. */
function serialised(value: Value, keepsOrder: boolean, entry?: Taint['entry'], extra: Taint[] = []): Value {
  const parts = [...contents(value)];
  const keyed = new Set(
    parts.flatMap((part) =>
      part.kind === 'struct'
        ? [...contents(part.rest.value, 10)].flatMap((rest) => (rest.kind === 'many' ? only(rest.taints, 'order') : []))
        : [],
    ),
  );
  const all = parts.flatMap(ownTaints);
  const ofKeys = all.filter((taint) => taint.kind === 'keys' || keyed.has(taint));
  const others = without(all, 'keys', 'window', 'head').filter((taint) => !keyed.has(taint));
  const taints = [
    ...(keepsOrder ? ofKeys.map((taint): Taint => ({ ...taint, kind: 'json', entry })) : []),
    ...others,
    ...extra,
  ];
  return { ...unknown('JSON', taints.slice(0, 16)), args: [value] };
}

export function serialise({ machine, node, args }: Call, value: Value): Value {
  // A list of keys or a replacer may well put the keys in order.
  const keepsOrder = !args[1] || truthOf(args[1]) === false;
  const unseen = keepsOrder && value.kind === 'unknown';
  const extra = unseen
    ? [
        {
          ...machine.taint('json', node, 'data whose key order is unknown'),
          borderline: true,
          entry: machine.place(node),
        },
      ]
    : [];
  return serialised(value, keepsOrder, machine.place(node), extra);
}
