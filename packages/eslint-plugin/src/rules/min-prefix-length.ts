import { estimateTokens, formatCount } from '@prefixlint/core';
import { MARGIN } from '../prompt/loss.js';
import type { Segment } from '../prompt/segments.js';
import { describeRequest, locate } from './report.js';
import { defineRule } from './rule.js';

export default defineRule({
  description: "Mark a prefix for caching only when it reaches the model's minimum",
  severity: 'warn',
  messages: {
    short:
      'The last marker of {{request}} closes a prefix of ~{{tokens}} tokens, and {{model}} caches nothing below {{minimum}}. {{remedy}}',
  },
  check: (analysis) =>
    analysis.requests.flatMap((request) => {
      const { segments, target, adopted, needsMarkers } = request;
      const last = segments.findLast((segment) => segment.kind === 'marker');
      if (!last || adopted || !needsMarkers || !target.model) return [];
      const prefix = segments.slice(0, segments.indexOf(last));
      if (prefix.some(({ kind }) => kind === 'unknown' || kind === 'history')) return [];
      // Every side of every choice is counted, so this is the most that the prefix can be.
      const tokensOf = (part: readonly Segment[]): number =>
        estimateTokens(part.map((segment) => (segment.kind === 'text' ? segment.text : '')).join(' '), target.family);
      const tokens = tokensOf(prefix);
      const { minimum } = target.policy;
      // The provider adds instructions of its own to a request with tools.
      const margin = prefix.some(({ level }) => level === 'tools') ? MARGIN / 2 : MARGIN;
      const at = tokens < minimum * margin ? locate(analysis, request, last.marker.place) : undefined;
      if (!at) return [];
      const remedy =
        tokensOf(segments) >= minimum
          ? 'Move it behind more of the fixed content.'
          : segments.some(({ kind }) => kind === 'history')
            ? 'Mark the last message too, so that the conversation counts.'
            : 'Remove it until there is more fixed content.';
      const data = {
        remedy,
        request: describeRequest(analysis, request),
        tokens: formatCount(tokens, true),
        model: target.model.id,
        minimum: formatCount(minimum),
      };
      return { at, messageId: 'short' as const, data, cause: last.marker.place.node };
    }),
});
