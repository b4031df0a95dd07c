import { escapeControls, type Finding, type Report } from '@prefixlint/core';
import { formatFinding } from './pretty.js';
import { paint as paintTerminal, plural, type Paint } from './style.js';

/** A finding that carries the facts of its own request, since its neighbours have others. */
export type ListedFinding = Finding & Partial<Pick<Report, 'api' | 'model' | 'tokens' | 'estimated'>>;

/** The findings about many requests: those of a run, or of two versions of a folder. */
export interface Listing {
  title: string;
  /** What was looked at, as in "5 requests, 2 runs". */
  scope: string;
  findings: ListedFinding[];
  notes: string[];
  /** Further fields of the JSON report. */
  facts?: object;
  /** The findings cover only a part of the requests, so their absence proves nothing. */
  incomplete?: boolean;
}

export const asIncomplete = (listing: Listing): Listing => ({
  ...listing,
  title: `${listing.title} is incomplete. The requests so far`,
  facts: { ...listing.facts, stable: false, incomplete: true },
  incomplete: true,
});

export const withContext = (finding: Finding, { api, model, tokens, estimated }: Report): ListedFinding => ({
  ...finding,
  api,
  model,
  tokens,
  estimated,
});

export const isStable = (findings: Finding[]): boolean => findings.every(({ severity }) => severity !== 'error');

/** As in "2 errors, 1 note". */
export function tally(findings: Finding[]): string {
  const counts = Object.entries({ error: 'error', warning: 'warning', info: 'note' }).flatMap(([severity, noun]) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? plural(length, noun) : [];
  });
  return counts.join(', ') || 'no findings';
}

export function closingOf({ findings, scope, notes, incomplete }: Listing, paint: Paint): string {
  const clean = incomplete ? paint('yellow', 'incomplete') : paint('green', 'stable');
  const verdict = isStable(findings) ? clean : paint('red', 'unstable');
  const lines = [
    `${verdict}: ${tally(findings)} (${escapeControls(scope)})`,
    ...notes.map((note) => paint('dim', `note: ${escapeControls(note)}`)),
  ];
  return `${lines.join('\n')}\n`;
}

export function formatListing(listing: Listing, paint: Paint = paintTerminal): string {
  return [
    ...listing.findings.map((finding) => formatFinding(finding, finding, { paint })),
    closingOf(listing, paint),
  ].join('\n\n');
}
