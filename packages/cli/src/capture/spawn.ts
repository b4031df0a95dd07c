import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { InputError } from '@prefixlint/core';
import { normalizeSpawnCommand } from 'tinyexec';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The exit status that a shell reports for a process that this signal ended. */
export const statusOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Starts the user's command, with no shell. */
export async function startCommand([program = '', ...args]: string[], options: SpawnOptions): Promise<ChildProcess> {
  const call = normalizeSpawnCommand(program, args, options);
  const child = spawn(call.command, call.args, call.options);
  try {
    await once(child, 'spawn');
  } catch (error) {
    const { code = 'failed' } = error as NodeJS.ErrnoException;
    const hint = /[\s=]/.test(program) ? ` No shell reads the command: for shell syntax, write -- sh -c '...'.` : '';
    throw new InputError(`cannot start "${program}": ${code === 'ENOENT' ? 'no such command' : code}.${hint}`);
  }
  return child;
}

export function exitStatus(child: ChildProcess): Promise<number> {
  return new Promise((resolve) => {
    child.once('exit', (code, signal) => {
      resolve(signal ? statusOf(signal) : (code ?? 1));
    });
  });
}
