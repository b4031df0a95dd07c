import { exposures } from '../prompt/exposure.js';
import { problemFor } from './report.js';
import { defineRule } from './rule.js';

export default defineRule({
  description: 'Send earlier turns again unchanged',
  severity: 'warn',
  messages: {
    window:
      'The history of {{request}} is altered by {{value}}, so turns that were already sent change on every request and the cache is lost from there on. Trim seldom and in large steps, and store the result.',
  },
  check: (analysis) =>
    analysis.requests.flatMap((request) => {
      let found = exposures(request, ['window', 'head']).filter(
        ({ segment }) => segment.level === 'messages' && segment.userTurn === undefined,
      );
      // Code that takes old markers away rewrites messages, but not what the provider sees of them.
      if (analysis.unmarks) found = found.filter(({ taint }) => !taint.via);
      const head = found.find(({ taint }) => taint.kind === 'head');
      // A history that is split and sent whole has lost nothing, unless its older part was rewritten.
      const harmless = head !== undefined && (!head.taint.edited || found.some(({ taint }) => taint.marks));
      // A call that takes a glance at the last turns, with no instructions, is no conversation.
      const glances = !request.segments.some(({ level }) => level === 'system');
      return found
        .filter(({ taint }) => !(glances && !taint.via && (taint.size ?? Infinity) <= 6))
        .filter(
          ({ taint, history }) =>
            taint.kind === 'window' && !taint.origin.memoised && history !== undefined && !harmless,
        )
        .flatMap((exposure) => problemFor(analysis, exposure, 'window', { places: [exposure.taint.origin.place] }));
    }),
});
