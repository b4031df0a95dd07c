import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PLAN_VARIABLE } from '../capture/plan.js';
import { PRELOAD_OPTION } from './environment.js';

const quoted = (text = ''): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/**
 * Scripts often overwrite NODE_OPTIONS, as in `NODE_OPTIONS=--experimental-vm-modules jest`, and task runners filter
 * the environment. A `node` at the front of PATH puts the preload back. Returns the environment with that PATH.
 */
export function withNodeShim(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  if (process.platform === 'win32') return env;
  const bin = join(folder, 'bin');
  const script = [
    '#!/bin/sh',
    `case "$NODE_OPTIONS" in *${quoted(PRELOAD_OPTION)}*) ;; *) export NODE_OPTIONS=${quoted(PRELOAD_OPTION)}" $NODE_OPTIONS" ;; esac`,
    `export ${PLAN_VARIABLE}=${quoted(env[PLAN_VARIABLE])}`,
    `node=$(PATH=${quoted(env.PATH)}; command -v node) || node=${quoted(process.execPath)}`,
    'exec "$node" "$@"',
  ];
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, 'node'), `${script.join('\n')}\n`, { mode: 0o700 });
  return { ...env, PATH: [bin, env.PATH].filter(Boolean).join(delimiter) };
}
