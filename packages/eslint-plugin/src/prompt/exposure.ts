import { estimateTokens } from '@prefixlint/core';
import { activation, isWithin, type Origin, type Taint } from '../flow/values.js';
import type { Request } from '../sinks/request.js';
import type { Arm, Segment } from './segments.js';

/** A varying value in a request, with the cached content that stands behind it. */
export interface Exposure {
  request: Request;
  taint: Taint;
  segment: Segment;
  /** `call` is once for a run of requests, `once` is once for a process or a session. */
  rate: 'request' | 'call' | 'once';
  /** The earlier turns that are cached behind it. */
  history: 'outer' | 'local' | undefined;
  /** Whether a marker stands behind it. */
  marked: boolean;
  /** The fixed text that is cached behind it, and that before it back to the last marker. */
  tokensAfter: number;
  tokensBefore: number;
  /** Whether a prompt file of unknown size is cached behind it. */
  templateAfter: boolean;
  inLastTurn: boolean;
}

const USER_TEXT =
  /^`(new|user|last|latest|next)?_?(message|msg|q|question|query|text|prompt|input|utterance|line|ticket|task|content)(Text)?`$/i;
/** Varying values that are judged in one request. */
const MOST_VALUES = 60;

export function coexist(a: readonly Arm[], b: readonly Arm[]): boolean {
  return a.every((arm) => b.every((other) => other.choice !== arm.choice || other.side === arm.side));
}

const sizes = new WeakMap<Segment, number>();

/** The tokens of the fixed text, with only one side of each choice. */
function fixedTokens(segments: readonly Segment[], { target }: Request): number {
  const taken = new Map<Arm['choice'], number>();
  let total = 0;
  for (const segment of segments) {
    if (segment.kind !== 'text' || segment.arms.some(({ choice, side }) => (taken.get(choice) ?? side) !== side))
      continue;
    for (const { choice, side } of segment.arms) taken.set(choice, side);
    if (!sizes.has(segment)) sizes.set(segment, estimateTokens(segment.text, target.family));
    total += sizes.get(segment) ?? 0;
  }
  return total;
}

function rateOf({ kind, origin }: Taint, { scope, assumed, topLevel }: Request): Exposure['rate'] {
  if (origin.running) return 'request';
  if (origin.memoised === true || (origin.opening && assumed !== undefined)) return 'once';
  // Each run of a script is a request, but a function may be called many times in one run.
  if (origin.topLevel && !topLevel) return 'once';
  // A loop's counter means nothing to a request that is sent after the loop.
  if ((kind === 'step' || kind === 'item') && !isWithin(scope, origin.scope)) return 'once';
  if (activation(origin.scope) !== activation(scope)) return 'once';
  if (isWithin(origin.scope, scope)) return 'request';
  return activation(scope).kind === 'setup' ? 'once' : 'call';
}

/** The number of the user's newest message, unless that is somewhere in the history. */
function lastTurnOf({ segments }: Request): number | undefined {
  return segments.findLast(({ kind, userTurn }) => userTurn !== undefined || kind === 'history')?.userTurn;
}

/** The inputs that the user's newest message is made of. */
export function turnInputs({ segments }: Request): Set<Origin> {
  const last = segments.findLast(
    (segment) => segment.userTurn !== undefined || (segment.kind === 'history' && !segment.local),
  )?.userTurn;
  const turn = last === undefined ? [] : segments.filter(({ userTurn }) => userTurn === last);
  const origins = turn.flatMap((segment) =>
    segment.kind === 'varying' && segment.taint.kind === 'input' && !segment.taint.via ? segment.taint.origin : [],
  );
  // Beside other words, only its name says that an input is the user's own text.
  const alone =
    new Set(origins).size === 1 && !turn.some((segment) => segment.kind === 'text' && /\w/.test(segment.text));
  return new Set(origins.filter(({ label }) => alone || USER_TEXT.test(label)));
}

/** Whether all that a request starts from is in sight, and far too short to be cached. */
function isTiny({ segments }: Request): boolean {
  const isKnown = (segment: Segment): boolean =>
    segment.kind === 'text' || segment.kind === 'varying' || (segment.kind === 'history' && segment.local);
  return (
    segments.every(isKnown) &&
    segments.reduce((sum, segment) => sum + (segment.kind === 'text' ? segment.text.length : 0), 0) < 600
  );
}

/** What would be lost if `taint` stood before the segment at `index`. */
export function exposureAt(request: Request, index: number, segment: Segment, taint: Taint): Exposure {
  const { segments, needsMarkers } = request;
  const compatible = (other: Segment): boolean => coexist(segment.arms, other.arms);
  const [before, after] = [
    segments.slice(0, Math.max(index, 0)).filter(compatible),
    segments.slice(index + 1).filter(compatible),
  ];
  const lastMarker = after.findLastIndex(({ kind }) => kind === 'marker');
  const cached = needsMarkers ? after.slice(0, lastMarker + 1) : after;
  const histories = cached.filter((other) => other.kind === 'history');
  const lastTurn = lastTurnOf(request);
  return {
    request,
    taint,
    segment,
    rate: rateOf(taint, request),
    history:
      histories.length === 0 || isTiny(request) ? undefined : histories.some(({ local }) => !local) ? 'outer' : 'local',
    marked: lastMarker >= 0,
    tokensAfter: fixedTokens(cached, request),
    tokensBefore: fixedTokens(before.slice(before.findLastIndex(({ kind }) => kind === 'marker') + 1), request),
    templateAfter: cached.some((other) => other.kind === 'unknown' && other.fixed),
    inLastTurn: lastTurn !== undefined && segment.userTurn === lastTurn,
  };
}

/** The varying values of these kinds that stand before or in the history. What follows it is new on every turn. */
export function exposures(
  request: Request,
  kinds: readonly Taint['kind'][],
  wanted: (taint: Taint, segment: Segment) => boolean = () => true,
): Exposure[] {
  const found: Exposure[] = [];
  const histories: Segment[] = [];
  for (const [index, segment] of request.segments.entries()) {
    if (segment.kind === 'history') histories.push(segment);
    if (segment.kind !== 'varying' || !kinds.includes(segment.taint.kind) || found.length >= MOST_VALUES) continue;
    if (!wanted(segment.taint, segment)) continue;
    // A window is the history, so it may follow the first messages that are kept.
    const late = segment.taint.kind !== 'window' && histories.some(({ arms }) => coexist(arms, segment.arms));
    if (!late) found.push(exposureAt(request, index, segment, segment.taint));
  }
  return found;
}
