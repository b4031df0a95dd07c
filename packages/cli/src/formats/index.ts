import { appendFileSync } from 'node:fs';
import { InputError, RULES, type Finding, type Report } from '@prefixlint/core';
import type { ExitStatus } from '../command.js';
import { formatFlag, REDACT_FLAG } from '../flags.js';
import type { Annotation } from './annotation.js';
import { formatJson } from './json.js';
import { closingOf, formatListing, isStable, withContext, type Listing } from './listing.js';
import { formatReport, lossOf, readablePath } from './pretty.js';
import { redactFinding, redactReport } from './redact.js';
import { plain, plural } from './style.js';

export const REPORT_FLAGS = { ...formatFlag('pretty', 'json', 'markdown', 'github', 'sarif'), ...REDACT_FLAG } as const;
type Format = (typeof REPORT_FLAGS.format.choices)[number];

export const SUMMARY_FLAG = {
  summary: { value: 'FILE', help: 'Also append the report to this file as Markdown' },
} as const;

interface PrintFlags {
  format?: Format;
  redact?: boolean;
  summary?: string;
}

export interface NamedReport {
  /** The file that the report is about. */
  name: string;
  report: Report;
}

/** A finding for a CI system: at the source line that made it, or else in the request file. */
function toAnnotation(finding: Finding, report: Partial<Report>): Annotation {
  const { rule, severity, message, fix, path, origin, location, notes = [] } = finding;
  const loss = lossOf(finding, report);
  const lines = [`${message}${path && ` (${readablePath(path)})`}`, loss && `Lost: ${loss}`, `Fix: ${fix}`, ...notes];
  const { file, line, column } = origin ?? location ?? {};
  return { rule, severity, description: RULES[rule], message: lines.filter(Boolean).join('\n'), file, line, column };
}

export async function formatAnnotations(annotations: Annotation[], format: 'github' | 'sarif'): Promise<string> {
  return format === 'github'
    ? (await import('./github.js')).formatGithub(annotations)
    : (await import('./sarif.js')).formatSarif(annotations);
}

function merged(reports: NamedReport[]): object {
  if (reports.length === 1) return reports[0]?.report ?? {};
  const sum = (key: keyof Report['tokens']): number =>
    reports.reduce((total, { report }) => total + report.tokens[key], 0);
  return {
    stable: reports.every(({ report }) => report.stable),
    findings: reports.flatMap(({ report }) => report.findings),
    tokens: { total: sum('total'), read: sum('read'), lost: sum('lost') },
    files: reports.map(({ name, report }) => ({ file: name, ...report })),
  };
}

async function formatReports(reports: NamedReport[], format: Format): Promise<string> {
  if (format === 'json') return formatJson(merged(reports));
  if (format === 'pretty') {
    const texts = reports.map(({ name, report }) => formatReport(report, { name }));
    return texts.join(reports.some(({ report }) => report.findings.length > 0) ? '\n' : '');
  }
  if (format === 'markdown') {
    const findings = reports.flatMap(({ report }) => report.findings.map((finding) => withContext(finding, report)));
    const notes = [...new Set(reports.flatMap(({ report }) => report.notes))];
    return (await import('./markdown.js')).formatMarkdown({
      title: 'prefixlint',
      scope: plural(reports.length, 'request'),
      findings,
      notes,
    });
  }
  return formatAnnotations(
    reports.flatMap(({ report }) => report.findings.map((finding) => toAnnotation(finding, report))),
    format,
  );
}

function appendSummary(path: string, markdown: string): void {
  try {
    appendFileSync(path, markdown);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new InputError(
      `${path}: cannot write the summary: ${missing ? 'its folder does not exist' : (error as Error).message}`,
    );
  }
}

/** Prints reports, and returns the exit status that they call for. */
export async function printReports(reports: NamedReport[], flags: PrintFlags): Promise<ExitStatus> {
  const shown = flags.redact ? reports.map(({ name, report }) => ({ name, report: redactReport(report) })) : reports;
  process.stdout.write(await formatReports(shown, flags.format ?? 'pretty'));
  if (flags.summary !== undefined) appendSummary(flags.summary, await formatReports(shown, 'markdown'));
  return reports.every(({ report }) => report.stable) ? 0 : 1;
}

async function formatAs(format: Format, listing: Listing): Promise<string> {
  const { findings, facts, notes } = listing;
  if (format === 'json') return formatJson({ stable: isStable(findings), findings, ...facts, notes });
  if (format === 'pretty') return formatListing(listing);
  if (format === 'markdown') return (await import('./markdown.js')).formatMarkdown(listing);
  // These formats have no place for what qualifies the verdict.
  process.stderr.write(closingOf(listing, plain));
  return formatAnnotations(
    findings.map((finding) => toAnnotation(finding, finding)),
    format,
  );
}

/** Prints the findings about many requests, and returns the exit status that they call for. */
export async function printListing(listing: Listing, flags: PrintFlags): Promise<ExitStatus> {
  const findings = flags.redact ? listing.findings.map(redactFinding) : listing.findings;
  process.stdout.write(await formatAs(flags.format ?? 'pretty', { ...listing, findings }));
  if (flags.summary !== undefined) appendSummary(flags.summary, await formatAs('markdown', { ...listing, findings }));
  return isStable(findings) ? 0 : 1;
}
