import { readFileSync, statSync, type Stats } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { ResolverFactory } from 'oxc-resolver';
import { LIMITS } from '../limits.js';
import { Module, SOURCE_EXTENSIONS } from './module.js';
import { Workspaces } from './workspaces.js';

// These are judged by name, even inside their own repositories.
const LIBRARY =
  /^(ai|openai|langchain|zod|react)(\/|$)|^@(ai-sdk|anthropic-ai|aws-sdk|google|langchain|mastra|openai)\//;
const BUILT = /[\\/](node_modules|dist)[\\/]/;
/** Syntax trees take some 30 times the memory of their text. */
const CACHED_CHARACTERS = 8_000_000;

interface Entry {
  module: Module;
  stamp: string;
  /** The last refresh after which the file was found unchanged. */
  checked: number;
}

function stat(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The files on disk, read on demand. After `refresh`, each is checked for changes before its next use. */
export class Project {
  readonly #entries = new Map<string, Entry>();
  readonly #resolved = new Map<string, string | undefined>();
  readonly #options = {
    extensions: [...SOURCE_EXTENSIONS].sort((a, b) => Number(b.includes('t')) - Number(a.includes('t'))),
    extensionAlias: {
      '.js': ['.ts', '.tsx', '.js', '.jsx'],
      '.jsx': ['.tsx', '.jsx'],
      '.mjs': ['.mts', '.mjs'],
      '.cjs': ['.cts', '.cjs'],
    },
    conditionNames: ['source', 'node', 'import', 'require'],
  };
  readonly #resolver = new ResolverFactory({ ...this.#options, tsconfig: 'auto' });
  /** For when a tsconfig cannot be read, as when it extends a package that is not installed. */
  readonly #plainResolver = new ResolverFactory(this.#options);
  #workspaces = new Workspaces();
  #epoch = 0;
  #characters = 0;

  /** Files may have been edited. */
  refresh(): void {
    this.#epoch++;
  }

  /** Files may have been created, moved or removed. Aliases and packages cost more to look up, and change less. */
  forgetLayout(aliasesToo: boolean): void {
    this.#plainResolver.clearCache();
    for (const [key, path] of this.#resolved) {
      if (aliasesToo || (path === undefined && key.includes('\0.'))) this.#resolved.delete(key);
    }
    if (!aliasesToo) return;
    this.#resolver.clearCache();
    this.#workspaces = new Workspaces();
  }

  /** The file with this text, which need not be saved. */
  open(path: string, text: string): Module {
    const saved = this.read(path);
    return saved?.text === text ? saved : new Module(path, text);
  }

  read(path: string): Module | undefined {
    const known = this.#entries.get(path);
    if (known?.checked === this.#epoch) return known.module;
    const stats = stat(path);
    if (!stats?.isFile() || stats.size > LIMITS.fileLength) return undefined;
    const stamp = `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}`;
    // Time stamps are coarse, so a file that was just written may change again under the same stamp.
    const settled = Date.now() - stats.ctimeMs > 2000;
    let module = known?.module;
    if (!module || known?.stamp !== stamp) {
      const text = this.#text(path);
      if (text === undefined) return undefined;
      if (module?.text !== text) module = this.#admit(new Module(path, text));
    }
    this.#entries.set(path, { module, stamp: settled ? stamp : '', checked: this.#epoch });
    return module;
  }

  /** The project's file that an import names. Installed packages are not followed. */
  resolve(from: string, specifier: string): string | undefined {
    if (LIBRARY.test(specifier) || isBuiltin(specifier)) return undefined;
    const key = `${dirname(from)}\0${specifier}`;
    if (!this.#resolved.has(key)) this.#resolved.set(key, this.#locate(from, specifier.replace(/\?\w+$/, '')));
    return this.#resolved.get(key);
  }

  #locate(from: string, specifier: string): string | undefined {
    const plain = (request: string): string | undefined => this.#plainResolver.sync(dirname(from), request).path;
    if (specifier.startsWith('.')) return plain(specifier);
    const { path } = this.#resolver.resolveFileSync(from, specifier);
    if (path !== undefined && !BUILT.test(path)) return path;
    for (const candidate of this.#workspaces.candidates(from, specifier)) {
      const source = plain(candidate);
      if (source !== undefined) return source;
    }
    return undefined;
  }

  #text(path: string): string | undefined {
    try {
      const bytes = readFileSync(path);
      return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
    } catch {
      return undefined;
    }
  }

  #admit(module: Module): Module {
    this.#characters += module.text.length;
    for (const [path, entry] of this.#entries) {
      if (this.#characters <= CACHED_CHARACTERS) break;
      this.#characters -= entry.module.text.length;
      this.#entries.delete(path);
    }
    return module;
  }
}
