import { extname } from 'node:path';
import { parseSync, type Node, type ParseResult, type ParserOptions } from 'oxc-parser';
import { tooDeepAt } from './nesting.js';

const DIALECTS: Record<string, ParserOptions> = {
  '.js': { lang: 'jsx', sourceType: 'unambiguous' },
  '.jsx': { lang: 'jsx', sourceType: 'unambiguous' },
  '.mjs': { lang: 'jsx', sourceType: 'module' },
  '.cjs': { lang: 'jsx', sourceType: 'commonjs' },
  '.ts': { lang: 'ts', sourceType: 'unambiguous' },
  '.tsx': { lang: 'tsx', sourceType: 'unambiguous' },
  '.mts': { lang: 'ts', sourceType: 'module' },
  '.cts': { lang: 'ts', sourceType: 'unambiguous' },
};

export const SOURCE_EXTENSIONS = Object.keys(DIALECTS);
export const isSourceFile = (path: string): boolean => extname(path) in DIALECTS && !/\.d\.[cm]?ts$/.test(path);

export interface Position {
  line: number;
  column: number;
}

/** One version of one file. Whatever is derived from the text alone is cached by this object. */
export class Module {
  readonly path: string;
  readonly text: string;
  #parsed: ParseResult | undefined;
  #tooDeepAt: number | undefined;
  #lines: number | undefined;
  #lineStarts: number[] | undefined;

  constructor(path: string, text: string) {
    this.path = path;
    this.text = text;
  }

  get parsed(): ParseResult {
    return (this.#parsed ??= this.#parse());
  }

  #parse(): ParseResult {
    this.#tooDeepAt = tooDeepAt(this.text);
    const dialect = DIALECTS[extname(this.path)] ?? DIALECTS['.tsx'];
    return parseSync(this.path, this.#tooDeepAt === undefined ? this.text : '', { ...dialect, preserveParens: false });
  }

  /** A tree that is made only for this is not kept. */
  get syntaxError(): { message: string; offset: number } | undefined {
    const [error] = (this.#parsed ?? this.#parse()).errors;
    if (this.#tooDeepAt !== undefined) return { message: 'the code is nested too deeply.', offset: this.#tooDeepAt };
    return error && { message: error.message, offset: error.labels[0]?.start ?? 0 };
  }

  source({ start, end }: Pick<Node, 'start' | 'end'>): string {
    return this.text.slice(start, end);
  }

  get lines(): number {
    return (this.#lines ??= this.position(this.text.length).line);
  }

  /** Counts from 1, with ESLint's line breaks. */
  position(offset: number): Position {
    const starts = (this.#lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\r\n|[\r\n\u2028\u2029]/g), (match) => match.index + match[0].length),
    ]);
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }
}

/** Computes something once for each version of a file. */
export function perModule<Result>(compute: (module: Module) => Result): (module: Module) => Result {
  const results = new WeakMap<Module, Result>();
  return (module) => {
    if (!results.has(module)) results.set(module, compute(module));
    return results.get(module) as Result;
  };
}
