import { APIS, PROVIDERS } from '@prefixlint/core';
import type { Flag } from './command.js';

export const CONFIG_FLAG = {
  config: { value: 'FILE', help: 'The config file (default: the nearest prefixlint.config.json)' },
} as const satisfies Record<string, Flag>;

/** For every command that reads requests. */
export const REQUEST_FLAGS = {
  model: { value: 'ID', help: 'The model, where the request names none or another one' },
  api: { value: 'API', choices: APIS, help: 'The wire format, where it is not recognised' },
  provider: { value: 'NAME', choices: PROVIDERS, help: 'Whose cache rules apply' },
  ...CONFIG_FLAG,
} as const satisfies Record<string, Flag>;

export const REDACT_FLAG = {
  redact: { help: 'Print positions, rules and hashes, and no prompt text' },
} as const satisfies Record<string, Flag>;

export const formatFlag = <const Formats extends readonly string[]>(
  ...choices: Formats
): { format: { choices: Formats; help: string } } => ({
  format: { choices, help: 'The output format (default: pretty)' },
});
