import { exposures } from '../prompt/exposure.js';
import { problemFor } from './report.js';
import { defineRule } from './rule.js';

export default defineRule({
  description: 'Send earlier turns again unchanged',
  severity: 'warn',
  messages: {
    window:
      'The history of {{request}} goes through {{value}}, so turns that were already sent change on every request and the cache is lost from there on. Trim seldom and in large steps, and store the result.',
  },
  check: (analysis) =>
    analysis.requests.flatMap((request) => {
      const found = exposures(request, ['window', 'head']).filter(
        ({ segment }) => segment.level === 'messages' && segment.userTurn === undefined,
      );
      const head = found.find(({ taint }) => taint.kind === 'head');
      // A history that is split and sent whole has lost nothing, unless its older part was rewritten.
      const harmless = head !== undefined && (!head.taint.edited || found.some(({ taint }) => taint.marks));
      return found
        .filter(({ taint, history }) => taint.kind === 'window' && history !== undefined && !harmless)
        .flatMap((exposure) => problemFor(analysis, exposure, 'window', { places: [exposure.taint.origin.place] }));
    }),
});
