import type { Analysis } from '../analysis.js';
import type { Place } from '../flow/values.js';
import { exposures, turnInputs } from '../prompt/exposure.js';
import { changesEachTurn, losesHistory } from '../prompt/loss.js';
import { problemFor } from './report.js';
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

export default defineRule({
  description: 'Send the same tools, in the same order, on every request of a conversation',
  severity: 'warn',
  messages: {
    order:
      'The order of the tools of {{request}} follows {{value}}. Tools open the prefix, so another order loses the cache for {{lost}}. Sort them by name.',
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
          losesHistory(exposure)
          ? problemFor<'order' | 'set'>(analysis, exposure, 'set', {
              places: [toolsPlace ?? request.place],
              borderline: false,
            })
          : [];
      });
    }),
});
