import type { Analysis } from '../analysis.js';
import type { Place } from '../flow/values.js';
import { exposures, turnInputs, type Exposure } from '../prompt/exposure.js';
import { cacheableTokens, changesEachTurn, losesHistory } from '../prompt/loss.js';
import { narrowed, problemFor } from './report.js';
import { defineRule, type Suggestion } from './rule.js';
import { losesToOrder } from './unordered.js';

function sortTools({ module }: Analysis, place: Place | undefined, nested: boolean): Suggestion[] {
  if (place?.module !== module) return [];
  const { start, end } = place.node;
  const name = nested ? 'function.name' : 'name';
  const shorthand = /[{,]\s*$/.test(module.text.slice(Math.max(0, start - 200), start)) ? 'tools: ' : '';
  const text = `${shorthand}[...${module.source(place.node)}].sort((a, b) => a.${name}.localeCompare(b.${name}))`;
  return [{ messageId: 'sortTools', edits: [{ range: [start, end], text }] }];
}

/** A conversation may cache only its tools and instructions, which a later step then writes again. */
function losesMarkedText(exposure: Exposure): boolean {
  const { taint, rate, marked, tokensAfter, request } = exposure;
  return (
    (taint.kind === 'step' || taint.kind === 'length') &&
    rate === 'request' &&
    marked &&
    tokensAfter >= cacheableTokens(exposure) &&
    request.segments.some(({ kind }) => kind === 'history')
  );
}

export default defineRule({
  description: 'Send the same tools, in the same order, on every request of a conversation',
  severity: 'warn',
  messages: {
    order:
      'The tools of {{request}} are ordered by {{value}}. Tools open the prefix, so another order loses the cache for {{lost}}. Sort them by name.',
    set: 'The tools of {{request}} depend on {{value}}. Tools open the prefix, so each change loses the cache for {{lost}}. Send them all every time, and steer with the tool choice.',
  },
  suggestions: { sortTools: 'Sort the tools by name.' },
  check: (analysis) =>
    analysis.requests.flatMap((request) => {
      const inputs = turnInputs(request);
      const { toolsPlace, api } = request;
      return exposures(
        request,
        ['order', 'turn', 'input', 'step', 'length', 'random'],
        (_, { level }) => level === 'tools',
      ).flatMap((exposure) => {
        const { kind, via, origin, entry } = exposure.taint;
        if (kind === 'order') {
          const problems = losesToOrder(exposure)
            ? problemFor(analysis, exposure, 'order', { places: [origin.place] })
            : [];
          return problems.map((problem) => ({
            ...problem,
            suggestions:
              api && api !== 'gemini' && api !== 'converse'
                ? sortTools(analysis, toolsPlace, api === 'openai-chat')
                : [],
          }));
        }
        const varies =
          (via !== undefined || (kind === 'turn' && !entry)) &&
          (kind === 'random' || changesEachTurn(exposure, inputs));
        // Unknown code that is handed the state of a loop, among much else, most likely builds the same tools again.
        return varies &&
          !(kind === 'step' && ((via === 'call' && exposure.taint.steps) || entry)) &&
          (losesHistory(exposure) || losesMarkedText(exposure))
          ? problemFor<'order' | 'set'>(analysis, exposure, 'set', {
              places: [narrowed(toolsPlace ?? request.place, exposure.taint)],
              borderline: false,
            })
          : [];
      });
    }),
});
