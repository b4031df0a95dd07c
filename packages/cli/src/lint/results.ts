import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { escapeControls } from '@prefixlint/core';
import { LIMITS, problemsOf, type Analyser, type Module, type Problem, type Rule } from '@prefixlint/eslint-plugin';
import { suppressionsIn } from './directives.js';

/** As in ESLint's JSON output. */
export interface LintMessage {
  ruleId: string | null;
  severity: 1 | 2;
  message: string;
  line: number;
  column: number;
  messageId?: string;
  endLine?: number;
  endColumn?: number;
  fatal?: true;
  suggestions?: { messageId: string; desc: string; fix: { range: [number, number]; text: string } }[];
  suppressions?: { kind: 'directive'; justification: string }[];
}

export interface LintResult {
  filePath: string;
  messages: LintMessage[];
  suppressedMessages: LintMessage[];
  errorCount: number;
  fatalErrorCount: number;
  warningCount: number;
  fixableErrorCount: 0;
  fixableWarningCount: 0;
  usedDeprecatedRules: [];
}

function resultOf(filePath: string, all: LintMessage[]): LintResult {
  const messages = all.filter(({ suppressions }) => !suppressions);
  const errorCount = messages.filter(({ severity }) => severity === 2).length;
  return {
    filePath,
    messages,
    suppressedMessages: all.filter(({ suppressions }) => suppressions),
    errorCount,
    fatalErrorCount: messages.filter(({ fatal }) => fatal).length,
    warningCount: messages.length - errorCount,
    fixableErrorCount: 0,
    fixableWarningCount: 0,
    usedDeprecatedRules: [],
  };
}

function describe(
  module: Module,
  rule: Rule,
  { at, messageId, data, suggestions = [] }: Problem,
): Omit<LintMessage, 'ruleId' | 'severity'> {
  const end = module.position(at.end);
  const fixes = suggestions.map(({ messageId: id, edits }) => {
    // ESLint joins a suggestion's edits into one.
    const range: [number, number] = [edits[0]?.range[0] ?? 0, edits.at(-1)?.range[1] ?? 0];
    const text = edits
      .map((edit, index) => module.text.slice(edits[index - 1]?.range[1] ?? range[0], edit.range[0]) + edit.text)
      .join('');
    return { messageId: id, fix: { range, text }, desc: rule.suggestions?.[id] ?? '' };
  });
  return {
    message: (rule.messages[messageId] ?? '').replace(/\{\{(\w+)\}\}/g, (_, key: string) => data[key] ?? ''),
    ...module.position(at.start),
    messageId,
    endLine: end.line,
    endColumn: end.column,
    ...(fixes.length > 0 && { suggestions: fixes }),
  };
}

function unreadable(path: string): LintMessage[] {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) <= LIMITS.fileLength) {
    return [{ ruleId: null, severity: 2, fatal: true, message: 'The file cannot be read.', line: 1, column: 1 }];
  }
  process.stderr.write(
    `prefixlint: skipped ${escapeControls(relative('.', path))}, which is larger than ${LIMITS.fileLength / 1e6} MB.\n`,
  );
  return [];
}

export function lintFile(
  analyser: Analyser,
  path: string,
  rules: readonly [string, Rule][],
  strict: boolean,
): LintResult {
  const module = analyser.project.read(path);
  if (!module) return resultOf(path, unreadable(path));
  const analysis = analyser.analyse(module);
  const error = module.syntaxError;
  if (error)
    return resultOf(path, [
      {
        ruleId: null,
        fatal: true,
        severity: 2,
        message: `Parsing error: ${error.message}`,
        ...module.position(error.offset),
      },
    ]);
  let suppression: ReturnType<typeof suppressionsIn> | undefined;
  const messages = rules.flatMap(([name, rule]) => {
    const ruleId = `prefixlint/${name}`;
    return problemsOf(rule, analysis, strict).map((problem): LintMessage => {
      const justification = (suppression ??= suppressionsIn(module))(ruleId, problem.at.start);
      const message: LintMessage = {
        ruleId,
        severity: rule.severity === 'error' ? 2 : 1,
        ...describe(module, rule, problem),
      };
      return justification === undefined
        ? message
        : { ...message, suppressions: [{ kind: 'directive', justification }] };
    });
  });
  return resultOf(
    path,
    messages.sort((a, b) => a.line - b.line || a.column - b.column),
  );
}
