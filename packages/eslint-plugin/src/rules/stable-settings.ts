import { exposureAt, turnInputs } from '../prompt/exposure.js';
import { changesEachTurn, losesEveryRequest, losesHistory } from '../prompt/loss.js';
import { narrowed, problemFor } from './report.js';
import { defineRule } from './rule.js';

export default defineRule({
  description: 'Keep the model and the settings that key the cache the same within a conversation',
  severity: 'warn',
  messages: {
    setting:
      '`{{setting}}` depends on {{value}} and is part of the cache key of {{request}}, so each change loses the cache for {{lost}}. Choose it once for each conversation.',
  },
  check: (analysis) =>
    analysis.requests.flatMap((request) => {
      const inputs = turnInputs(request);
      return request.settings.flatMap(({ name, key, place, taints }) => {
        const effect = request.target.policy.settings[name];
        if (!effect || effect.unproven) return [];
        return taints.flatMap((taint) => {
          const exposure = exposureAt(request, -1, { kind: 'varying', taint, level: 'tools', arms: [] }, taint);
          const fresh = (taint.kind === 'random' || taint.kind === 'clock') && !taint.borderline && !taint.fallback;
          // A few values each keep their own entry, so they cost only within a conversation. A new key is never read.
          const loses = fresh && name === 'cache-key' ? losesEveryRequest(exposure) : losesHistory(exposure);
          if (!loses || !(fresh || changesEachTurn(exposure, inputs))) return [];
          // Changing the tool choice is the cheap way to steer, and so the remedy for changing the tools.
          const places = [narrowed(place, taint), fresh ? taint.origin.place : undefined];
          const problems = problemFor(analysis, exposure, 'setting', { places, borderline: name === 'tool-choice' });
          return problems.map((problem) => ({
            ...problem,
            data: { ...problem.data, setting: key },
          }));
        });
      });
    }),
});
