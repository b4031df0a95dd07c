import { escapeControls, formatCount, formatUsd, type Finding, type Report } from '@prefixlint/core';
import { show, widthOf } from './excerpt.js';
import { paint as paintTerminal, plural, SEVERITY_COLOURS, type Paint } from './style.js';

export interface PrettyOptions {
  /** `plain` for text that is not printed directly. */
  paint?: Paint;
  width?: number;
}

/** What a finding's figures are a part of. */
type Context = Partial<Pick<Report, 'tokens' | 'estimated' | 'model' | 'divergence'>>;

const BAR_CELLS = 24;

const settings = (options: PrettyOptions): Required<PrettyOptions> => ({
  paint: options.paint ?? paintTerminal,
  width: options.width ?? ((process.stdout.isTTY && process.stdout.columns) || 120),
});

export const tokenCount = (count: number, estimated = true): string =>
  `${estimated && count > 0 ? '~' : ''}${formatCount(count, estimated)}`;

/** A JSON Pointer as people write a path: `system[0].text`. */
export const readablePath = (pointer: string): string =>
  escapeControls(
    pointer
      .replace(/\/(\d+)(?=\/|$)/g, '[$1]')
      .replaceAll('/', '.')
      .replace(/^\./, '')
      .replaceAll('~1', '/')
      .replaceAll('~0', '~'),
  );

function placeLine({ location, path, position }: Finding, place?: string): string {
  const file = place ?? (location && `${escapeControls(location.file)}:${location.line}:${location.column}`);
  const inPrompt = path && `${readablePath(path)}${position && position.offset > 0 ? `, line ${position.line}` : ''}`;
  return [file, inPrompt].filter(Boolean).join('  ') || 'the whole request';
}

function excerptLines(finding: Finding, { divergence }: Context, { paint, width }: Required<PrettyOptions>): string[] {
  const { excerpt, position, path, severity } = finding;
  const [before, after] = [excerpt?.before, excerpt?.after].map((snippet) => snippet && show(snippet, width - 5));
  const marked = after ?? before;
  if (!marked) return [];
  const rail = paint('dim', '│');
  const compared = before !== undefined || divergence !== undefined;
  const line = (sign: string, colour: 'red' | 'green', { lead, change, tail }: typeof marked): string =>
    `${paint(colour, sign)} ${rail} ${lead}${paint([colour, 'bold'], change)}${tail}`;
  const isFirst =
    divergence?.path === path && divergence.line === position?.line && divergence.column === position.column;
  const label = isFirst ? ` first differing byte (${formatCount(divergence.byteOffset)})` : '';
  const carets = '^'.repeat(
    Math.max(1, Math.min(widthOf(marked.change), width - 5 - widthOf(marked.lead) - label.length)),
  );
  return [
    `  ${rail}`,
    ...(before ? [line('-', 'red', before)] : []),
    ...(after ? [line(compared ? '+' : ' ', 'green', after)] : []),
    `  ${rail} ${' '.repeat(widthOf(marked.lead))}${paint(SEVERITY_COLOURS[severity], carets + label)}`,
  ];
}

export function lossOf({ lostTokens, lostUsd }: Finding, { tokens, estimated, model }: Context): string | undefined {
  if (!lostTokens) return undefined;
  const whole = tokens ? ` of ${tokenCount(tokens.total, estimated)}` : '';
  const price = lostUsd
    ? `, ${formatUsd(lostUsd * 1000)} per 1,000 requests${model ? ` on ${escapeControls(model)}` : ''}`
    : '';
  return `${tokenCount(Math.min(lostTokens, tokens?.total ?? Infinity), estimated)}${whole} tokens${price}`;
}

