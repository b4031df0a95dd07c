import { toFinding } from '../analysis/finding.js';
import type { Miss } from '../causes/cause.js';
import type { AuditCause } from './audit-report.js';
import type { Step } from './step.js';
import { share } from './tally.js';

const MOST_GROUPS = 2000;

/** Misses with the same key have one fix. A place in the history or among the tools moves, so it is no part of that. */
function keyOf({ rule, level, path, setting, variant }: Miss, promptId: number): string {
  if (level !== 'system' || setting) return `${promptId} ${rule} ${setting ?? level ?? variant ?? ''}`;
  return `${promptId} ${rule} ${path}`;
}

/** Sums misses by cause, and keeps a telling example of each. */
export class CauseGroups {
  readonly #groups = new Map<string, AuditCause>();

  /** `usdPerToken` is what each lost token of this request cost. */
  add(step: Step, usdPerToken: number | null): void {
    const seen = new Set<string>();
    for (const miss of step.misses) {
      const key = keyOf(miss, step.promptId);
      this.#addMiss(key, step, miss, usdPerToken, seen.has(key));
      seen.add(key);
    }
  }

  #addMiss(
    key: string,
    { entry, prompt, promptId, predecessor }: Step,
    miss: Miss,
    usdPerToken: number | null,
    again: boolean,
  ): void {
    const crowded = !this.#groups.has(key) && this.#groups.size >= MOST_GROUPS;
    if (crowded) key = miss.rule;
    const known = this.#groups.get(key);
    const example =
      known && miss.lost <= 2 * (known.example.finding.lostTokens ?? 0)
        ? known.example
        : {
            file: entry.file,
            line: entry.line,
            model: prompt.target.name ?? null,
            predecessor,
            finding: toFinding(miss, prompt, usdPerToken && usdPerToken * miss.lost),
          };
    const { rule, severity, path } = miss;
    const cause = known ?? {
      rule,
      severity,
      path,
      prompt: crowded ? 0 : promptId,
      requests: 0,
      lostTokens: 0,
      lostUsd: null,
      hitRateAfter: 0,
      example,
    };
    cause.example = example;
    cause.path = example.finding.path;
    if (!again) cause.requests++;
    cause.lostTokens += miss.share;
    if (usdPerToken !== null) cause.lostUsd = (cause.lostUsd ?? 0) + usdPerToken * miss.share;
    if (severity === 'error') cause.severity = severity;
    this.#groups.set(key, cause);
  }

  report({ read, total }: { read: number; total: number }): AuditCause[] {
    let gained = 0;
    return [...this.#groups.values()]
      .sort((a, b) => (b.lostUsd ?? 0) - (a.lostUsd ?? 0) || b.lostTokens - a.lostTokens)
      .map((cause) => ({
        ...cause,
        lostTokens: Math.round(cause.lostTokens),
        hitRateAfter: share(read + (gained += cause.lostTokens), total),
      }));
  }
}
