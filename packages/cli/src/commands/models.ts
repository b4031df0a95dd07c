import {
  CATALOGUE_DATE,
  findModel,
  InputError,
  MODELS,
  periodAt,
  resolveTarget,
  SOURCES,
  type Config,
  type Model,
} from '@prefixlint/core';
import { defineCommand, suggestion, type ExitStatus } from '../command.js';
import { CONFIG_FLAG, formatFlag } from '../flags.js';
import { formatJson } from '../formats/json.js';
import { formatModels, type ModelListing, type ModelRow } from '../formats/models.js';
import { loadConfig } from '../input/config.js';
import { DATE_FLAG } from '../quantities.js';

function rowOf(
  { id, vendor, minimum, pricing, doubt, sources }: Model,
  time: number | undefined,
  config: Config,
): ModelRow {
  const period = pricing && periodAt(pricing, time);
  const { short, long } = resolveTarget({ model: id }, config).policy.lifetimes;
  return {
    id,
    provider: vendor,
    minimum: minimum ?? null,
    lifetimes: long ? [short.name, long.name] : [short.name],
    rates: period?.rates ?? null,
    since: period?.from ?? null,
    pricing: pricing ?? null,
    doubt: doubt ?? (period?.unconfirmed ? 'its prices for this date are not confirmed' : null),
    sources: sources.flatMap((key) => SOURCES[key] ?? []),
  };
}

function select(words: string[], config: Config): Model[] {
  const ids = [...new Set([...MODELS.map(({ id }) => id), ...Object.keys(config.models ?? {})])];
  const all = ids.flatMap((id) => findModel(id, config) ?? []);
  const chosen = words.flatMap((word) => {
    const named = findModel(word, config)?.id;
    const part = word.toLowerCase();
    const found = all.filter(({ id, vendor }) => id === named || vendor === part || id.toLowerCase().includes(part));
    if (found.length === 0) {
      const names = all.flatMap(({ id, vendor }) => [...(id.match(/[a-z]{3,}/g) ?? []), vendor]);
      throw new InputError(`no known model matches "${word}".${suggestion(part, ids) || suggestion(part, names)}`);
    }
    return found;
  });
  return words.length === 0 ? all : [...new Set(chosen)];
}

export default defineCommand({
  usage: ['models [WORD...] [flags]'],
  flags: { ...DATE_FLAG, ...formatFlag('pretty', 'json'), ...CONFIG_FLAG },
  examples: ['models', 'models opus gpt-6', 'models us.anthropic.claude-haiku-4-5-20251001-v1:0 --format json'],
  async run({ flags, operands }): Promise<ExitStatus> {
    const config = (await loadConfig(flags.config)) ?? {};
    const listing: ModelListing = {
      checked: CATALOGUE_DATE,
      date: flags.date === undefined ? CATALOGUE_DATE : new Date(flags.date).toISOString().slice(0, 10),
      models: select(operands, config).map((model) => rowOf(model, flags.date, config)),
    };
    process.stdout.write(flags.format === 'json' ? formatJson(listing) : formatModels(listing));
    return 0;
  },
});