/** The place, the changed line and the facts of a finding, below a headline. */
export function findingBody(
  finding: Finding,
  context: Context,
  options: PrettyOptions & { place?: string; lost?: string } = {},
): string[] {
  const { paint, width } = settings(options);
  const { origin, fix, notes = [], hashes } = finding;
  const facts: [string, string | undefined][] = [
    ['hashes', hashes && `${hashes.before ?? '-'} before, ${hashes.after ?? '-'} after`],
    [
      'origin',
      origin &&
        `${origin.file}:${origin.line}${origin.column ? `:${origin.column}` : ''}  ${origin.expression ?? ''}`.trimEnd(),
    ],
    ['lost', options.lost ?? lossOf(finding, context)],
    ['fix', fix],
    ...notes.map((note): [string, string] => ['note', note]),
  ];
  return [
    `  ${paint('dim', '┌─')} ${paint('cyan', placeLine(finding, options.place))}`,
    ...excerptLines(finding, context, { paint, width }),
    ...facts.flatMap(([name, text]) =>
      text ? `  ${paint('dim', '=')} ${paint('bold', `${name}:`.padEnd(7))} ${escapeControls(text)}` : [],
    ),
  ];
}

export function formatFinding(
  finding: Finding,
  context: Context,
  options: PrettyOptions & { lost?: string } = {},
): string {
  const { paint } = settings(options);
  const { severity, rule, message } = finding;
  const headline = `${paint([SEVERITY_COLOURS[severity], 'bold'], `${severity}[${rule}]`)}${paint('bold', `: ${escapeControls(message)}`)}`;
  return [headline, ...findingBody(finding, context, options)].join('\n');
}

/** The prompt as a strip: what is read, what is lost and what is new, level by level. */
function strip({ levels, tokens, estimated, bestEffort }: Report, paint: Paint): string {
  const cells = levels.map(({ level, total, read, lost }) => {
    const parts = [
      [read, '█', 'green', bestEffort ? 'eligible' : 'read'],
      [lost, '░', 'red', 'lost'],
      [total - read - lost, '▒', 'dim', 'new'],
    ] as const;
    const shown = parts.filter(([count]) => count > 0);
    const bar = shown.map(([count, cell, colour]) =>
      paint(colour, cell.repeat(Math.max(1, Math.round((count / tokens.total) * BAR_CELLS)))),
    );
    return `${level} ${bar.join('')} ${shown.map(([count, , , name]) => `${formatCount(count, estimated)} ${name}`).join(', ')}`;
  });
  return `  ${cells.join(paint('dim', ' │ '))}`;
}

function verdict(
  { tokens, estimated, bestEffort, findings, divergence, model }: Report,
  name: string | undefined,
  paint: Paint,
): string {
  const counts = `${tokenCount(tokens.read, estimated)} of ${tokenCount(tokens.total, estimated)} tokens`;
  const others = findings.length > 0 ? `, with ${plural(findings.length, 'finding')} above` : '';
  const on = model ? ` on ${escapeControls(model)}` : '';
  if (divergence === undefined)
    return `${paint('green', 'ok')}: ${name ? `${escapeControls(name)}: ` : ''}${counts} can be cached${on}${others}`;
  return `${paint('green', 'stable')}: ${counts} are ${bestEffort || findings.length > 0 ? 'eligible for the cache' : 'read from the cache'}${on}${tokens.lost === 0 ? ', and none is lost' : ''}${others}`;
}

/** A change behind another loses tokens that are lost already, so its price is not given again. */
function overlappingLoss(finding: Finding, { findings, estimated }: Report): string | undefined {
  const first = findings.find(({ lostTokens, excerpt, hashes }) => lostTokens && (excerpt ?? hashes));
  if (!finding.lostTokens || !(finding.excerpt ?? finding.hashes) || finding === first) return undefined;
  return `${tokenCount(finding.lostTokens, estimated)} of the same tokens, even with the above fixed`;
}

/** The terminal report of `diff` and `check`. `name` is the file that was checked. */
export function formatReport(report: Report, options: PrettyOptions & { name?: string } = {}): string {
  const { paint } = settings(options);
  const notes = report.notes.map((note) => escapeControls(note));
  if (report.findings.length === 0)
    return `${[verdict(report, options.name, paint), ...notes.map((note) => paint('dim', note))].join('. ').replaceAll('.. ', '. ')}\n`;
  const closing = report.stable
    ? verdict(report, options.name, paint)
    : report.divergence !== undefined && report.tokens.lost > 0 && strip(report, paint);
  const blocks = [
    ...report.findings.map((finding) =>
      formatFinding(finding, report, { ...options, lost: overlappingLoss(finding, report) }),
    ),
    closing,
    notes.map((note) => paint('dim', `note: ${note}`)).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
