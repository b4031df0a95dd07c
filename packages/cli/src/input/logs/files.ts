import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@prefixlint/core';

export interface LogFile {
  /** As the user wrote it, or `-` for standard input. */
  path: string;
  /** Absent for a pipe, which can be read only once. */
  size?: number;
  /** Found in a folder, so it may be no log at all. */
  found: boolean;
}

/** Also matches rotated logs, such as `requests.jsonl.2.gz` and `requests.log-20261201`. */
const LOG_NAME = /\.(?:jsonl?|ndjson|har|ya?ml|log|gz)(?:[.-][\d-]+)?$/i;
const FOREIGN_FOLDERS = new Set(['node_modules', '.git']);
const DIGITS = /\d+/g;

/** Sorts `2.json` before `10.json`, the same in every locale. */
const sortKey = (name: string): string => name.replace(DIGITS, (digits) => digits.padStart(20, '0'));

/** The files that the paths name, each once. Folders are searched to any depth. */
export function listLogFiles(paths: string[]): LogFile[] {
  const files: LogFile[] = [];
  const seen = new Set<string>();

  function add(path: string, stats: BigIntStats, found: boolean): void {
    const identity = stats.ino === 0n ? path : `${stats.dev}:${stats.ino}`;
    if (seen.has(identity)) return;
    seen.add(identity);
    if (!stats.isDirectory()) {
      files.push({ path, size: stats.isFile() ? Number(stats.size) : undefined, found });
      return;
    }
    const names = readdirSync(path).map((name) => ({ name, key: sortKey(name) }));
    for (const { name } of names.sort((a, b) => (a.key < b.key ? -1 : 1))) {
      const inner = statSync(join(path, name), { bigint: true, throwIfNoEntry: false });
      const wanted = inner?.isDirectory() ? !FOREIGN_FOLDERS.has(name) : inner?.isFile() && LOG_NAME.test(name);
      if (inner && wanted) add(join(path, name), inner, true);
    }
  }

  for (const path of new Set(paths)) {
    if (path === '-') {
      files.push({ path, found: false });
      continue;
    }
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats) throw new InputError(`${path}: no such file or folder.`);
    add(path, stats, false);
  }
  if (files.length === 0) {
    throw new InputError(`${paths.join(', ')}: no .jsonl, .ndjson, .json, .har, .yaml, .yml, .log or .gz file found.`);
  }
  return files;
}
