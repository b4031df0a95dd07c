import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BIN = join(ROOT, 'dist/cli.js');

export interface Sample {
  ms: number;
  peakMb?: number;
}

/** Does the work once and says how long it took. */
export type Task = () => Sample | Promise<Sample>;

export interface Comparison {
  name: string;
  subject: Task;
  /** What the subject is held against, in the same run. */
  baseline: Task;
  /** The highest ratio of subject to baseline that is aimed for. */
  goal?: number;
  rounds?: number;
}

export interface Bench {
  /** An empty folder that is removed after the suite. */
  folder: string;
  /** Times both sides in turn and prints a row with their medians. */
  compare: (comparison: Comparison) => Promise<void>;
}

export type Suite = (bench: Bench) => Promise<void>;

/** A whole Node process, by wall time. With `peakFile`, a scratch path, its peak memory is read too. */
export function nodeProcess(
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv; peakFile?: string } = {},
): Task {
  const { cwd, peakFile } = options;
  const probe = peakFile === undefined ? [] : ['--require', fileURLToPath(new URL('peak-memory.cjs', import.meta.url))];
  const env = { ...process.env, ...options.env, PEAK_FILE: peakFile };
  return () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [...probe, ...args], {
      cwd,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const ms = performance.now() - start;
    if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr.toString()}`);
    return { ms, peakMb: peakFile === undefined ? undefined : Number(readFileSync(peakFile, 'utf8')) / 1024 };
  };
}

/** A call in this process. */
export function inProcess(work: () => unknown): Task {
  return async () => {
    const start = performance.now();
    await work();
    return { ms: performance.now() - start };
  };
}

/** Imports one of the built entry points. */
export const built = async <Module>(name: string): Promise<Module> =>
  (await import(pathToFileURL(join(ROOT, 'dist', name)).href)) as Module;

/** Numbers in [0, 1) that depend on the seed alone. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
