import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { InputError } from '@prefixlint/core';
import { globSync } from 'tinyglobby';
import { inFile } from '../input/file.js';
import { isFolder, isSnapshotName, SNAPSHOT_SUFFIX } from './paths.js';

export interface PromptFile {
  /** Pairs the file with its counterpart. */
  key: string;
  /** For messages and annotations. */
  name: string;
  bytes: Buffer;
  /** The user named this file, so it has to be a prompt. */
  named: boolean;
}

export type Trees = [before: PromptFile[], after: PromptFile[]];

const SUFFIXES = [SNAPSHOT_SUFFIX, '.json', '.txt', '.md', '.prompt'];
const mayBePrompt = (path: string): boolean => SUFFIXES.some((suffix) => path.toLowerCase().endsWith(suffix));

function folderTree(folder: string): PromptFile[] {
  return globSync('**', { cwd: folder, ignore: ['**/node_modules/**'] })
    .filter(mayBePrompt)
    .sort()
    .map((key) => ({ key, name: join(folder, key), bytes: readFileSync(join(folder, key)), named: false }));
}

function singleFile(name: string): PromptFile[] {
  try {
    return [{ key: '', name, bytes: readFileSync(name), named: true }];
  } catch (error) {
    throw inFile(error, name);
  }
}

/** Two folders, or two snapshots. */
export function pathTrees(paths: string[]): Trees {
  const [before, after] = paths;
  if (before === undefined || after === undefined || paths.length > 2) {
    throw new InputError('diff takes two folders, or --base REF to compare one with a git revision.');
  }
  if (isFolder(before) && isFolder(after)) return [folderTree(before), folderTree(after)];
  if (!isFolder(before) && !isFolder(after)) return [singleFile(before), singleFile(after)];
  const [folder, other] = isFolder(before) ? [before, after] : [after, before];
  if (other !== '-' && !existsSync(other)) throw new InputError(`${other}: there is no such file or folder.`);
  throw new InputError(`"${folder}" is a folder and "${other}" is not. diff takes two files or two folders.`);
}

function git(args: string[], failure?: string, input?: string): Buffer {
  const { stdout, stderr, status, error } = spawnSync('git', ['--literal-pathspecs', ...args], {
    input,
    maxBuffer: Infinity,
  });
  if (error && status === null) throw new InputError('--base needs git, which could not be started.');
  if (status !== 0)
    throw new InputError(
      stderr
        .toString()
        .trim()
        .replace(/^fatal:/, 'git:') ||
        (failure ?? 'git failed.'),
    );
  return stdout;
}

const records = (output: Buffer): string[] => output.toString().split('\0').slice(0, -1);

/** Reads many blobs with one process. Each comes as a line that ends in its size, its bytes and a line feed. */
function readBlobs(ids: string[]): Buffer[] {
  const output = git(['cat-file', '--batch'], undefined, ids.map((id) => `${id}\n`).join(''));
  let at = 0;
  return ids.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const size = Number(output.toString('latin1', at, start).split(' ')[2]);
    at = start + size + 1;
    return output.subarray(start, start + size);
  });
}

/** The prompt files under `paths`, at a revision and as they are now. With no path, the snapshots below this folder. */
export function revisionTrees(revision: string, paths: string[]): Trees {
  const unknown = `git has no revision "${revision}". In a shallow clone, fetch it first.`;
  const tree = git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{tree}`], unknown)
    .toString()
    .trim();
  const named = new Set(paths.map((path) => relative('.', path).replaceAll(sep, '/')));
  const wanted = (key: string): boolean =>
    paths.length === 0 ? isSnapshotName(key) : named.has(key) || mayBePrompt(key);

  const old = records(git(['ls-tree', '-r', '-z', tree, '--', ...paths])).flatMap((record) => {
    const [, id = '', key = ''] = /^100\d+ blob (\w+)\t(.*)$/s.exec(record) ?? [];
    return key && wanted(key) ? { id, key } : [];
  });
  for (const path of named) {
    const wasThere = old.some(({ key }) => key === path || key.startsWith(`${path}/`));
    if (!wasThere && !existsSync(path || '.'))
      throw new InputError(`${path}: no such file or folder, now or at ${revision}.`);
  }
  const blobs = readBlobs(old.map(({ id }) => id));
  const listed = records(git(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...paths]));
  const current = [...new Set([...listed, ...named])].filter(
    (key) => key && wanted(key) && statSync(key, { throwIfNoEntry: false })?.isFile(),
  );
  return [
    old.map(({ key }, index) => ({
      key,
      name: `${revision}:${key}`,
      bytes: blobs[index] ?? Buffer.alloc(0),
      named: named.has(key),
    })),
    current.sort().map((key) => ({ key, name: key, bytes: readFileSync(key), named: named.has(key) })),
  ];
}
