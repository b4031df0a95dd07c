import { spawnSync, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { exitStatus, startCommand } from '../capture/spawn.js';

export interface Ending {
  status: number;
  /** The end of what the command printed. */
  output: string;
}

const OUTPUT_KEPT = 16_384;
const GRACE_MS = 1500;
const DRAIN_MS = 200;
const WINDOWS = process.platform === 'win32';

/** Returns whether any process of the group was left to signal. */
function signalGroup({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): boolean {
  if (pid === undefined) return false;
  if (WINDOWS) return exitCode === null && spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']).status === 0;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

const atMost = (ms: number, work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, sleep(ms, undefined, { ref: false })]);

/** Closed pipes show that the group has gone. Asking the system would count the dead that a container never collects. */
async function endGroup(child: ChildProcess, closed: Promise<unknown>): Promise<void> {
  if (signalGroup(child, 'SIGTERM')) {
    await atMost(GRACE_MS, closed);
    signalGroup(child, 'SIGKILL');
  }
  // A daemon that left the group may still hold the pipes.
  await atMost(DRAIN_MS, closed);
}

/** Records piped input as it arrives, so that every run reads the same. */
export class RecordedInput {
  readonly #chunks: Buffer[] = [];
  #ended: boolean = process.stdin.isTTY;
  #reader: NodeJS.WritableStream | undefined;

  constructor() {
    if (this.#ended) return;
    const end = (): void => {
      this.#ended = true;
      this.#reader?.end();
    };
    process.stdin.on('end', end).on('error', end);
    process.stdin.on('data', (chunk: Buffer) => {
      this.#chunks.push(chunk);
      // An endless source, such as `yes`, is read no faster than the command reads it.
      if (!this.#reader?.write(chunk)) process.stdin.pause();
    });
  }

  replayTo(reader: NodeJS.WritableStream): void {
    this.#reader = reader;
    reader.on('error', () => undefined).on('drain', () => process.stdin.resume());
    for (const chunk of this.#chunks) reader.write(chunk);
    if (this.#ended) reader.end();
    else process.stdin.resume();
  }

  close(): void {
    process.stdin.destroy();
  }
}

/** Runs the command in a process group of its own, which ends with it or when `stop` fires. */
export async function runToEnd(
  command: string[],
  env: NodeJS.ProcessEnv,
  input: RecordedInput,
  stop: AbortSignal,
): Promise<Ending> {
  const child = await startCommand(command, { env, detached: !WINDOWS });
  const exited = exitStatus(child);
  const closed = new Promise((resolve) => child.once('close', resolve));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-OUTPUT_KEPT)));
  }
  if (child.stdin) input.replayTo(child.stdin);
  const kill = (): boolean => signalGroup(child, 'SIGKILL');
  process.once('exit', kill);
  await Promise.race([
    exited,
    new Promise((resolve) => {
      if (stop.aborted) resolve(undefined);
      else stop.addEventListener('abort', resolve);
    }),
  ]);
  await endGroup(child, closed);
  process.off('exit', kill);
  for (const stream of child.stdio) stream?.destroy();
  return { status: await exited, output };
}
