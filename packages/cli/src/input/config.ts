import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { findModel, MODELS, type Config, type RenderOptions } from '@prefixlint/core';
import { suggestion, type FlagValues } from '../command.js';
import type { REQUEST_FLAGS } from '../flags.js';

const CONFIG_FILE = 'prefixlint.config.json';

function nearestConfig(folder: string): string | undefined {
  const file = join(folder, CONFIG_FILE);
  if (existsSync(file)) return relative('.', file);
  return dirname(folder) === folder ? undefined : nearestConfig(dirname(folder));
}

/** The config file that was named, else the nearest one above the working directory, else none. */
export async function loadConfig(path = nearestConfig(process.cwd())): Promise<Config | undefined> {
  return path === undefined ? undefined : (await import('./config-file.js')).readConfigFile(path);
}

export async function requestOptions({
  api,
  model,
  provider,
  config,
}: FlagValues<typeof REQUEST_FLAGS>): Promise<RenderOptions> {
  const options = { api, model, provider, config: await loadConfig(config) };
  const hint =
    model === undefined || findModel(model, options.config)
      ? ''
      : suggestion(
          model,
          MODELS.map(({ id }) => id),
        );
  if (hint) process.stderr.write(`prefixlint: --model names no known model.${hint}\n`);
  return options;
}
