import { dig, isObject } from '@prefixlint/core';
import type { LogFormat } from '../format.js';
import { loggedUsage, objectOf, textOf } from '../values.js';

export const codex: LogFormat = {
  recognises: (record) => typeof record.type === 'string' && 'timestamp' in record && isObject(record.payload),
  read({ type, timestamp, payload }, { session, path }) {
    const { id, model, info } = objectOf(payload);
    if (type === 'session_meta') session.id = textOf(id);
    if (type === 'turn_context') session.model = textOf(model) ?? session.model;
    if (type !== 'event_msg' || dig(payload, 'type') !== 'token_count') return undefined;

    const usage = loggedUsage(dig(info, 'last_token_usage'));
    if (!usage?.total) return undefined;
    // An event is repeated until the next call moves the running sum.
    const thread = session.id ?? path;
    const call = `${thread} ${JSON.stringify(dig(info, 'total_token_usage') ?? usage)}`;
    if (call === session.lastCall) return undefined;
    session.lastCall = call;
    return { id: call, time: timestamp, model: session.model, usage, thread };
  },
};
