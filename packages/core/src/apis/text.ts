import type { Api } from './api.js';
import { readInstructions } from './parts.js';

/** A prompt that is one string: a text file, which the renderer hands over as `{ text }`, or a completion's `prompt`. */
export const text: Api = {
  id: 'text',
  path: /(?!)/,
  fields: ['prompt'],
  claims: (body) => typeof body.prompt === 'string',
  read(body, draft) {
    draft.add('system', body.prompt ?? body.text, body.prompt === undefined ? '' : '/prompt', readInstructions);
  },
};
