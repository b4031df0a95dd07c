import type { LogFormat } from '../format.js';
import { loggedUsage, objectOf, textOf } from '../values.js';

/** Only transcripts have these. Lines of bookkeeping can come before the first that names a session. */
const TELLTALES = ['parentUuid', 'sessionId', 'leafUuid', 'snapshot'];

export const claudeCode: LogFormat = {
  recognises: (record, { session }) =>
    typeof record.type === 'string' &&
    !('model' in record) &&
    (session.format === claudeCode || TELLTALES.some((name) => name in record)),
  read(record, { path }) {
    const { id, model, usage } = objectOf(record.message);
    if (record.type !== 'assistant' || model === '<synthetic>' || record.isApiErrorMessage === true) return undefined;
    const session = textOf(record.sessionId) ?? path;
    // A sub-agent has a prefix of its own.
    const thread = record.isSidechain === true ? `${session} ${textOf(record.agentId) ?? 'sidechain'}` : session;
    return { id: textOf(id), time: record.timestamp, model: textOf(model), usage: loggedUsage(usage), thread };
  },
};
