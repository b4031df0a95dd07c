import { join } from 'node:path';
import type { Exchange, Finding, RenderOptions } from '@prefixlint/core';
import { plural } from '../formats/style.js';
import { applyChanges, changesTo, type Change } from './store.js';
import { snapshotsOf } from './take.js';

const STALE: Record<Change['kind'], string> = {
  new: 'the app sends a prompt that has no snapshot',
  changed: 'the snapshot is stale: the app now sends another prompt',
  obsolete: 'the snapshot is stale: the app no longer sends this prompt',
};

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
  const findings = changes.map(({ name, kind, line, excerpt }): Finding => ({
    rule: 'content-change',
    severity: 'error',
    path: '',
    message: STALE[kind],
    fix: 'run the same command with --update, and commit the snapshots',
    excerpt,
    location: { file: join(folder, name), line, column: 1 },
  }));
  const state = changes.length === 0 ? 'up to date' : `${changes.length} ${write ? 'updated' : 'stale'}`;
  return {
    findings: write ? [] : findings,
    note: `${plural(wanted.size, 'snapshot')} in ${folder}: ${state}.`,
    snapshots: { total: wanted.size, changed: changes.length, written: write },
  };
}
