import { dig, InputError, isObject, type Config } from '@prefixlint/core';
import { LINT_RULES, readSettings, type Rule, type Settings } from '@prefixlint/eslint-plugin';
import { suggestion } from '../command.js';

const KEYS = ['model', 'sinks', 'sources', 'rules'];
// ESLint says `warn`, and the rest of the config file `warning`.
const LEVELS = ['error', 'warning', 'warn', 'off'];

function choose(given: unknown, choices: string[], what: string, path: string): string {
  if (typeof given === 'string' && choices.includes(given)) return given;
  const hint = (typeof given === 'string' && suggestion(given, choices)) || ` Use one of ${choices.join(', ')}.`;
  throw new InputError(`the config's "${path}" has the unknown ${what} ${JSON.stringify(given)}.${hint}`);
}

function objectAt(value: unknown, path: string): Record<string, unknown> {
  if (value !== undefined && !isObject(value)) throw new InputError(`the config's "${path}" must be an object.`);
  return value ?? {};
}

/** Reads the config file's `lint` key. The rules are those that are on, each with the severity that it is to have. */
export function readLintConfig(config: Config | undefined): { settings: Settings; rules: [string, Rule][] } {
  const { rules: given, ...settings } = objectAt(dig(config, 'lint'), 'lint');
  for (const key of Object.keys(settings)) choose(key, KEYS, 'key', 'lint');
  const levels = new Map(
    Object.entries(objectAt(given, 'lint.rules')).map(([id, level]) => [
      choose(id.replace(/^prefixlint\//, ''), Object.keys(LINT_RULES), 'rule', 'lint.rules'),
      choose(level, LEVELS, 'severity', `lint.rules.${id}`),
    ]),
  );
  const rules = Object.entries(LINT_RULES).flatMap(([name, rule]): [string, Rule][] => {
    const level = levels.get(name) ?? rule.severity;
    return level === 'off' ? [] : [[name, { ...rule, severity: level === 'error' ? level : 'warn' }]];
  });
  return { settings: readSettings(settings, config), rules };
}
