import {
  findModel,
  InputError,
  MODELS,
  pointerStep,
  PROVIDERS,
  RULES,
  type Config,
  type RuleId,
} from '@prefixlint/core';
import * as v from 'valibot';
import { suggestion } from '../command.js';
import { inFile, readWhole } from './file.js';
import { locate } from './json/locate.js';
import { JsonReader } from './json/reader.js';

const RULE_IDS = Object.keys(RULES) as RuleId[];

const LINT_RULE = /^(?:prefixlint\/|stable-|no-(?:timestamp|random|request)|min-prefix|valid-|append-only)/;

function object<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input, received }) => {
    if (expected === 'never') return `unknown key ${received}.${suggestion(String(input), Object.keys(entries))}`;
    return expected === 'Object' ? 'expected an object.' : `the key ${expected} is missing.`;
  });
}

function oneOf<const Choices extends readonly string[]>(
  choices: Choices,
  what: string,
): v.PicklistSchema<Choices, v.ErrorMessage<v.PicklistIssue>> {
  return v.picklist(
    choices,
    ({ input, received }) =>
      `unknown ${what} ${received}.${suggestion(String(input), choices) || ` Use one of ${choices.join(', ')}.`}`,
  );
}

const text = v.string('expected a string.');
const amount = v.optional(
  v.pipe(v.number('expected a number.'), v.minValue(0, 'expected a number that is not negative.')),
);
const table = <Key extends v.GenericSchema<string, string>, Value extends v.GenericSchema>(
  key: Key,
  value: Value,
): v.RecordSchema<Key, Value, string> => v.record(key, value, 'expected an object.');

const SCHEMA = object({
  $schema: v.optional(text),
  version: v.optional(v.literal(1, 'this release reads version 1 of the config file.')),
  models: v.optional(
    table(
      text,
      object({
        like: v.optional(text),
        provider: v.optional(oneOf(PROVIDERS, 'provider')),
        minimum: amount,
        prices: v.optional(object({ input: amount, read: amount, write: amount, writeLong: amount, output: amount })),
      }),
    ),
  ),
  // The linter checks its own settings, which ESLint can give it too.
  lint: v.optional(v.unknown()),
  aliases: v.optional(table(text, text)),
  rules: v.optional(
    table(
      v.pipe(
        v.string(),
        v.check((id) => !LINT_RULE.test(id), 'this is a rule of the linter, which is set in ESLint or under "lint".'),
        oneOf(RULE_IDS, 'rule'),
      ),
      oneOf(['error', 'warning', 'info', 'off'], 'severity'),
    ),
  ),
  ignore: v.optional(
    v.array(
      object({
        rule: oneOf(RULE_IDS, 'rule'),
        path: v.pipe(text, v.regex(/^(\/|$)/, 'expected a JSON Pointer, such as /system/0.')),
      }),
      'expected a list.',
    ),
  ),
});

function checkModels(config: Config): void {
  const unknown = (id: string, path: string): InputError =>
    new InputError(
      `unknown model "${id}".${suggestion(
        id,
        MODELS.map((model) => model.id),
      )}`,
      path,
    );
  for (const [name, { like, prices }] of Object.entries(config.models ?? {})) {
    const path = `/models${pointerStep(name)}`;
    if (like !== undefined && !findModel(like)) throw unknown(like, `${path}/like`);
    if (prices && !findModel(like ?? name) && (prices.input === undefined || prices.read === undefined)) {
      throw new InputError(
        'a new model needs an "input" and a "read" price, or a model that it is "like".',
        `${path}/prices`,
      );
    }
  }
  for (const [alias, id] of Object.entries(config.aliases ?? {})) {
    if (!findModel(alias, config)) throw unknown(id, `/aliases${pointerStep(alias)}`);
  }
}

export async function readConfigFile(path: string): Promise<Config> {
  const bytes = await readWhole(path);
  try {
    if (bytes.toString().trim() === '') throw new InputError('the file is empty');
    const result = v.safeParse(SCHEMA, new JsonReader().read(bytes), { abortEarly: true });
    if (!result.success) {
      const [{ message, path: steps = [] }] = result.issues;
      throw new InputError(message, steps.map(({ key }) => pointerStep(String(key))).join(''));
    }
    checkModels(result.output);
    return result.output;
  } catch (error) {
    if (!(error instanceof InputError) || error.path === undefined) throw inFile(error, path, bytes);
    throw inFile(
      new InputError(`${error.path || 'the config'}: ${error.message}`),
      path,
      bytes,
      locate(bytes, error.path),
    );
  }
}
