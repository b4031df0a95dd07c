import type { CompareOptions, Exchange, Finding } from '@prefixlint/core';
import { siteKey, type Site } from '../capture/plan.js';
import { nextVariation, Search } from './bisect.js';
import { placeKey } from './identity.js';
import { textsOf } from './outline.js';
import { pairUp } from './pairing.js';
import type { Run } from './session.js';
import { compareInApp, MARKER_RULES, type Suspect } from './twins.js';

export interface Tracing {
  /** A run under the frozen clock and seed, with nothing varied. */
  baseline: Run;
  /** Another such run, in which these sites give other values. */
  rerun: (varied: string[]) => Promise<Run>;
  /** The most calls of `rerun`. */
  budget: number;
  options: CompareOptions;
}

export const isTraceable = ({ rule }: Finding): boolean => !MARKER_RULES.has(rule);

function searchFor({ rule }: Finding, sites: Site[]): Search<Site> {
  const candidates = sites.filter(({ source }) => rule !== 'timestamp' || source === 'clock');
  // Most reads by libraries are an SDK's own timeouts and request ids.
  return new Search(candidates, ({ direct, source }) => 2 * Number(!direct) + Number(source === 'clock'));
}

function originOf({ id, expression, direct }: Site): Finding['origin'] {
  const [, file = id, line, column] = /^(.*):(\d+):(\d+)$/s.exec(id) ?? [];
  return {
    file,
    line: Number(line),
    column: Number(column),
    expression: direct ? expression : `${expression}, in a library`,
  };
}

/**
 * Gives each finding its `origin`. With everything frozen, text can move only when the site that makes it is varied,
 * so halving the varied sites finds it. Returns whether the budget was enough.
 */
export async function traceOrigins(
  suspects: Suspect[],
  runs: Exchange[][],
  { baseline, rerun, budget, options }: Tracing,
): Promise<boolean> {
  const inBaseline = new Map(runs.flatMap((requests) => [...pairUp(requests, baseline.requests, textsOf)]));
  const cases = suspects.flatMap(({ finding, request }) => {
    const frozen = inBaseline.get(request);
    // Values of different kinds on one line are told apart by their rule.
    const crowded = suspects.some(
      (other) =>
        other.request === request &&
        other.finding.rule !== finding.rule &&
        placeKey(other.finding) === placeKey(finding),
    );
    return frozen ? { finding, frozen, crowded, search: searchFor(finding, baseline.sites) } : [];
  });
  const open = (): typeof cases => cases.filter(({ search }) => search.open);

  for (let made = 0; made < budget && open().length > 0; made++) {
    const varied = nextVariation(open().map(({ search }) => search));
    const twins = pairUp<Exchange>(baseline.requests, (await rerun(varied.map(siteKey))).requests, textsOf);
    const changes = new Map<Exchange, Finding[]>();
    for (const { finding, frozen, crowded, search } of open()) {
      const twin = twins.get(frozen);
      if (!twin) continue;
      const found = changes.get(frozen) ?? compareInApp(frozen, twin, options).findings.filter(isTraceable);
      changes.set(frozen, found);
      search.learn(
        varied,
        found.some((each) => placeKey(each) === placeKey(finding) && (!crowded || each.rule === finding.rule)),
      );
    }
  }
  for (const { finding, search } of cases) if (search.culprit) finding.origin = originOf(search.culprit);
  return open().length === 0;
}
