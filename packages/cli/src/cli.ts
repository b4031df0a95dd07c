#!/usr/bin/env node
import { escapeControls, InputError } from '@prefixlint/core';
import { columns, suggestion, type ExitStatus } from './command.js';
import { COMMANDS } from './commands/index.js';
import { version } from './version.js';

const HELP = [
  "prefixlint finds what breaks an LLM provider's prompt cache, prices it and says how to fix it.",
  '',
  'Commands',
  ...columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
  '',
  'Start with',
  '  prefixlint diff before.json after.json',
  '  prefixlint lint',
  '',
  '"prefixlint COMMAND --help" gives the flags and examples of a command.',
  'Exit status: 0 no error finding, 1 an error finding, 2 bad input or usage.',
  '',
].join('\n');

async function main([name, ...args]: string[]): Promise<ExitStatus> {
  if (name === undefined) {
    process.stderr.write(HELP);
    return 2;
  }
  if (name === 'help' && args[0] !== undefined) return main([args[0], '--help']);
  if (['help', '--help', '-h', '--version', '-v'].includes(name)) {
    process.stdout.write(name.includes('h') ? HELP : `${version()}\n`);
    return 0;
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) {
    const meant = args.find((arg) => Object.hasOwn(COMMANDS, arg));
    if (name.startsWith('-') && meant)
      throw new InputError(`flags go after the command, as in "prefixlint ${meant} ${name} ...".`);
    const hint = suggestion(name, [...Object.keys(COMMANDS), '--help', '--version']);
    throw new InputError(`unknown command "${name}".${hint || ' "prefixlint --help" lists the commands.'}`);
  }
  return (await entry.load()).default(args, entry.summary);
}

function fail(error: unknown): void {
  const expected = error instanceof InputError || (error instanceof Error && 'syscall' in error);
  const message = error instanceof Error ? error.message : String(error);
  const lines = message.split('\n').map(escapeControls).join('\n');
  process.stderr.write(`prefixlint: ${expected ? '' : 'internal error: '}${lines}\n`);
  if (process.env.PREFIXLINT_DEBUG) console.error(error);
  process.exitCode = 2;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early. The verdict still decides the exit status.
  if (error.code !== 'EPIPE') fail(new InputError(`cannot write the report: ${error.message}`));
});

main(process.argv.slice(2)).then((status) => (process.exitCode ??= status), fail);
