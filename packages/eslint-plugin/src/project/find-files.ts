import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';

const SKIPPED = /^(\.|(node_modules|dist|build|out|coverage)$)/;

function entries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Lists files breadth first, so that a limit keeps the nearest. Glob libraries cannot stop early. */
export function findFiles(
  root: string,
  search: { depth: number; keep: (name: string) => boolean; limit?: number },
): string[] {
  const { depth, keep, limit = Infinity } = search;
  const found: string[] = [];
  const queue: [string, number][] = [[root, 0]];
  for (const [visited, [folder, level]] of queue.entries()) {
    if (found.length >= limit || visited >= limit) break;
    for (const entry of entries(folder)) {
      if (entry.isFile() && keep(entry.name)) found.push(join(folder, entry.name));
      if (entry.isDirectory() && level < depth && !SKIPPED.test(entry.name))
        queue.push([join(folder, entry.name), level + 1]);
    }
  }
  return found.slice(0, limit).sort();
}
