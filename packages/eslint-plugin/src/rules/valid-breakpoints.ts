import type { Analysis } from '../analysis.js';
import type { Place } from '../flow/values.js';
import { coexist } from '../prompt/exposure.js';
import type { Marker } from '../prompt/markers.js';
import type { Segment } from '../prompt/segments.js';
import type { Request } from '../sinks/request.js';
import { cite, describeRequest, locate } from './report.js';
import { defineRule, type Problem } from './rule.js';

type MarkerSegment = Segment & { kind: 'marker' };
type MessageId = 'tooMany' | 'eachItem' | 'accumulates' | 'stray' | 'lifetime' | 'unknownLifetime';

/** A number of markers that one request can certainly have. Conditions may exclude each other, so only one is assumed. */
function mostMarkers(markers: readonly MarkerSegment[]): number {
  const choices = new Map<unknown, number[]>();
  let certain = 0;
  for (const { arms, marker } of markers) {
    const [arm] = arms;
    if (!arm) certain += marker.copies;
    else if (arms.every(({ choice }) => choice === arm.choice)) {
      const counts = choices.get(arm.choice) ?? Array<number>(arm.sides).fill(0);
      counts[arm.side] = (counts[arm.side] ?? 0) + marker.copies;
      choices.set(arm.choice, counts);
    }
  }
  const ranges = [...choices.values()].map((counts) => [Math.min(...counts), Math.max(...counts)] as const);
  return (
    ranges.reduce((sum, [least]) => sum + least, certain) + Math.max(0, ...ranges.map(([least, most]) => most - least))
  );
}

/** Code that takes markers away may be out of the analysis's sight and still in the file. */
function isCleanedUp({ unmarks }: Analysis, { module }: Place): boolean {
  return (
    unmarks ||
    /\bdelete [^\n]{0,120}(cache_control|cacheControl|providerOptions)|(strip|remove|clear)\w{0,20}(Cache|Marker|Breakpoint)/.test(
      module.text,
    )
  );
}

function checkRequest(analysis: Analysis, request: Request): Problem<MessageId>[] {
  const limit = request.target.policy.maxMarkers;
  if (limit === undefined || request.adopted) return [];
  const markers = request.segments.filter((segment) => segment.kind === 'marker').slice(0, 100);
  const count = mostMarkers(markers);
  const { short, long } = request.target.policy.lifetimes;
  const offered = long ? [short.name, long.name] : [short.name];
  const report = (segment: MarkerSegment | undefined, messageId: MessageId, part?: Place): Problem<MessageId>[] => {
    const at = segment && locate(analysis, request, part, segment.marker.place);
    const { place } = segment?.marker ?? request;
    const marker = place.module === analysis.module ? 'This marker' : `The marker at ${cite(analysis, place)}`;
    const data = {
      request: describeRequest(analysis, request),
      limit: String(limit),
      count: String(count),
      marker,
      offered: offered.join(' and '),
    };
    return at ? [{ at, messageId, data, cause: segment.marker.place.node }] : [];
  };
  // A write that lands on the caller's message on one path and on a copy on another is most likely meant for the copy.
  const isAlwaysKept = ({ place }: Marker): boolean => {
    const same = request.segments
      .filter((other) => other.kind === 'marker')
      .filter(({ marker }) => marker.place.node === place.node);
    // One other is the first message of a loop, which is marked before any is stored.
    return same.filter(({ marker }) => !marker.repeats).length <= 1;
  };
  const followsShorter = ({ marker, arms }: MarkerSegment, index: number): boolean =>
    marker.ttl === '1h' &&
    markers
      .slice(0, index)
      .some(
        (earlier) =>
          earlier.marker.ttl === '5m' &&
          coexist(arms, earlier.arms) &&
          (arms.length === 0 || earlier.arms.length === 0),
      );
  // Some models take 1h only on some endpoints, so only a lifetime that none takes is certain to be refused.
  const misspelt = markers.find(({ marker: { ttl = '5m' } }) => ![...offered, '5m', '1h'].includes(ttl));
  return [
    ...report(misspelt, 'unknownLifetime', misspelt?.marker.ttlPlace),
    ...report(
      markers.find(
        ({ marker }) =>
          marker.repeats === 'accumulates' && isAlwaysKept(marker) && !isCleanedUp(analysis, marker.place),
      ),
      'accumulates',
    ),
    ...report(
      markers.find(({ marker }) => marker.repeats === 'each-item'),
      'eachItem',
    ),
    ...report(count > limit ? markers.at(-1) : undefined, 'tooMany'),
    ...report(markers.find(followsShorter), 'lifetime'),
  ];
}

export default defineRule<MessageId>({
  description: 'Set cache markers that the API accepts',
  severity: 'error',
  messages: {
    tooMany:
      'There are {{count}} cache markers in {{request}}, and the API accepts {{limit}}. A marker caches all that precedes it, so remove the earlier ones.',
    eachItem:
      '{{marker}} stands on every item of a list in {{request}}, and the API accepts {{limit}} markers. Mark only the last item.',
    accumulates:
      '{{marker}} stays in the stored messages, so {{request}} gains one on each turn until it passes the limit of {{limit}}. Mark a copy of the last message when you send it.',
    stray:
      "This marks the caller's own message, since only the list was copied, so the markers add up from turn to turn until the API refuses them. Mark a copy of the message.",
    unknownLifetime:
      '{{marker}} has a `ttl` that the API refuses, so {{request}} fails. Choose from {{offered}}, or leave it out.',
    lifetime:
      '{{marker}} has a lifetime of 1h and follows one of 5m in {{request}}, which the API refuses. Put the longer lifetimes first.',
  },
  check: (analysis) => [
    ...analysis.requests.flatMap((request) => checkRequest(analysis, request)),
    ...analysis.strayMarkers
      .filter((place) => place.module === analysis.module && !isCleanedUp(analysis, place))
      .map(({ node }) => ({ at: node, messageId: 'stray' as const, data: {}, cause: node })),
  ],
});
