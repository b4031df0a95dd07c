import {
  escapeControls,
  formatCount,
  formatPercent,
  formatUsd,
  type AuditCause,
  type AuditedRequest,
  type AuditReport,
  type Place,
  type Totals,
  type WhatIf,
} from '@prefixlint/core';
import type { Annotation } from './annotation.js';
import { findingBody } from './pretty.js';
import { redactFinding, redactPath, shortHash } from './redact.js';
import { paint, plural, SEVERITY_COLOURS } from './style.js';
import { table } from './table.js';

const MOST_CAUSES = 10;
const MOST_ROWS = 8;
const MOST_SKIPPED = 5;

export const SCENARIOS: Record<WhatIf['scenario'], string> = {
  'causes-fixed': 'every cause fixed',
  'long-lifetime': 'the long lifetime',
  'better-breakpoints': 'markers after the system prompt and the latest turns',
};

export const placeName = ({ file, line }: Place): string => `${escapeControls(file)}:${line}`;
const dollars = (usd: number | null | undefined): string => (usd === null || usd === undefined ? '-' : formatUsd(usd));

export const redactAudit = (report: AuditReport): AuditReport => ({
  ...report,
  prompts: report.prompts.map((prompt) => ({ ...prompt, label: prompt.label && `#${shortHash(prompt.label)}` })),
  causes: report.causes.map((cause) => ({
    ...cause,
    path: redactPath(cause.path),
    example: { ...cause.example, finding: redactFinding(cause.example.finding) },
  })),
});

const worth = ({ lostUsd, lostTokens, requests }: AuditCause): string =>
  [
    lostUsd ? formatUsd(lostUsd) : '',
    lostTokens ? `${formatCount(lostTokens, true)} tokens` : 'no tokens that a fix would gain',
    plural(requests, 'request'),
  ]
    .filter(Boolean)
    .join(', ');

export const auditAnnotations = ({ causes }: AuditReport): Annotation[] =>
  causes.map((cause) => {
    const { file, line, finding } = cause.example;
    return {
      rule: cause.rule,
      severity: cause.severity,
      file,
      line,
      message: `${finding.message}\nLost: ${worth(cause)}\nFix: ${finding.fix}`,
    };
  });

function summary({ requests, period, hitRate, fixedHitRate, usd, tokens, withUsage, causes }: AuditReport): string[] {
  const minute = (time: string): string => time.slice(0, 16).replace('T', ' ');
  const when = period ? `, ${minute(period.from)} to ${minute(period.to)} UTC` : '';
  const rows = [
    ['', 'hit rate', 'cost'],
    [withUsage === requests ? 'as billed' : 'as replayed', formatPercent(hitRate), dollars(usd?.billed)],
    ['with no caching', '', dollars(usd?.uncached)],
    ...(causes.length > 0 ? [['with the causes fixed', formatPercent(fixedHitRate), dollars(usd?.fixed)]] : []),
  ];
  return [
    paint(
      'bold',
      `${plural(requests, 'request')}, ${formatCount(tokens.total, withUsage < requests)} input tokens${when}`,
    ),
    '',
    ...indented(rows),
  ];
}

const indented = (rows: string[][], textColumns = 1): string[] =>
  table(rows, textColumns).map((line, index) => `  ${index === 0 ? paint('dim', line) : line}`);

function causeLines(cause: AuditCause, rank: number): string[] {
  const { rule, severity, prompt, hitRateAfter, lostTokens, example } = cause;
  const { finding, predecessor } = example;
  const place = `${placeName(example)}${predecessor ? ` (after ${predecessor.file === example.file ? `line ${predecessor.line}` : placeName(predecessor)})` : ''}`;
  const then =
    lostTokens > 0
      ? `; ${rank === 0 ? 'fixed' : 'fixed with those above'}, the hit rate is ${formatPercent(hitRateAfter)}`
      : '';
  return [
    '',
    `${paint('bold', `${rank + 1}.`)} ${paint([SEVERITY_COLOURS[severity], 'bold'], `${severity}[${rule}]`)}${paint('bold', `: ${finding.message}`)}`,
    ...findingBody(finding, {}, { place, lost: `${worth(cause)}${prompt > 0 ? ` of prompt ${prompt}` : ''}${then}` }),
  ];
}

function section(title: string, head: string[], rows: string[][], textColumns = 1): string[] {
  const more = rows.length - MOST_ROWS;
  return [
    '',
    paint('bold', title),
    ...indented([head, ...rows.slice(0, MOST_ROWS)], textColumns),
    ...(more > 0 ? [paint('dim', `  and ${more} more, in --format json`)] : []),
  ];
}

