import { existsSync, statSync } from 'node:fs';

export const SNAPSHOT_SUFFIX = '.prompt.yaml';

export const isSnapshotName = (path: string): boolean => path.toLowerCase().endsWith(SNAPSHOT_SUFFIX);

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
