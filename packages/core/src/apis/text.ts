import type { Api } from './api.js';
import { readInstructions } from './parts.js';

/** A prompt that is one string. The renderer hands it over as `{ text }`. */
export const text: Api = {
  id: 'text',
  path: /(?!)/,
  fields: [],
  claims: () => false,
  read(body, draft) {
    draft.add('system', body.text, '', readInstructions);
  },
};
