import { createHash } from 'node:crypto';
import { formatPercent, type AuditReport } from '@prefixlint/core';
import { causeList } from './causes.js';
import { headline } from './headline.js';
import { markup } from './markup.js';
import { overTime } from './over-time.js';
import { promptList } from './prompts.js';
import { STYLESHEET } from './stylesheet.js';
import { coldStartNote, modelTable, requestTable, skippedList, whatIfTable } from './tables.js';

const SECTIONS = [
  headline,
  overTime,
  causeList,
  promptList,
  whatIfTable,
  modelTable,
  coldStartNote,
  skippedList,
  requestTable,
];

/** The audit as one page. Its policy allows its own stylesheet and nothing else. */
export function formatAuditPage(report: AuditReport): string {
  const styleHash = createHash('sha256').update(STYLESHEET).digest('base64');
  const { source } = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>prefixlint audit: ${formatPercent(report.hitRate)} hit rate</title>
<style>${{ source: STYLESHEET }}</style>
</head>
<body><main>
${SECTIONS.map((render) => render(report))}</main></body>
</html>
`;
  // Entities survive a shell that recodes what is redirected to a file, as PowerShell does.
  return source.replace(/[^\n -~]/gu, (char) => `&#${char.codePointAt(0) ?? 0};`);
}