const TOTALS_HEAD = ['requests', 'hit rate', 'hit rate, fixed', 'cost', 'no caching', 'cost, fixed'];
const totalsRow = ({ requests, hitRate, fixedHitRate, usd }: Totals): string[] => [
  formatCount(requests),
  formatPercent(hitRate),
  formatPercent(fixedHitRate),
  dollars(usd?.billed),
  dollars(usd?.uncached),
  dollars(usd?.fixed),
];

const HALF_CENT = 0.005;

/** In a small log a fraction of a cent can be much of the bill. */
function changesCost({ savedUsd, usd }: WhatIf): boolean {
  return Math.abs(savedUsd ?? 0) > Math.min(HALF_CENT, (usd ?? 0) / 100) + 1e-9;
}

function effectOf(row: WhatIf): string {
  const { savedUsd } = row;
  if (typeof savedUsd !== 'number') return '-';
  if (!changesCost(row)) return 'costs the same';
  const amount = Math.abs(savedUsd) < 0.01 ? 'under $0.01' : formatUsd(Math.abs(savedUsd));
  return savedUsd > 0 ? `saves ${amount}` : `adds ${amount}`;
}

/** A scenario also changes nothing where the log lacks what its replay needs, so "no change" would claim too much. */
export const tellingScenarios = ({ whatIf, hitRate }: AuditReport): WhatIf[] =>
  whatIf.filter((row) => formatPercent(row.hitRate) !== formatPercent(hitRate) || changesCost(row));

function whatIfLines(report: AuditReport): string[] {
  const rows = tellingScenarios(report).map((row) => [
    SCENARIOS[row.scenario],
    formatPercent(row.hitRate),
    dollars(row.usd),
    effectOf(row),
  ]);
  return rows.length > 0 ? section('What if', ['', 'hit rate', 'cost', 'effect'], rows) : [];
}

function eachLines(each: AuditedRequest[]): string[] {
  const rows = each.map((request) => {
    const { total, read, written, lost } = request.tokens;
    return [
      placeName(request),
      request.rules.join(', '),
      ...[total, read, written, lost].map((count) => formatCount(count)),
    ];
  });
  return [...indented([['request', 'causes', 'total', 'read', 'written', 'lost'], ...rows], 2), ''];
}

function skippedLines({ skipped, skippedCount }: AuditReport): string[] {
  if (skippedCount === 0) return [];
  const lines = skipped
    .slice(0, MOST_SKIPPED)
    .map((record) => `  ${placeName(record)}: ${escapeControls(record.reason)}`);
  return [
    '',
    paint('yellow', `${plural(skippedCount, 'record')} could not be read`),
    ...lines,
    ...(skippedCount > MOST_SKIPPED ? ['  …'] : []),
  ];
}

export function formatAudit(report: AuditReport): string {
  const { causes, coldStarts, models, prompts, notes, each } = report;
  const promptRows = prompts.map((prompt) => [
    prompt.id === 0 ? 'others' : `${prompt.id} ${escapeControls(prompt.label).slice(0, 40)}`,
    ...totalsRow(prompt),
  ]);
  const cold = `${plural(coldStarts.requests, 'new conversation')} found the shared prefix expired`;
  const lines = [
    ...(each ? eachLines(each) : []),
    ...summary(report),
    ...(causes.length === 0
      ? ['', paint('green', 'No cause of a miss was found.')]
      : causes.slice(0, MOST_CAUSES).flatMap(causeLines)),
    ...(causes.length > MOST_CAUSES
      ? ['', paint('dim', `and ${plural(causes.length - MOST_CAUSES, 'smaller cause')}, in --format json or html`)]
      : []),
    ...(coldStarts.requests > 0
      ? ['', `Cold starts: ${cold}${coldStarts.usd ? `, which cost ${formatUsd(coldStarts.usd)}` : ''}.`]
      : []),
    ...whatIfLines(report),
    ...section(
      'By model',
      ['', ...TOTALS_HEAD],
      models.map((model) => [escapeControls(model.model ?? 'not named').slice(0, 60), ...totalsRow(model)]),
    ),
    ...(prompts.some(({ id }) => id > 0) ? section('By prompt', ['', ...TOTALS_HEAD], promptRows) : []),
    ...skippedLines(report),
    ...(notes.length > 0 ? ['', ...notes.map((note) => paint('dim', `note: ${escapeControls(note)}`))] : []),
  ];
  return `${lines.join('\n')}\n`;
}
