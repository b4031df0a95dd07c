import type { ExternalCall } from '../flow/calls.js';
import { resultOf } from '../flow/external.js';
import type { Value } from '../flow/values.js';

/** By package: the paths of the functions that give another value on each call. */
const GENERATORS: [from: RegExp, path: RegExp][] = [
  [
    /^global$/,
    /^(Math\.random|(globalThis\.|window\.|self\.)?crypto\.(randomUUID|getRandomValues)|Bun\.randomUUIDv7)$/,
  ],
  [/^(crypto|expo-crypto|uncrypto)$/, /^(webcrypto\.)?(randomUUID|randomBytes|randomInt|getRandomValues)$/],
  [/^(uuid|@lukeed\/uuid)$/, /^v[1467]$/],
  [/^uuid\/v[14]$/, /^$/],
  [/^nanoid(\/|$)/, /^(|nanoid|custom(Alphabet|Random)\(\))$/],
  [
    /^(ulidx?|uuidv[47]|cuid|@paralleldrive\/cuid2|shortid|short-uuid|uniqid|uid|ksuid|hyperid|randomstring|crypto-random-string|typeid-js)$/,
    /^(|\(\)|ulid|uuid(v[47])?|uid|cuid|createId|generate|typeid|(init|monotonicFactory)\(\))$/,
  ],
  [/^(ai|@ai-sdk\/provider-utils)$/, /^(generateId|createIdGenerator\(\))$/],
  [/^(lodash(-es)?|underscore|es-toolkit|radash|remeda)(\/compat)?$/, /^(random|randomInt|uniqueId|sample|draw|uid)$/],
  [/^lodash[./](random|uniqueid|sample)/i, /^$/],
  [/^fs(\/promises|-extra)?$/, /mkdtemp(Sync)?$/],
  [/^@faker-js\/faker$/, /^faker\.\w+\.\w+$/],
];

export function randomSource(call: ExternalCall): Value | undefined {
  const { machine, node, callee, args } = call;
  const { from } = callee;
  const objectId = /(^|\.)ObjectId$/.test(callee.path) && args.length === 0;
  if (
    from === undefined ||
    !(objectId || GENERATORS.some(([module, path]) => module.test(from) && path.test(callee.path)))
  )
    return undefined;
  const taint = machine.taint('random', node, 'a random value');
  // This one fills its argument in place.
  if (callee.name === 'getRandomValues' && args[0]?.kind === 'unknown') args[0].taints = [taint];
  return resultOf(call, [taint]);
}
