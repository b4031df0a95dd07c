import { hashText, type Finding, type Report, type Snippet } from '@prefixlint/core';

/** Short enough to tell versions apart, and too short to confirm a guess of the text. */
export const shortHash = (text: string): string => (hashText(text) % 2 ** 24).toString(16).padStart(6, '0');

/** A pointer without the steps that are the user's own keys, in a schema or in a tool's input. */
export const redactPath = (path: string): string =>
  path.replace(
    /^(\/.+?\/(?:input_schema|inputSchema|parameters\w*|format|input|arguments|args|json|response|result|output))\/.*/s,
    '$1',
  );

export function redactFinding({ excerpt, ...finding }: Finding): Finding {
  const hash = (snippet: Snippet | undefined): string | undefined => snippet && shortHash(snippet.text);
  return {
    ...finding,
    path: redactPath(finding.path),
    ...(excerpt && { hashes: { before: hash(excerpt.before), after: hash(excerpt.after) } }),
  };
}

export const redactReport = (report: Report): Report => ({
  ...report,
  findings: report.findings.map(redactFinding),
  ...(report.divergence && { divergence: { ...report.divergence, path: redactPath(report.divergence.path) } }),
});
