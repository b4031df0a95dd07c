import { missOf, type Miss } from '../causes/cause.js';
import { isAnswer, mayReachMinimum } from '../prompt/prompt.js';
import type { Severity } from '../report.js';
import type { Change } from './change-list.js';
import { reachOf, type Comparison } from './comparison.js';

/** `pair`: any loss is an error. `app`: what recurs rarely or loses next to nothing is not. */
export type Scope = 'pair' | 'app';

const MOST_PER_RULE = 8;
const SLIGHT_LOSS = 256;
const VALUE_RULES = new Set(['timestamp', 'random-id', 'counter']);

const isValueInSystem = ({ level, rule }: Change): boolean => level === 'system' && VALUE_RULES.has(rule);

/** Whether a change needs no finding beside an earlier one of its rule. Values count by line, the rest by place. */
function repeats(change: Change, earlier: Change): boolean {
  if (change.level !== 'system') return earlier.level === change.level && earlier.setting === change.setting;
  if (earlier.path !== change.path) return false;
  const { after, afterStart } = change.evidence;
  return !isValueInSystem(change) || !after.slice(earlier.evidence.afterStart, afterStart).includes('\n');
}

function distinct(faults: Change[]): Change[] {
  if (faults.length < 2) return faults;
  const kept: Change[] = [];
  for (const change of faults) {
    const alike = kept.filter(
      ({ rule, variant }) => rule === change.rule && (variant === 'stripped') === (change.variant === 'stripped'),
    );
    const last = alike.at(-1);
    if (!last || !repeats(change, last)) {
      if (alike.length < MOST_PER_RULE) kept.push({ ...change });
      continue;
    }
    // A time of day beside a date makes it a clock.
    if (last.variant === 'date' && change.variant !== 'date') last.variant = change.variant;
    const { beforeEnd, afterEnd } = change.evidence;
    if (isValueInSystem(change)) last.evidence = { ...last.evidence, beforeEnd, afterEnd };
  }
  return kept;
}

function severityOf(
  comparison: Comparison,
  change: Change,
  lost: number,
  goal: number,
  scope: Scope,
): Severity | undefined {
  const { previous, next } = comparison;
  const { setting, variant } = change;
  const inTurns = change.level === 'messages' && !setting;
  const answered = inTurns && change.before <= comparison.answered;
  const stored = next.target.policy.kind !== 'markers' || (previous.breakpoints.at(-1)?.segment ?? -1) >= change.before;
  if (!stored && !answered && lost === 0) return setting === 'thinking' || setting === 'effort' ? 'warning' : undefined;
  const cached = mayReachMinimum(previous, previous.segments.length - 1) && (goal > 0 || answered);
  if (!cached || comparison.isUnproven(change)) return 'warning';
  // Users differ between conversations by nature, and the server's own edits are not the app's fault.
  if (variant === 'stripped' || (setting === 'user' && !comparison.continues)) return 'warning';
  if (scope === 'pair') return 'error';
  if (variant === 'date') return 'info';
  const rare = variant === 'summarised' || setting === 'images';
  return rare || (inTurns && !answered && lost < SLIGHT_LOSS) ? 'warning' : 'error';
}

/** With no answer behind it, or in another conversation, an edited turn is not history. */
function ruleOf(comparison: Comparison, { rule, variant, after }: Change): Change['rule'] {
  if (rule !== 'history-rewrite' || variant !== undefined) return rule;
  return comparison.continues && comparison.next.segments.findLastIndex(isAnswer) >= after ? rule : 'content-change';
}

/** The tokens ahead of `goal` that are new in every request. A fix moves them, and they are still not read. */
function varyingTokens(comparison: Comparison, goal: number): number {
  const { faults, reach } = comparison;
  return faults.reduce((sum, change, index) => {
    const until = Math.min(goal, faults[index + 1]?.at ?? reach.tokens);
    return ruleOf(comparison, change) === 'content-change'
      ? sum + Math.max(0, until - change.at - change.repeated)
      : sum;
  }, 0);
}

/** A miss for each fault. The later request reads `read` tokens as it is, and would read `goal` with all fixed. */
export function changeMisses(comparison: Comparison, read: number, goal: number, scope: Scope): Miss[] {
  const misses: Miss[] = [];
  const fixed = goal - varyingTokens(comparison, goal);
  for (const change of distinct(comparison.faults)) {
    const harmless = comparison.isUnproven(change) || change.at >= goal;
    const lost = harmless ? 0 : Math.max(0, fixed - Math.max(read, comparison.entryWithin(reachOf(change)).tokens));
    const severity = severityOf(comparison, change, lost, goal, scope);
    const { variant, path, level, setting, evidence, figure, after: segment } = change;
    if (severity)
      misses.push(
        missOf(ruleOf(comparison, change), severity, path, {
          variant,
          lost,
          level,
          setting,
          evidence,
          segment,
          figure,
        }),
      );
  }
  return misses;
}
