import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dig } from '@prefixlint/core';
import { findFiles } from './find-files.js';

function readManifest(folder: string): unknown {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8').trimStart());
  } catch {
    return undefined;
  }
}

/** Every path in an `exports` entry, whatever its conditions. */
function targets(entry: unknown): string[] {
  if (typeof entry === 'string') return [entry];
  return typeof entry === 'object' && entry !== null ? Object.values(entry).flatMap(targets) : [];
}

/** Finds the packages of a monorepo by name, whether or not they are installed or built. */
export class Workspaces {
  readonly #byFolder = new Map<string, Map<string, string>>();

  /** Paths, perhaps with no extension, at which the source of `specifier` may be. */
  candidates(from: string, specifier: string): string[] {
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    const folder = this.#packages(dirname(from)).get(name);
    if (folder === undefined) return [];
    const manifest = readManifest(folder);
    const exports = dig(manifest, 'exports');
    const main = subpath ? [] : [dig(manifest, 'source'), dig(exports, '.') ?? exports, dig(manifest, 'main')];
    const declared = targets([dig(exports, `.${subpath}`), ...main]);
    const sources = declared.map((path) =>
      path.replace(/^(\.\/)?(dist|lib|build|out)\//, 'src/').replace(/(\.d)?\.\w+$/, ''),
    );
    return [...sources, `src${subpath}`, ...declared, `.${subpath}`].map((path) => join(folder, path));
  }

  #packages(folder: string): Map<string, string> {
    let packages = this.#byFolder.get(folder);
    if (packages) return packages;
    if (existsSync(join(folder, 'pnpm-workspace.yaml')) || dig(readManifest(folder), 'workspaces') !== undefined) {
      const manifests = findFiles(folder, { depth: 3, keep: (name) => name === 'package.json' });
      packages = new Map(manifests.map((path) => [String(dig(readManifest(dirname(path)), 'name')), dirname(path)]));
    } else {
      packages = dirname(folder) === folder ? new Map() : this.#packages(dirname(folder));
    }
    this.#byFolder.set(folder, packages);
    return packages;
  }
}
