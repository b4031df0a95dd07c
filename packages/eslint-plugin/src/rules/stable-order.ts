import { exposures } from '../prompt/exposure.js';
import { problemFor } from './report.js';
import { defineRule } from './rule.js';
import { losesToOrder } from './unordered.js';

export default defineRule({
  description: 'Put the items of a list into a cached prompt in a fixed order',
  severity: 'warn',
  messages: {
    order:
      'The prefix of {{request}} is ordered by {{value}}. Another order loses the cache for {{lost}}. Put the items in a fixed order.',
  },
  check: (analysis) =>
    analysis.requests
      .flatMap((request) => exposures(request, ['order']))
      .filter((exposure) => exposure.segment.level !== 'tools' && losesToOrder(exposure))
      .flatMap((exposure) => problemFor(analysis, exposure, 'order', { places: [exposure.taint.origin.place] })),
});
