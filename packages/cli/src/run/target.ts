import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@prefixlint/core';

/** The command to run: the words after `--`, or a program that calls `FILE#export`. */
export function commandOf(operands: string[], rest: string[]): string[] {
  const [target] = operands;
  if (target === undefined) {
    if (rest.length === 0)
      throw new InputError('run takes a command, as in "prefixlint run -- npm test", or FILE#export.');
    return rest;
  }
  const [, file = target, name = 'default'] = /^(.+)#([^#/\\]+)$/.exec(target) ?? [];
  if (operands.length > 1 || rest.length > 0 || !/\.[cm]?[jt]sx?$/.test(file)) {
    throw new InputError(`a command goes after "--", as in "prefixlint run -- ${[...operands, ...rest].join(' ')}".`);
  }
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file`);
  return [process.execPath, fileURLToPath(new URL('call-export.js', import.meta.url)), resolve(file), name];
}
