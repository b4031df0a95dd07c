import { compare, InputError, type Finding, type RenderOptions, type Snippet } from '@prefixlint/core';
import { withContext, type ListedFinding } from '../formats/listing.js';
import { MARKER_RULES } from '../run/twins.js';
import { readSnapshot } from './format.js';
import type { Change } from './store.js';

const STALE: Record<Change['kind'], string> = {
  new: 'the app sends a prompt that has no snapshot',
  changed: 'the snapshot is stale: the app now sends another prompt',
  obsolete: 'the snapshot is stale: the app no longer sends this prompt',
};
const UPDATE = 'run the same command with --update, and commit the snapshots';
const EXCERPT_REACH = 70;

function firstDifference(before: string, after: string): { line: number; excerpt: Finding['excerpt'] } {
  let at = 0;
  while (before[at] === after[at]) at++;
  const lines = after.slice(0, at).split('\n');
  const lead = (lines.at(-1) ?? '').slice(-EXCERPT_REACH).trimStart();
  const snippet = (text: string): Snippet => ({
    text: lead + text.slice(at, at + EXCERPT_REACH).replace(/\n.*/s, ''),
    start: lead.length,
    end: lead.length + 1,
  });
  return { line: lines.length, excerpt: { before: snippet(before), after: snippet(after) } };
}

/** What `diff` finds first in the two prompts. Nothing if the change costs no cache, or the old file is damaged. */
function diffFinding(file: string, old: string, text: string, options: RenderOptions): ListedFinding | undefined {
  try {
    const before = readSnapshot(old, file);
    const report = compare(before.exchange, readSnapshot(text, file).exchange, options);
    const found = report.findings.find(({ rule }) => !MARKER_RULES.has(rule));
    if (!found) return undefined;
    const finding: Finding = {
      ...found,
      severity: 'error',
      message: `the snapshot is stale: ${found.message}`,
      fix: found.rule === 'content-change' ? UPDATE : `${found.fix}. If the change is intended, ${UPDATE}`,
      // The loss comes once, so a price per 1,000 requests would mislead.
      lostUsd: null,
      location: { file, ...before.locate(found.path, found.position) },
    };
    return withContext(finding, report);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The error for a file that does not hold `text`, which is what the app now sends. */
export function staleFinding(file: string, { kind, old }: Change, text: string, options: RenderOptions): ListedFinding {
  const found = old === undefined ? undefined : diffFinding(file, old, text, options);
  if (found) return found;
  const { line, excerpt } = old === undefined ? { line: 1, excerpt: undefined } : firstDifference(old, text);
  const location = { file, line, column: 1 };
  return { rule: 'content-change', severity: 'error', path: '', message: STALE[kind], fix: UPDATE, excerpt, location };
}
