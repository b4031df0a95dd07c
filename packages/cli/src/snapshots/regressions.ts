import {
  render,
  type Exchange,
  type Finding,
  type RenderedSegment,
  type Rendering,
  type RenderOptions,
  type Report,
} from '@prefixlint/core';
import { tokenCount } from '../formats/pretty.js';
import { MARKER_RULES } from '../run/twins.js';

export interface Checked extends Exchange {
  /** What `check` finds in this request, with no comparison. */
  alone: Report;
}

/** Fewer tokens than this are not worth a marker of their own. */
const LEAST_LOSS = 256;

const fellUnder = (path: string): Finding => ({
  rule: 'below-minimum',
  severity: 'error',
  path,
  message: "the prefix has fallen under the model's minimum, so it is no longer cached",
  fix: 'if the shorter prompt is intended, check that it costs less uncached than the longer one did cached',
});

const markers = ({ segments }: Rendering): RenderedSegment[] => segments.filter(({ breakpoint }) => breakpoint);
const headOf = ({ segments }: Rendering): RenderedSegment[] => segments.filter(({ level }) => level !== 'messages');
const cachedIn = (segments: RenderedSegment[]): number =>
  segments.findLast(({ breakpoint }) => breakpoint?.cached)?.runningTokens ?? 0;
const uncachedIn = (segments: RenderedSegment[]): number => (segments.at(-1)?.runningTokens ?? 0) - cachedIn(segments);

/** Some of the prompt is still cached, but the part that conversations share, or the history, no longer is. */
function partialLoss(before: Rendering, after: Rendering): Finding[] {
  if (before.caching !== 'markers' || after.caching !== 'markers') return [];
  const [oldHead, head] = [headOf(before), headOf(after)];
  const marked = head.findLast(({ breakpoint }) => breakpoint && !breakpoint.implicit);
  const inHead = uncachedIn(head) - uncachedIn(oldHead);
  const lostTokens = Math.max(inHead, uncachedIn(after.segments) - uncachedIn(before.segments));
  if (markers(after).length >= markers(before).length || lostTokens < Math.max(after.minimum, LEAST_LOSS)) {
    return marked && cachedIn(oldHead) > 0 && cachedIn(head) === 0 ? [fellUnder(marked.path)] : [];
  }
  const path = (lostTokens === inHead ? head : after.segments).at(-1)?.path ?? '';
  const message = 'a marker is gone, so content that it cached is no longer covered';
  return [
    { rule: 'breakpoint-placement', severity: 'error', path, message, fix: 'put the marker back here', lostTokens },
  ];
}

/** An intended loss must have a way through, so the config's severities hold here too. */
function configured(findings: Finding[], { config }: RenderOptions): Finding[] {
  return findings.flatMap((finding) => {
    const severity = config?.rules?.[finding.rule] ?? finding.severity;
    return severity === 'off' ? [] : { ...finding, severity };
  });
}

/** What the later version has lost for good. A fault that the earlier one had too is not this change's. */
export function regressions(before: Checked | undefined, after: Checked, options: RenderOptions): Finding[] {
  const found = after.alone.findings.filter(({ rule }) => MARKER_RULES.has(rule));
  const cached = before?.alone.tokens.read ?? 0;
  if (cached > 0 && after.alone.tokens.read === 0) {
    const note = `Before this change ${tokenCount(cached)} tokens were cached.`;
    const causes = found.length > 0 ? found : [fellUnder('')];
    return configured(
      causes.map((finding) => ({ ...finding, severity: 'error', notes: [note, ...(finding.notes ?? [])] })),
      options,
    );
  }
  const known = new Set(before?.alone.findings.map(({ rule }) => rule));
  const partial = before && cached > 0 ? partialLoss(render(before, options), render(after, options)) : [];
  return [...configured(partial, options), ...found.filter(({ rule }) => !known.has(rule))];
}
