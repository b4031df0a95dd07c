import { relative } from 'node:path';
import { escapeControls, maskCredentials } from '@prefixlint/core';
import { LINT_RULES } from '@prefixlint/eslint-plugin';
import type { Annotation } from '../formats/annotation.js';
import { show, widthOf } from '../formats/excerpt.js';
import { paint, plural, SEVERITY_COLOURS } from '../formats/style.js';
import type { LintMessage, LintResult } from './results.js';

const WIDTH = 110;

export function toAnnotations(results: readonly LintResult[]): Annotation[] {
  return results.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, severity, message, line, column, endLine, endColumn }): Annotation => {
      const description = LINT_RULES[ruleId?.replace('prefixlint/', '') ?? '']?.description;
      return {
        rule: ruleId ?? 'syntax',
        severity: severity === 2 ? 'error' : 'warning',
        message,
        description,
        file: filePath,
        line,
        column,
        endLine,
        endColumn,
      };
    }),
  );
}

/** The line, cut around the span, and the marks that go under it. */
function excerpt(source: string, { line, column, endLine, endColumn }: LintMessage): [string, string] {
  const end = endLine === line && endColumn !== undefined ? endColumn - 1 : source.length;
  const piece = (from: number, to: number): string =>
    maskCredentials(source.slice(Math.max(0, from), to)).replaceAll('\t', '  ');
  const [before, span] = [
    piece(column - 1000, column - 1).trimStart(),
    piece(column - 1, Math.min(end, column + 1000)),
  ];
  const text = before + span + piece(end, end + 1000);
  const { lead, change, tail } = show({ text, start: before.length, end: before.length + span.length }, WIDTH);
  return [lead + change + tail, ' '.repeat(widthOf(lead)) + '^'.repeat(widthOf(change))];
}

function formatMessage(path: string, message: LintMessage, source: string | undefined): string {
  const word = message.severity === 2 ? 'error' : 'warning';
  const colour = SEVERITY_COLOURS[word];
  // A rule's message ends with its remedy.
  const cut = message.ruleId === null ? -1 : message.message.lastIndexOf('. ');
  const [fault, fix] =
    cut < 0 ? [message.message] : [message.message.slice(0, cut + 1), message.message.slice(cut + 2)];
  const [text, marks] = source === undefined ? [] : excerpt(source, message);
  return [
    `${paint([colour, 'bold'], message.ruleId ? `${word}[${message.ruleId}]` : word)}: ${escapeControls(fault)}`,
    `  ┌─ ${escapeControls(relative('.', path))}:${message.line}:${message.column}`,
    ...(text ? [`  │ ${text}`, `  │ ${paint(colour, marks ?? '')}`] : []),
    ...(fix ? [`  = fix: ${fix}`] : []),
    '',
    '',
  ].join('\n');
}

/** `textOf` gives a file's source, or undefined to show none. */
export function formatResults(results: readonly LintResult[], textOf: (path: string) => string | undefined): string {
  const findings = results.flatMap(({ filePath, messages }) => {
    const lines = messages.some(({ ruleId }) => ruleId)
      ? textOf(filePath)?.split(/\r\n|[\r\n\u2028\u2029]/)
      : undefined;
    return messages.map((message) => formatMessage(filePath, message, lines?.[message.line - 1]));
  });
  const errors = results.reduce((sum, { errorCount }) => sum + errorCount, 0);
  const found =
    findings.length === 0
      ? 'No findings'
      : `${plural(errors, 'error')} and ${plural(findings.length - errors, 'warning')}`;
  return `${findings.join('')}${found} in ${plural(results.length, 'file')}.\n`;
}
