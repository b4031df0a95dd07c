import { missOf, type Miss } from '../causes/cause.js';
import { markerPlace, storesNothing } from '../causes/no-breakpoint.js';
import { lookUp } from '../prompt/breakpoints.js';
import { blockText, elementPath, isAnswer, mayReachMinimum, tokensBefore, type Prompt } from '../prompt/prompt.js';
import { evidenceOf } from './block-edits.js';
import type { Entry, Reach } from './comparison.js';

/** Less than this is not worth a marker of its own, on a model whose minimum is lower or unknown. */
const LEAST_WORTH_MARKING = 256;

function unreachable(next: Prompt, entry: Entry, lost: number): Miss | undefined {
  if (lost <= 0 || lookUp(next, (segment) => segment === entry.segment) >= 0) return undefined;
  const behind = next.breakpoints.find(({ segment }) => segment > entry.segment);
  if (behind) return missOf('lookback', 'error', behind.path, { lost, figure: behind.segment - entry.segment });
  const severity = lost >= next.target.policy.minimum ? 'error' : 'warning';
  return missOf('breakpoint-placement', severity, next.breakpoints.at(-1)?.path ?? '', { lost, figure: lost });
}

function unmarkedRepeat(previous: Prompt, next: Prompt, reach: Reach, lost: number): Miss | undefined {
  const placement = (variant: string | undefined, path: string): Miss =>
    missOf('breakpoint-placement', 'error', path, { lost, figure: lost, variant });
  const beyond = previous.breakpoints.find(({ segment }) => segment >= reach.before);
  if (!beyond) {
    // A retry repeats its question, which no later request will.
    const retry = next.segments.at(-1)?.prefix === previous.segments.at(-1)?.prefix;
    const marked = next.breakpoints.at(-1)?.segment ?? 0;
    if (retry && next.segments.findLastIndex(isAnswer) <= marked && next.segments[marked + 1]?.level === 'messages')
      return undefined;
    return placement(
      undefined,
      (next.breakpoints.findLast(({ segment }) => segment < reach.after) ?? next.breakpoints[0])?.path ?? '',
    );
  }
  const answered = previous.segments.findLastIndex(isAnswer);
  const noted = previous.segments[beyond.segment];
  if (noted && answered < reach.before && next.segments.findLastIndex(isAnswer) >= reach.after)
    return { ...placement('throwaway', elementPath(noted)), evidence: evidenceOf(blockText(noted.block), '', false) };
  // A rewind or a new last turn in a real conversation finds the entries that its earlier requests wrote.
  const history = previous.segments.slice(0, reach.before);
  if (history.some(isAnswer) && (answered >= reach.before || history.some(({ block }) => block.kind === 'tool-call')))
    return undefined;
  const inBlock = reach.tokens - tokensBefore(next, reach.after) > lost / 2;
  return placement(
    inBlock ? 'inside-block' : 'varying',
    (next.breakpoints.find(({ segment }) => segment >= reach.after) ?? beyond).path,
  );
}

interface MarkerMisses {
  /** An entry is stored, and no marker finds it. */
  unreached: Miss | undefined;
  /** Content repeats, and no entry holds it. */
  unstored: Miss | undefined;
}

function unmarkedRequest(next: Prompt, lost: number): Miss | undefined {
  const variant = storesNothing(next) ? undefined : 'earlier';
  if (variant && lost < next.target.policy.minimum) return undefined;
  return missOf('no-breakpoint', lost > 0 ? 'error' : 'warning', markerPlace(next), { lost, variant });
}

/** A marker at the end of what repeats, where that is too short to be stored. */
function shortMarker(previous: Prompt, next: Prompt, reach: Reach): Miss | undefined {
  const short = next.breakpoints.findLast(({ segment, implicit }) => !implicit && segment < reach.after);
  if (!short || reach.before === previous.segments.length || mayReachMinimum(next, short.segment)) return undefined;
  return missOf('below-minimum', 'error', short.path, {
    variant: 'shared',
    figure: tokensBefore(next, short.segment + 1),
  });
}

/** What the markers would still lose if every change were undone. `read` is what is read as things are. */
export function markerMisses(previous: Prompt, next: Prompt, reach: Reach, entry: Entry, read: number): MarkerMisses {
  const { kind, minimum } = next.target.policy;
  const cacheable = mayReachMinimum(next, reach.after - 1, reach.tokens) && reach.tokens >= LEAST_WORTH_MARKING;
  if (storesNothing(previous) || (kind === 'markers' && storesNothing(next))) {
    return { unreached: undefined, unstored: unmarkedRequest(next, cacheable ? Math.max(0, reach.tokens - read) : 0) };
  }
  if (kind !== 'markers') return { unreached: undefined, unstored: undefined };
  if (!cacheable) return { unreached: undefined, unstored: shortMarker(previous, next, reach) };
  const unmarked = reach.tokens - Math.max(entry.tokens, read);
  return {
    unreached: unreachable(next, entry, entry.tokens - read),
    unstored:
      unmarked >= Math.max(minimum, LEAST_WORTH_MARKING) ? unmarkedRepeat(previous, next, reach, unmarked) : undefined,
  };
}

/** Instructions that repeat, on a model that renders them after all that it caches. */
export function trailingMiss(previous: Prompt, next: Prompt): Miss | undefined {
  const [first, second] = [previous.trailing[0], next.trailing[0]];
  if (!second || first?.block.hash !== second.block.hash || second.block.tokens < next.target.policy.minimum)
    return undefined;
  const lost = second.block.tokens;
  return missOf('breakpoint-placement', 'error', second.list, { lost, figure: lost, variant: 'instructions' });
}
