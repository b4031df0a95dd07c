import { Cache } from '../cache/cache.js';
import { findBelowMinimum } from '../causes/below-minimum.js';
import { missOf } from '../causes/cause.js';
import { findInvalidBreakpoints } from '../causes/invalid-breakpoint.js';
import { markerPlace, storesNothing } from '../causes/no-breakpoint.js';
import { showsCaching } from '../exchange.js';
import { isAnswer, mayReachMinimum, type Prompt, type Segment } from '../prompt/prompt.js';
import { Renderer, type RenderOptions } from '../prompt/renderer.js';
import type { Report } from '../report.js';
import type { RequestInput } from './compare.js';
import { usageOf } from './price.js';
import { toReport } from './report.js';
import { unwrap } from './source.js';
import { findSuspects, findUnsorted } from './suspects.js';

export interface CheckOptions extends RenderOptions {
  /** Also flags unsorted tools and JSON keys. */
  strict?: boolean;
}

/** What every request is meant to share. A time in a turn is harmless as long as that turn is replayed. */
function sharedPrefix({ segments, breakpoints }: Prompt): Segment[] {
  const answer = segments.findIndex(isAnswer);
  const opening = answer < 0 ? segments.length - 1 : answer - 1;
  const document = breakpoints.findLast(({ segment, implicit }) => !implicit && segment < opening)?.segment ?? -1;
  const last = breakpoints.at(-1)?.segment ?? segments.length;
  return segments.filter(({ level }, index) => index <= last && (level !== 'messages' || index <= document));
}

/** Finds what would break the cache in one request. */
export function check(request: RequestInput, options: CheckOptions = {}): Report {
  const source = unwrap(request);
  const prompt = new Renderer(options).render(source);
  const short = showsCaching(source.usage) ? undefined : findBelowMinimum(prompt, 'info');
  const unmarked = storesNothing(prompt) && mayReachMinimum(prompt, prompt.segments.length - 1);
  const cached = prompt.segments.slice(0, (prompt.breakpoints.at(-1)?.segment ?? Infinity) + 1);
  const misses = [
    ...findInvalidBreakpoints(prompt),
    ...(short ? [short] : []),
    ...(unmarked ? [missOf('no-breakpoint', 'warning', markerPlace(prompt))] : []),
    ...findSuspects(sharedPrefix(prompt)),
    ...(options.strict ? findUnsorted(cached) : []),
  ];
  // `read` is what the same request would read if it were sent again.
  const cache = new Cache();
  cache.send(prompt, 0);
  return toReport(
    { prompt, usage: usageOf(prompt, cache.send(prompt, 0)), misses, time: source.time, notes: [] },
    options.config,
  );
}
