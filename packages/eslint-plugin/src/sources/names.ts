import { mapOptions } from '../flow/combine.js';
import type { List, Many, Unknown, Value } from '../flow/values.js';

const HISTORY = /messages|msgs|history|conversation|transcript|thread|turns|dialog/i;
/** These are a history only as a parameter, or as a field of a session. */
const VAGUE = /^#?(chat|log|items|contents|memory|past|previous|prior|earlier)$/i;
const HISTORY_TYPE = /Message\w*(\[\]|>)|Content\[\]|Turn\w*\[\]|ResponseInput|InputItem/;

/** What messages call a position that is counted from the end of a history. */
export const MOVING_CUT = 'a cut-off that moves with each new message';

/** What callers send, but with so few values that each has its own cache entry. */
export const FEW_VALUES =
  /model|locale|lang|mode$|plan$|tier$|role$|tone$|style$|persona|system|instruction|format|type$|kind$|level$|tenant|config|settings|tools/i;

/** Whether a list is, by its name or its declared type, the earlier turns of a conversation. */
export function isHistory(value: Unknown | Many | List): boolean {
  if (value.kind === 'list') return false;
  if (value.kind === 'many')
    return (
      HISTORY.test(value.over) || (value.item.kind === 'unknown' && !!value.item.parent && isHistory(value.item.parent))
    );
  if (
    VAGUE.test(value.name) &&
    /^(|this|body|\w*(session|conversation|thread|chat|state))$/i.test(value.parent?.name ?? '')
  )
    return true;
  return (
    (HISTORY.test(value.name) && !/(id|count|length|title|summary)$/i.test(value.name)) ||
    HISTORY_TYPE.test(value.type?.text ?? '')
  );
}

/** Marks the right side of `stored ?? fresh`. After `now ?? fresh` the fresh value is the usual one. */
export function asFallback(value: Value, stored: string): Value {
  if (stored === '' || /^(now|clock|date|current\w*)$/i.test(stored)) return value;
  const mark = (option: Value): Value => {
    if (option.kind === 'clock') return { ...option, fallback: true };
    if (option.kind !== 'unknown' || !option.taints.some(({ kind }) => kind === 'random')) return option;
    return { ...option, taints: option.taints.map((taint) => ({ ...taint, fallback: true })) };
  };
  return value.kind === 'either' || value.kind === 'clock' || value.kind === 'unknown'
    ? mapOptions(value, mark)
    : value;
}
