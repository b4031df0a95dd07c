import { parseArgs } from 'node:util';
import { InputError } from '@prefixlint/core';
import { closest, distance } from 'fastest-levenshtein';

export interface Flag {
  help: string;
  /** Names the flag's value in the help. A flag with neither this nor `choices` is a switch. */
  value?: string;
  choices?: readonly string[];
  /** Turns the value into what the command needs, or returns undefined to refuse it. */
  parse?: (text: string) => unknown;
  /** What `parse` accepts, as in "--limit takes a whole number". */
  expects?: string;
}

type FlagValue<F extends Flag> = F extends { parse: (text: string) => infer Value }
  ? Value
  : F extends { choices: readonly (infer Choice)[] }
    ? Choice
    : F extends { value: string }
      ? string
      : boolean;

export type FlagValues<Flags extends Record<string, Flag>> = { [Name in keyof Flags]?: FlagValue<Flags[Name]> };

interface Invocation<Flags extends Record<string, Flag>> {
  flags: FlagValues<Flags>;
  /** The arguments before `--`. */
  operands: string[];
  /** The arguments after `--`. */
  rest: string[];
}

export type ExitStatus = 0 | 1 | 2;

interface Definition<Flags extends Record<string, Flag>> {
  /** Each form of the call, without the leading `prefixlint`. */
  usage: string[];
  flags: Flags;
  examples: string[];
  run: (invocation: Invocation<Flags>) => ExitStatus | Promise<ExitStatus>;
}

export type Command = (args: string[], summary: string) => Promise<ExitStatus>;

/** Whether the typed letters start the word, or stand in it in order from its first, as "md" does in "markdown". */
function abbreviates(typed: string, word: string): boolean {
  let at = -1;
  const inOrder = typed.length <= 3 && Array.from(typed).every((letter) => (at = word.indexOf(letter, at + 1)) >= 0);
  return typed.length > 1 && word[0] === typed[0] && (inOrder || word.startsWith(typed));
}

/** " Did you mean x?" when a known word is close to the typed one. */
export function suggestion(typed: string, known: readonly string[], prefix = ''): string {
  if (typed === '') return '';
  const nearest = known.find((word) => abbreviates(typed, word)) ?? closest(typed, known);
  const near = abbreviates(typed, nearest) || distance(typed, nearest) <= Math.max(2, typed.length / 3);
  return near ? ` Did you mean ${prefix}${nearest}?` : '';
}

export function columns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

const takesValue = (flag: Flag): boolean => flag.value !== undefined || flag.choices !== undefined;

function help({ usage, flags, examples }: Omit<Definition<Record<string, Flag>>, 'run'>, summary: string): string {
  const rows = Object.entries(flags).map(([name, flag]): [string, string] => [
    `--${name} ${flag.value ?? flag.choices?.join('|') ?? ''}`,
    flag.value && flag.choices ? `${flag.help}: ${flag.choices.join(', ')}` : flag.help,
  ]);
  const calls = (lines: string[]): string[] => lines.map((line) => `  prefixlint ${line}`);
  return [
    summary,
    '',
    'Usage',
    ...calls(usage),
    '',
    'Flags',
    ...columns(rows),
    '',
    'Examples',
    ...calls(examples),
    '',
  ].join('\n');
}

function flagValue(name: string, flag: Flag, text: string | undefined): unknown {
  if (!takesValue(flag)) {
    if (text !== undefined) throw new InputError(`--${name} takes no value.`);
    return true;
  }
  if (text === undefined || text.startsWith('--')) throw new InputError(`--${name} needs a value.`);
  if (flag.choices && !flag.choices.includes(text)) {
    throw new InputError(`--${name} takes ${flag.choices.join(', ')}, not "${text}".${suggestion(text, flag.choices)}`);
  }
  const value = flag.parse ? flag.parse(text) : text;
  if (value === undefined) throw new InputError(`--${name} takes ${flag.expects ?? 'another value'}, not "${text}".`);
  return value;
}

function flagHint(typed: string, known: Map<string, Flag>): string {
  if (/^(no-)?colou?r$/.test(typed)) return ' Colour follows NO_COLOR and FORCE_COLOR.';
  const [owner] = [...known].find(([, { choices }]) => choices?.includes(typed)) ?? [];
  return owner
    ? ` Did you mean --${owner} ${typed}?`
    : suggestion(typed, [...known.keys()], '--') || ' --help lists the flags.';
}

/** Gives a command its argument parsing, its `--help` and its usage errors. */
export function defineCommand<const Flags extends Record<string, Flag>>(definition: Definition<Flags>): Command {
  return async (args, summary) => {
    const known = new Map<string, Flag>(Object.entries(definition.flags));
    const options = Object.fromEntries(
      [...known].map(([name, flag]) => [name, { type: takesValue(flag) ? 'string' : 'boolean' } as const]),
    );
    const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
    const end = tokens.find((token) => token.kind === 'option-terminator')?.index ?? args.length;
    const flags: Record<string, unknown> = {};
    const operands: string[] = [];
    for (const token of tokens) {
      if (token.kind === 'positional' && token.index < end) operands.push(token.value);
      if (token.kind !== 'option') continue;
      if (token.name === 'help' || token.name === 'h') {
        process.stdout.write(help(definition, summary));
        return 0;
      }
      const flag = known.get(token.name);
      if (!flag) throw new InputError(`unknown flag ${token.rawName}.${flagHint(token.name, known)}`);
      flags[token.name] = flagValue(token.name, flag, token.value);
    }
    return definition.run({ flags: flags as FlagValues<Flags>, operands, rest: args.slice(end + 1) });
  };
}
