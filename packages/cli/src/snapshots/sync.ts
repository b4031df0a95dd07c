import { join } from 'node:path';
import type { Exchange, Finding, RenderOptions } from '@prefixlint/core';
import { plural } from '../formats/style.js';
import { staleFinding } from './stale.js';
import { applyChanges, changesTo, type Change } from './store.js';
import { snapshotsOf } from './take.js';

const WRITTEN: Record<Change['kind'], string> = { new: 'new', changed: 'updated', obsolete: 'removed' };
const UNWRITTEN: typeof WRITTEN = { new: 'missing', changed: 'stale', obsolete: 'obsolete' };

export interface Synced {
  findings: Finding[];
  note: string;
  snapshots: { total: number; changed: number; written: boolean };
}

/** Brings the folder up to date or, without `write`, reports each file that is not. */
export function syncSnapshots(folder: string, requests: Exchange[], write: boolean, options: RenderOptions): Synced {
  const wanted = snapshotsOf(requests, options);
  const changes = changesTo(folder, wanted);
  if (write) applyChanges(folder, wanted, changes);
  const findings = (write ? [] : changes).map((change) =>
    staleFinding(join(folder, change.name), change, wanted.get(change.name) ?? '', options),
  );
  const counts = Object.entries(write ? WRITTEN : UNWRITTEN).flatMap(([kind, word]) => {
    const { length } = changes.filter((change) => change.kind === kind);
    return length > 0 ? `${length} ${word}` : [];
  });
  const state = counts.join(', ') || 'up to date';
  return {
    findings,
    note: `${plural(wanted.size, 'snapshot')} in ${folder}: ${state}.`,
    snapshots: { total: wanted.size, changed: changes.length, written: write },
  };
}
