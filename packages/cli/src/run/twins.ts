import { compare, type CompareOptions, type Exchange, type Finding, type Report } from '@prefixlint/core';
import { withContext, type ListedFinding } from '../formats/listing.js';
import { onceEach } from './memo.js';
import { followsReply, outlineOf, textsOf } from './outline.js';
import { pairUp } from './pairing.js';

/** A finding, and the request of the second run in which it stands. */
export interface Suspect<Request extends Exchange = Exchange> {
  finding: ListedFinding;
  request: Request;
}

export interface TwinVerdict<Request extends Exchange> {
  suspects: Suspect<Request>[];
  /** How many requests of either run have no twin. */
  single: number;
  /** Whether replayed turns hold a time too coarse to show, within one run, that it is not rewritten. */
  coarseTimes: boolean;
  notes: Set<string>;
}

/** From this size on, what follows a value in a turn is taken for shared material and not for a user's question. */
const DOCUMENT_TOKENS = 1024;
export const SETTING_RULES = new Set(['model-change', 'setting-change', 'cache-key']);
const PLACEMENT_RULES = new Set(['breakpoint-placement', 'lookback']);
export const MARKER_RULES = new Set([...PLACEMENT_RULES, 'no-breakpoint', 'invalid-breakpoint', 'below-minimum']);

/** A time of day or epoch seconds, with no fraction. */
const COARSE_TIME = /(?<![\d:])(?:\d\d?:\d\d(?::\d\d)?|\d{10})(?![\d:]|[.,]\d)/;

export const compareInApp = (before: Exchange, after: Exchange, options: CompareOptions): Report =>
  compare(before, after, { ...options, scope: 'app' });

const soften = (finding: Finding): Finding =>
  finding.severity === 'error' ? { ...finding, severity: 'warning' } : finding;

/** The turns that more than one request sends. A retry does not count. */
function replayedTurns(requests: Exchange[]): Set<string> {
  const isNew = onceEach();
  const [sent, replayed] = [new Set<string>(), new Set<string>()];
  for (const { turns } of requests.map(outlineOf)) {
    if (isNew(turns)) for (const turn of new Set(turns)) (sent.has(turn) ? replayed : sent).add(turn);
  }
  return replayed;
}

/**
 * Twins are two conversations in which a test happened to ask the same. Their turns may differ, as real ones do, so
 * a difference there counts only above a document, and for less when the conversation goes on to reuse it.
 */
function weigh(
  finding: Finding,
  report: Report,
  turnAt: (path: string) => number,
  inConversation: boolean,
): Finding | undefined {
  const softened = soften(finding);
  if (PLACEMENT_RULES.has(finding.rule)) {
    const headLost = report.levels.some(({ level, lost }) => level !== 'messages' && lost > 0);
    if (inConversation) return headLost ? softened : undefined;
    return headLost || !report.divergence ? finding : softened;
  }
  const turn = turnAt(finding.path);
  if (turn < 0 || MARKER_RULES.has(finding.rule)) return finding;
  if (inConversation) return turn === 0 && (finding.lostTokens ?? 0) >= DOCUMENT_TOKENS ? softened : undefined;
  const isExample = finding.rule.endsWith('-order');
  return isExample || (finding.lostTokens ?? 0) >= DOCUMENT_TOKENS ? finding : undefined;
}

/** Compares each request of one run with its twin from another. */
export function compareTwins<Request extends Exchange>(
  first: Request[],
  second: Request[],
  options: CompareOptions,
): TwinVerdict<Request> {
  // Lone requests are twins however little they share.
  const twins =
    first.length === 1 && second.length === 1 ? new Map([[second[0], first[0]]]) : pairUp(second, first, textsOf);
  const replayed = replayedTurns(second);
  const isNew = onceEach();
  const verdict: TwinVerdict<Request> = {
    suspects: [],
    single: first.length + second.length - 2 * twins.size,
    coarseTimes: false,
    notes: new Set(),
  };

  for (const request of second) {
    const twin = twins.get(request);
    if (!twin) continue;
    const [before, after] = [outlineOf(twin), outlineOf(request)];
    const varying = after.turns.filter((turn, index) => turn !== before.turns[index]);
    const kept = varying.filter((turn) => replayed.has(turn));
    const inConversation = kept.length > 0 || followsReply(request);
    // A long conversation adds nothing to what its first request shows.
    const telling = inConversation ? varying.filter((turn) => turn === after.turns[0]) : varying;
    if (!isNew([...before.head, ...after.head, ...telling])) continue;

    const report = compareInApp(twin, request, options);
    verdict.coarseTimes ||= kept.some(
      (turn) => COARSE_TIME.exec(turn)?.[0] !== COARSE_TIME.exec(before.turns[after.turns.indexOf(turn)] ?? '')?.[0],
    );
    for (const note of report.notes) verdict.notes.add(note);
    for (const found of report.findings) {
      // A cache key for each conversation serves that conversation. One for each request shows within a run.
      const keyedByConversation = found.rule === 'cache-key' && (inConversation || replayed.has(after.turns[0] ?? ''));
      const finding = keyedByConversation ? soften(found) : weigh(found, report, after.turnAt, inConversation);
      if (finding) verdict.suspects.push({ finding: withContext(finding, report), request });
    }
  }
  return verdict;
}
