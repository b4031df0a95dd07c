import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, type Finding, type Snippet } from '@prefixlint/core';
import { isSnapshot, snapshotText } from './format.js';
import { SNAPSHOT_SUFFIX } from './paths.js';

export interface Change {
  name: string;
  kind: 'new' | 'changed' | 'obsolete';
  /** The first line that differs. */
  line: number;
  excerpt?: Finding['excerpt'];
}

function ownText(file: string): string | undefined {
  try {
    const text = snapshotText(readFileSync(file));
    return isSnapshot(text) ? text : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The snapshots that prefixlint wrote to the folder, by file name. */
function stored(folder: string): Map<string, string> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return new Map(
    entries.flatMap((entry) => {
      const text =
        entry.isFile() && entry.name.endsWith(SNAPSHOT_SUFFIX) ? ownText(join(folder, entry.name)) : undefined;
      return text === undefined ? [] : [[entry.name, text]];
    }),
  );
}

const EXCERPT_REACH = 70;

function firstDifference(before: string, after: string): Pick<Change, 'line' | 'excerpt'> {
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

/** What writing `wanted` would change in the folder. */
export function changesTo(folder: string, wanted: Map<string, string>): Change[] {
  const present = stored(folder);
  const changes: Change[] = [];
  for (const [name, text] of wanted) {
    const old = present.get(name);
    if (old === undefined && existsSync(join(folder, name))) {
      throw new InputError(
        `${join(folder, name)} is in the way of a snapshot, and prefixlint did not write it. Move it.`,
      );
    }
    if (old === undefined) changes.push({ name, kind: 'new', line: 1 });
    else if (old !== text) changes.push({ name, kind: 'changed', ...firstDifference(old, text) });
  }
  for (const name of present.keys()) if (!wanted.has(name)) changes.push({ name, kind: 'obsolete', line: 1 });
  return changes;
}

/** Every file is written in full before any is replaced, so a full disk leaves the old set as it was. */
export function applyChanges(folder: string, wanted: Map<string, string>, changes: Change[]): void {
  mkdirSync(folder, { recursive: true });
  const writes = changes.filter(({ kind }) => kind !== 'obsolete');
  const draft = (name: string): string => join(folder, `.${name}.${process.pid}.tmp`);
  try {
    for (const { name } of writes) writeFileSync(draft(name), wanted.get(name) ?? '');
    for (const { name } of writes) renameSync(draft(name), join(folder, name));
  } finally {
    for (const { name } of writes) rmSync(draft(name), { force: true });
  }
  for (const { name, kind } of changes) if (kind === 'obsolete') rmSync(join(folder, name));
}
