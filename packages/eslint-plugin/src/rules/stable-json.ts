import type { Analysis } from '../analysis.js';
import type { Place } from '../flow/values.js';
import { exposures } from '../prompt/exposure.js';
import { problemFor } from './report.js';
import { defineRule, type Suggestion } from './rule.js';
import { losesToOrder } from './unordered.js';

const PACKAGE = 'safe-stable-stringify';

/** The package takes the same arguments as `JSON.stringify`. */
function stableStringify({ module }: Analysis, place: Place | undefined): Suggestion[] {
  if (place?.module !== module || place.node.type !== 'CallExpression' || module.text.includes('stableStringify'))
    return [];
  const { program, module: record } = module.parsed;
  const line = record.hasModuleSyntax
    ? `import stableStringify from '${PACKAGE}';`
    : `const stableStringify = require('${PACKAGE}');`;
  const top = program.body.find((node) => !('directive' in node && node.directive))?.start ?? 0;
  const { start, end } = place.node.callee;
  return [
    {
      messageId: 'stableStringify',
      edits: [
        { range: [top, top], text: `${line}\n` },
        { range: [start, end], text: 'stableStringify' },
      ],
    },
  ];
}

export default defineRule({
  description: 'Serialise data into a cached prompt with its keys in a fixed order',
  severity: 'warn',
  messages: {
    keys: 'The key order of JSON in the prefix of {{request}} follows {{value}}. Another order loses the cache for {{lost}}. Serialise it with sorted keys.',
  },
  suggestions: { stableStringify: `Serialise with ${PACKAGE}.` },
  check: (analysis) =>
    analysis.requests
      .flatMap((request) => exposures(request, ['json']))
      .filter(losesToOrder)
      .flatMap((exposure) => {
        const { entry, origin } = exposure.taint;
        const problems = problemFor(analysis, exposure, 'keys', { places: [entry, origin.place] });
        return problems.map((problem) => ({ ...problem, suggestions: stableStringify(analysis, entry) }));
      }),
});
