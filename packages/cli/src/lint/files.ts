import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { InputError } from '@prefixlint/core';
import { isSourceFile } from '@prefixlint/eslint-plugin';
import ignore, { type Ignore } from 'ignore';

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

const NEVER = /^(node_modules|\.git|\.yarn|\.next|\.pnp\.c?js)$|\.min\.js$/;

function ignoreFileIn(folder: string): IgnoreFile[] {
  const path = join(folder, '.gitignore');
  return existsSync(path) ? [{ folder, patterns: ignore({ ignorecase: false }).add(readFileSync(path, 'utf8')) }] : [];
}

/** Those above a folder, up to the root of its repository, the outermost first. */
function ignoreFilesAbove(folder: string, found: IgnoreFile[] = []): IgnoreFile[] {
  if (existsSync(join(folder, '.git'))) return found;
  const parent = dirname(folder);
  if (parent !== folder) return ignoreFilesAbove(parent, [...ignoreFileIn(parent), ...found]);
  return found.filter((file) => (file.folder + sep).startsWith(process.cwd() + sep));
}

function isIgnored(path: string, isFolder: boolean, ignoreFiles: readonly IgnoreFile[]): boolean {
  for (const { folder, patterns } of ignoreFiles.toReversed()) {
    const name = path.slice(folder.length).replaceAll(sep, '/').replace(/^\//, '');
    const { ignored, unignored } = patterns.test(isFolder ? `${name}/` : name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

function walk(folder: string, outer: readonly IgnoreFile[]): string[] {
  const ignoreFiles = [...outer, ...ignoreFileIn(folder)];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    const isFolder = entry.isDirectory();
    const wanted = isFolder || (entry.isFile() && isSourceFile(entry.name));
    if (!wanted || NEVER.test(entry.name) || isIgnored(path, isFolder, ignoreFiles)) return [];
    return isFolder ? walk(path, ignoreFiles) : [path];
  });
}

/** The source files at these paths. What is named outright is linted even if git ignores it. */
export async function sourceFiles(paths: readonly string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const given of paths) {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const folder = realpathSync(given);
      const above = ignoreFilesAbove(folder).filter((file) => !isIgnored(folder, true, [file]));
      found.push(walk(folder, above));
    } else if (stats) found.push(isSourceFile(given) ? [realpathSync(given)] : []);
    else {
      // Windows shells pass patterns on as they are.
      const { glob } = await import('tinyglobby');
      const matches = await glob(given, { ignore: '**/node_modules/**' });
      if (matches.length === 0) throw new InputError(`${given}: no such file or folder.`);
      found.push(matches.filter(isSourceFile).map((path) => resolve(path)));
    }
  }
  return [...new Set(found.flat())].sort();
}
