import { relative, resolve, sep } from 'node:path';

/** A path as GitHub matches it to a diff: from the checkout's root, with forward slashes. */
export function repositoryPath(file: string): string {
  const workspace = process.env.GITHUB_WORKSPACE;
  const inWorkspace = workspace !== undefined && resolve(file).startsWith(resolve(workspace) + sep);
  return relative(inWorkspace ? workspace : '.', file).replaceAll(sep, '/');
}
