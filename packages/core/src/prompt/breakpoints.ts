import { lastAnswerStart, segmentPath, type Breakpoint, type Prompt, type Segment } from './prompt.js';

const MOST_WRITES = 4;

/** Whether an implicit breakpoint can stand after this segment. */
function isEligibleEnd(segments: Segment[], index: number): boolean {
  const segment = segments[index];
  const next = segments[index + 1];
  if (segment?.level !== 'messages') return segment?.level === 'system' && next?.level !== 'system';
  if (segment.block.role === 'tool') return next?.block.role !== 'tool';
  return segment.block.role === 'user' && (next?.opens ?? true);
}

/** Where a request has entries written, in render order. */
export function breakpointsOf({ segments, markers, options, target: { policy, provider } }: Prompt): Breakpoint[] {
  if (policy.kind !== 'markers') return [];
  const isLong = (ttl: string | undefined): boolean => ttl !== undefined && ttl === policy.lifetimes.long?.name;
  const marked = markers
    .filter(({ segment, field }) => segment >= 0 && !(provider === 'openai' && field === 'cache_control'))
    .map(({ segment, path, ttl }) => ({ segment, path, long: isLong(ttl ?? options.ttl?.name), implicit: false }));

  let index = -1;
  if (policy.implicitBreakpoint && !options.optOut)
    index = segments.findLastIndex((_, at) => isEligibleEnd(segments, at));
  else if (options.automatic && policy.automatic)
    index = segments.findLastIndex(({ block }) => block.kind !== 'thinking');
  const last = segments[index];
  if (!last || marked.some(({ segment }) => segment === index)) return marked;
  const implicit = {
    segment: index,
    path: segmentPath(last),
    long: isLong(options.automatic?.ttl ?? options.ttl?.name),
    implicit: true,
  };
  return [...marked, implicit].sort((a, b) => a.segment - b.segment);
}

export const writtenBreakpoints = ({ breakpoints }: Prompt): Breakpoint[] => breakpoints.slice(-MOST_WRITES);

function continuesToolRun(segments: Segment[], index: number): boolean {
  const kind = segments[index]?.block.kind;
  return (kind === 'tool-call' || kind === 'tool-result') && segments[index + 1]?.block.kind === kind;
}

/** Tries the segments at whose end the provider looks for an entry, last first. Returns the one that passes, or -1. */
export function lookUp(
  { segments, breakpoints, options, target: { policy } }: Prompt,
  passes: (segment: number) => boolean,
): number {
  const { implicitBreakpoint, toolRunIsOnePosition, lookback = 1 } = policy;
  let marker = breakpoints.length - 1;
  let left = implicitBreakpoint ? lookback : 0;
  for (let index = breakpoints[marker]?.segment ?? -1; index >= 0; index--) {
    let reached = false;
    for (; marker >= 0 && breakpoints[marker]?.segment === index; marker--) reached = true;
    if (implicitBreakpoint) {
      const isEnd = !options.optOut && isEligibleEnd(segments, index);
      if (isEnd && (left-- > 0 || segments[index]?.level === 'system')) reached = true;
    } else {
      if (reached) left = lookback - 1;
      else if (!(toolRunIsOnePosition && continuesToolRun(segments, index))) left--;
      reached = left >= 0;
    }
    if (reached && passes(index)) return index;
  }
  return -1;
}

/** The same prompt with markers where they usually belong: after the system prompt and after the last two turns. */
export function withUsualBreakpoints(prompt: Prompt): Prompt {
  const { segments, breakpoints } = prompt;
  if (prompt.target.policy.kind !== 'markers') return prompt;
  const head = segments.findLastIndex(({ level }) => level !== 'messages');
  const asked = lastAnswerStart(prompt) - 1;
  // A lone question is not asked again, so writing it would be waste. A marker of the user's own may know better.
  const own = breakpoints.findLast(({ implicit, segment }) => !implicit && segment < segments.length - 1);
  const goesOn = asked >= 0 || segments[0]?.level === 'tools';
  const long = breakpoints.at(-1)?.long ?? false;
  const usual: Breakpoint[] = [];
  for (const segment of [
    segments.findLastIndex(({ level }) => level === 'tools'),
    head,
    own?.segment ?? -1,
    asked,
    goesOn ? segments.length - 1 : -1,
  ].sort((a, b) => a - b)) {
    if (segment > (usual.at(-1)?.segment ?? -1)) usual.push({ segment, path: '', long, implicit: false });
  }
  return { ...prompt, breakpoints: usual };
}
