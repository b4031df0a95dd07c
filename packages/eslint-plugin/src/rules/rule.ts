import type { Span } from 'oxc-parser';
import type { Analysis } from '../analysis.js';

export interface Suggestion {
  messageId: string;
  edits: { range: [number, number]; text: string }[];
}

export interface Problem<MessageId extends string = string> {
  at: Span;
  messageId: MessageId;
  data: Record<string, string>;
  /** Problems with one cause are reported once. */
  cause: object;
  /** Only `strict` reports it. */
  borderline?: boolean;
  suggestions?: Suggestion[];
}

/** A query over the analysis. ESLint and `prefixlint lint` both run these. */
export interface Rule<MessageId extends string = string> {
  description: string;
  /** In `recommended`: an error is nearly always a real loss, a warning is likely one. */
  severity: 'error' | 'warn';
  messages: Record<MessageId, string>;
  suggestions?: Record<string, string>;
  check: (analysis: Analysis) => Problem<NoInfer<MessageId>>[];
}

export const defineRule = <MessageId extends string>(rule: Rule<MessageId>): Rule => rule;

/** A rule's problems in one file: one for each cause and each line, in the order of the file. */
export function problemsOf(rule: Rule, analysis: Analysis, strict: boolean): Problem[] {
  if (analysis.requests.length === 0 && analysis.strayMarkers.length === 0) return [];
  const seen = new Set<unknown>();
  return rule
    .check(analysis)
    .filter(({ borderline }) => strict || !borderline)
    .sort((a, b) => Number(a.borderline ?? false) - Number(b.borderline ?? false))
    .filter(({ cause, at }) => {
      const { line } = analysis.module.position(at.start);
      return !seen.has(cause) && !seen.has(line) && seen.add(cause).add(line);
    })
    .sort((a, b) => a.at.start - b.at.start);
}
