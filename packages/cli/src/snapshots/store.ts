import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@prefixlint/core';
import { isSnapshot, snapshotText } from './format.js';
import { SNAPSHOT_SUFFIX } from './paths.js';

export interface Change {
  name: string;
  kind: 'new' | 'changed' | 'obsolete';
  /** The text in the folder, if it has changed. */
  old?: string;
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
    if (old === undefined) changes.push({ name, kind: 'new' });
    else if (old !== text) changes.push({ name, kind: 'changed', old });
  }
  for (const name of present.keys()) if (!wanted.has(name)) changes.push({ name, kind: 'obsolete' });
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
