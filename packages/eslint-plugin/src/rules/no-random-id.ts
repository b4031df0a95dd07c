import { exposures } from '../prompt/exposure.js';
import { losesEveryRequest, losesHistory, precedesCache } from '../prompt/loss.js';
import { problemFor } from './report.js';
import { defineRule } from './rule.js';

export default defineRule({
  description: 'Keep random values and new ids out of the cached part of a prompt',
  severity: 'error',
  messages: {
    random:
      "{{Value}} changes the prefix of {{request}} on every request, which loses the cache for {{lost}}. Derive it from something stable, or move it into the user's turn.",
    remade:
      '{{Value}} is put into earlier turns of {{request}} anew on every request, which loses the cache for {{lost}}. Store the value with its message, and send the stored one again.',
    once: "{{Value}} gives each process or session its own prefix in {{request}}, so none of them shares the cache for {{lost}}. Move it into the user's turn.",
  },
  check: (analysis) =>
    analysis.requests
      .flatMap((request) => exposures(request, ['random']))
      .filter((exposure) => precedesCache(exposure) && !(exposure.taint.via && exposure.segment.level === 'tools'))
      // A draw among a few fixed prompts leaves each of them cached, unless it is made again within a conversation.
      .filter((exposure) => exposure.taint.via !== 'choice' || losesHistory(exposure))
      .flatMap((exposure) => {
        const certain = losesEveryRequest(exposure);
        return problemFor(analysis, exposure, !certain ? 'once' : exposure.segment.inHistory ? 'remade' : 'random', {
          borderline: !certain,
        });
      }),
});
