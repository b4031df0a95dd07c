import { bySeverity, escapeControls, formatUsd, type Finding, type Report, type Usage } from '@prefixlint/core';
import { formatJson } from '../formats/json.js';
import { readablePath, tokenCount } from '../formats/pretty.js';
import { paint, plural, SEVERITY_COLOURS } from '../formats/style.js';

/** What became of one request to a model. */
export interface Outcome {
  time: number;
  /** 0 when the client left before any answer. */
  status: number;
  model?: string | null;
  tokens?: Pick<Usage, 'total' | 'read' | 'written'> & { lost: number };
  lostUsd?: number | null;
  /** Whether the response had no usage, so that `tokens` is the cache model's prediction. */
  estimated?: boolean;
  findings: Report['findings'];
  /** Why there is no analysis. */
  skipped?: string;
  /** Why the request is missing from the log. */
  logError?: string;
}

/** The gravest finding that comes first, the loss of the whole request, and a count of the rest. */
function causes(findings: Finding[], lost = 0, lostUsd?: number | null): string | undefined {
  const [first, ...others] = findings.toSorted(bySeverity);
  if (!first) return undefined;
  const { rule, severity, path, position } = first;
  const place = path && ` at ${readablePath(path)}${position && position.line > 1 ? `, line ${position.line}` : ''}`;
  const more = others.length > 0 ? `, and ${plural(others.length, 'more finding')}` : '';
  const loss = lost > 0 ? `: ${tokenCount(lost)} tokens lost${lostUsd ? ` (${formatUsd(lostUsd)})` : ''}` : '';
  return `${paint(SEVERITY_COLOURS[severity], `${severity}[${rule}]`)}${place}${more}${loss}`;
}

export function prettyLine({
  time,
  status,
  model,
  tokens,
  lostUsd,
  estimated = false,
  findings,
  skipped,
  logError,
}: Outcome): string {
  const count = (value: number): string => tokenCount(value, estimated);
  const cells = [
    paint('dim', new Date(time).toTimeString().slice(0, 8)),
    model && escapeControls(model.slice(0, 80)),
    (status < 200 || status > 299) && paint('red', status === 0 ? 'cancelled' : `HTTP ${status}`),
    tokens && `read ${count(tokens.read)}  written ${count(tokens.written)}  of ${count(tokens.total)}`,
    causes(findings, tokens?.lost, lostUsd),
    skipped && `not analysed: ${escapeControls(skipped)}`,
    logError && paint('red', `not logged: ${logError}`),
  ];
  return `${cells.filter(Boolean).join('  ')}\n`;
}

/** No string in JSON holds a line break, so those of the layout can go. */
export const jsonLine = (outcome: Outcome): string =>
  `${formatJson({ ...outcome, time: new Date(outcome.time).toISOString() }).replace(/\n */g, '')}\n`;
