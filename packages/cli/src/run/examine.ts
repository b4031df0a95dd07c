import { check, InputError, type CompareOptions, type Exchange } from '@prefixlint/core';
import type { Frozen } from '../capture/plan.js';
import type { Captured } from '../capture/server.js';
import { withContext, type ListedFinding } from '../formats/listing.js';
import { distinctSuspects, faultKey, mergeFindings } from './identity.js';
import { onceEach } from './memo.js';
import { caveats } from './notes.js';
import { isTraceable, traceOrigins } from './origins.js';
import { outlineOf } from './outline.js';
import { compareInOrder } from './sequence.js';
import type { Run, Session } from './session.js';
import { compareTwins, type Suspect } from './twins.js';

/** Past a minute, so that a time in minutes changes between two requests. */
const STEP_MS = 61_000;

interface TwinRuns {
  first: Run;
  second: Run;
  /** What the first run's requests lose to their predecessors. */
  inOrder: Suspect[];
}

interface Examination {
  findings: ListedFinding[];
  notes: string[];
}

/** Where we could not move the clock, `check` still knows a time or an id by its look. */
function checkUnmoved(requests: Captured[], options: CompareOptions): ListedFinding[] {
  const isNew = onceEach();
  return requests
    .filter((request) => !request.fromNode && isNew(outlineOf(request).head))
    .flatMap((request) => {
      const report = check(request, options);
      return report.findings.map((finding) => withContext(finding, report));
    });
}

/** Judges the twin runs, and makes up to `furtherRuns` more to settle doubts and to find origins. */
export async function examine(
  session: Session,
  { first, second, inOrder }: TwinRuns,
  furtherRuns: number,
  options: CompareOptions,
): Promise<Examination> {
  const twins = compareTwins(first.requests, second.requests, options);
  const suspects = distinctSuspects(twins.suspects);
  const others = [...inOrder.map(({ finding }) => finding), ...checkUnmoved(first.requests, options)];
  const notes = [...twins.notes, ...caveats([first, second], twins.single)];
  if (twins.single === first.requests.length + second.requests.length) {
    throw new InputError(
      'the two runs have no request in common, so nothing could be compared. Does the command pick its prompts at random?',
    );
  }

  const limit = session.count() + furtherRuns;
  const time = Date.now();
  // A frozen clock can keep an app waiting.
  const timeoutMs = Math.min(Math.max(first.ms, second.ms) * 5 + 10_000, session.timeoutMs ?? Infinity);
  const frozenRun = (conditions: Partial<Frozen>): Promise<Run> =>
    session.run({ time, varied: [], ...conditions }, { timeoutMs });

  let restamped: Suspect[] = [];
  const sources: Exchange[][] = [second.requests];
  if (twins.coarseTimes && second.requests.some(({ fromNode }) => fromNode) && furtherRuns > 0) {
    const stepped = await frozenRun({ step: STEP_MS });
    const known = new Set([...suspects.map(({ finding }) => finding), ...others].map(faultKey));
    restamped = distinctSuspects(compareInOrder(stepped.requests, options)).filter(
      ({ finding }) => isTraceable(finding) && !known.has(faultKey(finding)),
    );
    if (restamped.length > 0) sources.push(stepped.requests);
  }

  const traced = [...suspects.filter(({ finding, request }) => request.fromNode && isTraceable(finding)), ...restamped];
  // A note alone, such as a date, is not worth the time of further runs.
  if (traced.some(({ finding }) => finding.severity !== 'info') && furtherRuns > 0) {
    const baseline = limit - session.count() > 1 && (await frozenRun({}));
    const rerun = (varied: string[]): Promise<Run> => frozenRun({ varied });
    const settled =
      baseline && (await traceOrigins(traced, sources, { baseline, rerun, budget: limit - session.count(), options }));
    if (!settled)
      notes.push(`${furtherRuns} further runs were not enough to find every origin. --trace-runs allows more.`);
  }
  return {
    findings: mergeFindings(
      [...suspects, ...restamped].map(({ finding }) => finding),
      others,
    ),
    notes,
  };
}
