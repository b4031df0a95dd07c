import { Cache, lastLifetimeOf } from '../cache/cache.js';
import { findInvalidBreakpoints } from '../causes/invalid-breakpoint.js';
import { commonPrefix } from '../diff/text.js';
import { showsCaching } from '../exchange.js';
import { blockText, isExtension, tokensBefore, type Prompt } from '../prompt/prompt.js';
import { Renderer, type RenderOptions } from '../prompt/renderer.js';
import type { Divergence, Report } from '../report.js';
import { utf8Length } from '../text/utf8.js';
import { characterStart, positionIn } from './finding.js';
import type { Scope } from './change-misses.js';
import type { Comparison } from './comparison.js';
import { missesOf, withMinimum } from './misses.js';
import { usageOf } from './price.js';
import { toReport } from './report.js';
import { comparePrompts } from './server-state.js';
import { blame, unwrap, type Unwrapped } from './source.js';

/** A request body, an SDK's parameters, an exchange (`{ url, request }`) or a plain-text prompt. */
export type RequestInput = object | string;

export interface CompareOptions extends RenderOptions {
  /** `pair`, the default, makes any loss an error. Under `app`, one that recurs rarely is not. */
  scope?: Scope;
  /** Epoch milliseconds, for the prices of that day. An exchange's own time wins. */
  time?: number;
}

function divergenceOf({ previous, next, first: change }: Comparison): Divergence | null {
  if (!change || change.after >= next.segments.length) return null;
  let byteOffset = 0;
  for (const { block } of next.segments.slice(0, change.after)) byteOffset += utf8Length(blockText(block)) + 1;
  const [before, after] = [previous.segments[change.before], next.segments[change.after]];
  if (before && after && !change.setting) {
    const text = blockText(after.block);
    byteOffset += utf8Length(text.slice(0, characterStart(text, commonPrefix(blockText(before.block), text))));
  }
  const { literal, after: text, afterStart } = change.evidence;
  const { line, column } = positionIn(text, literal ? afterStart : 0);
  return { path: change.path, line, column, byteOffset };
}

function notesOf(
  first: Unwrapped,
  second: Unwrapped,
  previous: Prompt,
  next: Prompt,
  read: number,
): (string | false)[] {
  const gap = (second.time ?? NaN) - (first.time ?? NaN);
  const { policy } = next.target;
  const { usage } = second;
  return [
    gap > lastLifetimeOf(previous) &&
      `The requests are ${Math.round(gap / 60_000)} minutes apart, so the entry expired unless other traffic renewed it.`,
    next.options.held !== undefined && 'The server holds a part of this prompt, which is neither compared nor counted.',
    policy.wholeUnits === true &&
      !isExtension(previous, next) &&
      'This provider reads a part of an earlier prompt only once two requests have shared it.',
    usage !== undefined &&
      usage.read > read * 1.2 + 128 &&
      `The provider reported ${usage.read} tokens read: other requests had stored more than the earlier one.`,
  ];
}

const headTokens = (prompt: Prompt): number =>
  tokensBefore(
    prompt,
    prompt.segments.findIndex(({ level }) => level === 'messages'),
  );

/** Finds where and why the cache ends between two consecutive requests. */
export function compare(before: RequestInput, after: RequestInput, options: CompareOptions = {}): Report {
  const renderer = new Renderer(options);
  const { scope = 'pair', config } = options;
  const first = blame('before', () => unwrap(before));
  const second = blame('after', () => unwrap(after));
  // A bare body beside an exchange went to the same place.
  const previous = blame('before', () =>
    renderer.render({ ...first, url: first.url ?? second.url, model: first.model ?? second.model }),
  );
  const next = blame('after', () =>
    renderer.render({ ...second, url: second.url ?? first.url, model: second.model ?? first.model }),
  );

  const comparison = comparePrompts(previous, next);
  const cache = new Cache();
  // Twice, since a cache of whole units has seen the start of a prompt before.
  for (let sent = 0; sent < (previous.target.policy.wholeUnits ? 2 : 1); sent++) cache.send(previous, 0);
  const outcome = cache.send(next, 0, comparison.overlapAt(0));
  const misses = missesOf(comparison, outcome.read, scope);
  const judged = {
    prompt: next,
    // Behind history that the server holds, the body's own turns are all new.
    usage: usageOf(
      next,
      next.options.held && next.estimated ? { ...outcome, read: Math.min(outcome.read, headTokens(next)) } : outcome,
    ),
    misses: [...findInvalidBreakpoints(next), ...withMinimum(misses, next, scope, showsCaching(second.usage))],
    time: second.time ?? options.time,
    notes: notesOf(first, second, previous, next, outcome.read),
  };
  const { stable, findings, ...rest } = toReport(judged, config);
  return { stable, findings, divergence: divergenceOf(comparison), ...rest };
}
