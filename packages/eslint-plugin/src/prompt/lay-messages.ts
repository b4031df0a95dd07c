import { itemsIn, partsOf } from '../flow/combine.js';
import { alternatives, contents, field, has, only, stringOf, without } from '../flow/inspect.js';
import { contentOf } from '../flow/members.js';
import { lineage, type Either, type Many, type Taint, type Value } from '../flow/values.js';
import { isHistory } from '../sources/names.js';
import { layContent } from './lay-content.js';
import { newestSide, type Layout } from './layout.js';
import { holdsMarker, type Marker } from './markers.js';
import type { Segment } from './segments.js';

const SYSTEM_ROLE = /^(system|developer)$/;
const NOT_A_HISTORY = /example|shot|demo|system|instruction|prefix|preamble|doc|contextMessages|attach|file/i;

export function layMessage(layout: Layout, role: string | undefined, content: Value): void {
  const change =
    role === 'user' || role === 'human'
      ? { userTurn: ++layout.turns }
      : SYSTEM_ROLE.test(role ?? '')
        ? { level: 'system' as const }
        : undefined;
  layout.within(change, () => {
    layContent(layout, content);
  });
}

/** A choice that sends the newest message as it is and changes it once it is older. */
function rewritesOlder(choice: Either): Taint[] {
  const newest = newestSide(choice);
  const [step] = only(choice.taints, 'step');
  if (newest === undefined || !step || choice.options[newest]?.kind !== 'unknown') return [];
  const older = choice.options[1 - newest];
  const isRewritten =
    older?.kind === 'struct' && older.fields.has('content') && !holdsMarker(older) && !choice.test?.includes('cache');
  return isRewritten
    ? [{ kind: 'window', via: 'choice', origin: { ...step.origin, label: 'an edit of all but the newest message' } }]
    : [];
}

function layItem(layout: Layout, value: Value): void {
  const item = (part: Value): void => {
    layItem(layout, part);
  };
  layout.within(undefined, () => {
    if (value.kind === 'items') value.parts.forEach(item);
    else if (value.kind === 'either') layout.choose(value, [...value.taints, ...rewritesOlder(value)], item);
    else if (value.kind === 'many') layMany(layout, value);
    else if (value.kind === 'list') {
      // LangChain's `[role, content]`.
      const [role, content] = partsOf(value.content.value, 'items');
      if (content) layMessage(layout, stringOf(role), content);
    } else if (value.kind === 'unknown') {
      // One message that is made from the end of a history, as a summary is, is no window.
      layout.vary(layout.context.repetition ? value.taints : without(value.taints, 'window'));
      layout.add({ kind: 'unknown', fixed: false });
    } else layMessage(layout, value.kind === 'struct' ? stringOf(field(value, 'role')) : 'user', value);
  });
}

function isConversation(many: Many): boolean {
  if (many.stored !== undefined) return true;
  if (NOT_A_HISTORY.test(many.over) && !/history/i.test(many.over)) return false;
  const roles = itemsIn(many.item)
    .flatMap(alternatives)
    .map((item) => stringOf(field(item, 'role')));
  return isHistory(many) || !roles.every((role) => role !== undefined && (role === roles[0] || SYSTEM_ROLE.test(role)));
}

/** A marker that was written on a message that came from outside. */
function markerInPlace(many: Many): Marker | undefined {
  const message = [...contents(many.item, 30)]
    .flatMap((part) => (part.kind === 'unknown' ? lineage(part) : []))
    .find(({ marked }) => marked);
  if (!message?.marked) return undefined;
  // A list that was just parsed, cloned or rebuilt is not kept for the next turn.
  const isRebuilt = itemsIn(many.item).some((item) => field(item, 'content'));
  const isKept = message.marked.certain && !isRebuilt && !message.path.includes('(') && !has(message.taints, 'caller');
  return { place: message.marked.place, ttl: undefined, copies: 1, repeats: isKept ? 'accumulates' : undefined };
}

function layMany(layout: Layout, many: Many): void {
  const history = isConversation(many);
  const local = many.stored !== undefined && !many.newest && !isHistory(many) && many.item.kind !== 'unknown';
  layout.vary(history ? without(many.taints, 'order') : many.taints);
  if (many.newest) layout.add({ kind: 'history', local });
  const start = layout.segments.length;
  layout.repeating(many, () => {
    layItem(layout, many.item);
  });
  if (many.newest) return;
  // What a message of the history holds is neither the user's newest turn nor fixed text.
  const inner = layout.segments
    .splice(start)
    .map((segment) => ({ ...segment, userTurn: undefined, inHistory: history && segment.level === 'messages' }));
  const isRemade = (segment: Segment): boolean =>
    segment.kind === 'varying' && (!history || has([segment.taint], 'clock', 'random', 'window', 'head'));
  layout.segments.push(...inner.filter(isRemade));
  layout.add(history ? { kind: 'history', local } : { kind: 'unknown', fixed: false });
  layout.segments.push(...inner.filter(({ kind }) => kind === 'marker'));
  const marker = markerInPlace(many);
  if (marker) layout.add({ kind: 'marker', marker });
}

/** A list of messages, or one message. */
export function layMessages(layout: Layout, value: Value): void {
  if (value.kind !== 'either')
    layItem(layout, value.kind === 'list' || value.kind === 'unknown' ? contentOf(value) : value);
  else {
    layout.choose(value, value.taints, (option) => {
      layMessages(layout, option);
    });
  }
}
