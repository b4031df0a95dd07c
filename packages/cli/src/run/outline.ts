import { dig, isList, isObject, pointerKeys, type Exchange } from '@prefixlint/core';
import { CANNED_ID, CANNED_TEXT } from '../capture/replies/dialect.js';

/** A rough, cheap view of a request, for finding its counterparts. Verdicts come from core alone. */
export interface Outline {
  /** What conversations share: the settings, the tools and the opening system messages. */
  head: string[];
  /** The words of each turn, without the markers that move from request to request. */
  turns: string[];
  /** The index in `turns` of the turn that a JSON Pointer leads into. Negative outside the turns. */
  turnAt: (path: string) => number;
}

const TURN_LISTS = ['messages', 'input', 'contents'];
const STRUCTURE = new Set(['type', 'role', 'cache_control', 'cachePoint', 'prompt_cache_breakpoint']);

/** The JSON reader hands out one object for equal elements, so each is read once. */
function byIdentity(compute: (value: unknown) => string): (value: unknown) => string {
  const known = new WeakMap<object, string>();
  return (value) => {
    if (typeof value !== 'object' || value === null) return compute(value);
    if (!known.has(value)) known.set(value, compute(value));
    return known.get(value) ?? '';
  };
}

function leaves(value: unknown): string[] {
  if (isList(value)) return value.flatMap(leaves);
  if (!isObject(value)) return [String(value)];
  return Object.entries(value).flatMap(([key, member]) => (STRUCTURE.has(key) ? [] : leaves(member)));
}

const wordsOf = byIdentity((turn) => leaves(turn).join(' '));
const jsonOf = byIdentity((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
const isInstruction = (turn: unknown): boolean => dig(turn, 'role') === 'system' || dig(turn, 'role') === 'developer';

function read({ url = '', request }: Exchange): Outline {
  if (!isObject(request)) return { head: [url, String(request)], turns: [], turnAt: () => -1 };
  const list = TURN_LISTS.find((key) => key in request);
  const elements = list === undefined ? [] : [request[list]].flat();
  const firstTurn = elements.findIndex((turn) => !isInstruction(turn));
  const start = firstTurn < 0 ? elements.length : firstTurn;
  const fields = Object.entries(request).flatMap(([key, value]) => (key === list || value === undefined ? [] : value));
  return {
    head: [url, ...[...fields, ...elements.slice(0, start)].map(jsonOf)],
    turns: elements.slice(start).map(wordsOf),
    turnAt(path) {
      const [key, index = 0] = pointerKeys(path);
      return key === list ? Number(index) - start : -1;
    },
  };
}

const outlines = new WeakMap<Exchange, Outline>();

export function outlineOf(exchange: Exchange): Outline {
  const outline = outlines.get(exchange) ?? read(exchange);
  outlines.set(exchange, outline);
  return outline;
}

export function textsOf(exchange: Exchange): string[] {
  const { head, turns } = outlineOf(exchange);
  return [...head, ...turns];
}

/** Whether the request repeats a canned reply or names one by its id, and so carries on a conversation. */
export const followsReply = (exchange: Exchange): boolean =>
  textsOf(exchange).some((text) => text.includes(CANNED_TEXT) || text.includes(CANNED_ID));
