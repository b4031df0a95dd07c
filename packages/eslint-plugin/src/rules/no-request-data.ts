import type { Origin } from '../flow/values.js';
import { exposures, turnInputs, type Exposure } from '../prompt/exposure.js';
import {
  cacheableTokens,
  changesEachTurn,
  losesEveryRequest,
  losesHistory,
  WORTHWHILE_TOKENS,
} from '../prompt/loss.js';
import { FEW_VALUES } from '../sources/names.js';
import { problemFor } from './report.js';
import { defineRule } from './rule.js';

/** Whether enough fixed text would be shared between callers if the value came last. */
function splitsSharedText(exposure: Exposure): boolean {
  return (
    exposure.rate === 'request' &&
    exposure.taint.via !== 'choice' &&
    exposure.tokensAfter >= cacheableTokens(exposure, 1024)
  );
}

function opensPrompt({ request: { segments }, taint }: Exposure): boolean {
  const last = segments.findLast((segment) => segment.kind === 'varying' && segment.taint.kind === 'input');
  const fixedAfter = segments
    .slice(last ? segments.indexOf(last) : 0)
    .some((segment) => segment.kind === 'text' && segment.text.length > 1000);
  return fixedAfter && !FEW_VALUES.test(taint.origin.label.slice(1, -1));
}

function verdict(exposure: Exposure, inputs: ReadonlySet<Origin>): 'turn' | 'caller' | 'borderline' | undefined {
  const { taint, request, segment, history, marked, inLastTurn, tokensBefore, tokensAfter } = exposure;
  if ((taint.via ?? !taint.entry) && segment.level === 'tools') return undefined;
  // Which messages are sent is a matter of the history.
  if (
    segment.level === 'messages' &&
    (taint.via === 'choice' || taint.kind === 'length' || (taint.via && segment.userTurn === undefined))
  )
    return undefined;
  if (changesEachTurn(exposure, inputs)) {
    if (losesHistory(exposure) && !inLastTurn) return 'turn';
    const spoilsMarker = marked && !inLastTurn && tokensBefore + tokensAfter >= WORTHWHILE_TOKENS;
    const spoilsPrompt =
      (spoilsMarker || request.assumed !== undefined) && taint.via !== 'choice' && losesEveryRequest(exposure);
    return (spoilsPrompt && (marked || taint.kind === 'turn')) || splitsSharedText(exposure) ? 'turn' : undefined;
  }
  // All that a single prompt takes from its caller stands before its fixed text.
  if (taint.kind === 'input')
    return inLastTurn && !taint.via && splitsSharedText(exposure) && opensPrompt(exposure) ? 'caller' : undefined;
  if (
    (taint.kind !== 'caller' && taint.kind !== 'item') ||
    taint.via === 'choice' ||
    (request.assumed !== undefined && taint.kind === 'item')
  )
    return undefined;
  // Within one conversation such a value holds still, and only its first request pays.
  if (history ?? request.assumed) return splitsSharedText(exposure) ? 'borderline' : undefined;
  const previous = request.segments[request.segments.indexOf(segment) - 1];
  const endsMarkedText =
    marked &&
    !inLastTurn &&
    exposure.rate === 'request' &&
    previous?.kind === 'text' &&
    !!taint.entry &&
    !taint.via &&
    tokensBefore >= cacheableTokens(exposure);
  return splitsSharedText(exposure) || endsMarkedText ? 'caller' : undefined;
}

export default defineRule({
  description: 'Keep data that differs between requests out of the cached part of a prompt',
  severity: 'warn',
  messages: {
    turn: "{{Value}} changes the prefix of {{request}} on every request, which loses the cache for {{lost}}. Send it in the user's turn.",
    caller:
      '{{Value}} stands in the prefix of {{request}} and differs each time, so no two requests share the cache for {{lost}}. Move it behind the fixed text.',
  },
  check: (analysis) =>
    analysis.requests.flatMap((request) => {
      const inputs = turnInputs(request);
      return exposures(
        request,
        ['turn', 'input', 'caller', 'item', 'step', 'length'],
        ({ kind, origin }, { userTurn }) => kind !== 'input' || inputs.has(origin) || userTurn !== undefined,
      ).flatMap((exposure) => {
        const found = verdict(exposure, inputs);
        const { entry, origin, kind } = exposure.taint;
        // A parameter is at fault only where it is written into the prompt.
        const places =
          kind === 'input'
            ? [entry ?? request.place]
            : entry?.module === analysis.module
              ? [entry]
              : [origin.place, entry];
        return found
          ? problemFor(analysis, exposure, found === 'turn' ? found : 'caller', {
              borderline: found === 'borderline',
              places,
            })
          : [];
      });
    }),
});
