import {
  BREAKPOINTS,
  estimateCost,
  findModel,
  InputError,
  MODELS,
  periodAt,
  resolveTarget,
  shapeOf,
  type Config,
  type Rates,
  type RenderOptions,
  type RequestShape,
  type Target,
  type Workload,
} from '@prefixlint/core';
import { defineCommand, suggestion, type ExitStatus, type FlagValues } from '../command.js';
import { formatFlag, REQUEST_FLAGS } from '../flags.js';
import { formatCost } from '../formats/cost.js';
import { formatJson } from '../formats/json.js';
import { requestOptions } from '../input/config.js';
import { countFlag, DATE_FLAG, durationFlag, PRICES_FLAG, shareFlag, tokensFlag } from '../quantities.js';

const FLAGS = {
  prefix: tokensFlag('What every request starts with'),
  new: tokensFlag('What follows the prefix and differs in each request (default: 0)'),
  grow: tokensFlag('Price an agent loop, whose history grows by this much each turn'),
  output: tokensFlag('The length of each reply (default: 0)'),
  requests: countFlag('How many requests (default: 1000, or 30 with --grow)'),
  conversations: countFlag('Repeat the whole series, with no cache shared (default: 1)'),
  gap: durationFlag('The time between requests (default: 1m)'),
  pause: durationFlag('One longer gap, halfway through'),
  'pause-before': countFlag('The request that the pause comes before'),
  ttl: { value: 'TIME', help: 'The lifetime to report on, such as 1h (default: the short one)' },
  breakpoints: { choices: BREAKPOINTS, help: 'Where the markers are (default: prefix, or both with --grow)' },
  warm: { help: 'The prefix is cached before the first request' },
  batch: { help: 'Apply the batch discount' },
  tpm: countFlag('Show the throughput under this limit on input tokens per minute'),
  'hit-rate': shareFlag('The hit rate for --tpm (default: that of these requests)'),
  ...PRICES_FLAG,
  ...DATE_FLAG,
  ...formatFlag('pretty', 'json'),
  ...REQUEST_FLAGS,
} as const;
type Flags = FlagValues<typeof FLAGS>;

const OWN_MODEL = 'your model';

async function shapeFrom(
  paths: string[],
  flags: Flags,
  options: RenderOptions,
): Promise<Partial<RequestShape> & { target: Target }> {
  const [path, ...extra] = paths;
  if (extra.length > 0) throw new InputError('cost takes one request. For a log, use "prefixlint audit".');
  if (path === undefined) {
    // Prices without a model are tried under Claude's rules.
    const provider = flags.provider ?? (flags.model === undefined ? 'anthropic' : undefined);
    return { target: resolveTarget({ ...options, provider }, options.config) };
  }
  const { analyse, readRequestFile } = await import('../input/request-file.js');
  const file = await readRequestFile(path, flags.api);
  return analyse(file, () => shapeOf(file.input, options));
}

/** A new input price moves the cache's prices with it, unless they are given too. */
function withPrices(target: Target, prices: Partial<Rates>, time: number | undefined, config?: Config): Target {
  const base = target.model?.pricing && periodAt(target.model.pricing, time)?.rates;
  if (!base && (prices.input === undefined || prices.read === undefined)) {
    throw new InputError('--prices needs at least input and read for a model without known prices.');
  }
  const factor = base?.input ? (prices.input ?? base.input) / base.input : 1;
  const moved = base && {
    read: base.read * factor,
    write: base.write * factor,
    ...(base.writeLong !== undefined && { writeLong: base.writeLong * factor }),
  };
  const name = target.name ?? OWN_MODEL;
  const models = { [name]: { ...config?.models?.[name], prices: { ...base, ...moved, ...prices } } };
  return { ...target, model: findModel(name, { models }) };
}

function requirePrices({ model, name, provider }: Target): void {
  if (model?.pricing) return;
  if (name === undefined) {
    throw new InputError('name a model with --model, or give --prices. "prefixlint models" lists the models.');
  }
  const known = MODELS.map(({ id }) => id);
  const hint = known.includes(name) ? ` on ${provider}.` : `.${suggestion(name, known)}`;
  throw new InputError(`no price is known for "${name}"${hint} --prices takes your own.`);
}

function workloadOf(flags: Flags, shown: Partial<Workload> = {}): Workload {
  const prefixTokens = flags.prefix ?? shown.prefixTokens;
  if (prefixTokens === undefined) throw new InputError('give a request file, or the size of the prefix with --prefix.');
  const growTokens = flags.grow ?? shown.growTokens ?? 0;
  const requests = flags.requests ?? (growTokens > 0 ? 30 : 1000);
  const beforeRequest = flags['pause-before'] ?? Math.floor(requests / 2) + 1;
  if (flags.pause === undefined && flags['pause-before'] !== undefined)
    throw new InputError('--pause-before needs --pause.');
  if (flags.pause !== undefined && (beforeRequest < 2 || beforeRequest > requests)) {
    throw new InputError(
      `a pause must come between two requests, and there is none before request ${beforeRequest} of ${requests}.`,
    );
  }
  return {
    requests,
    prefixTokens,
    newTokens: flags.new ?? shown.newTokens ?? 0,
    growTokens,
    outputTokens: flags.output ?? shown.outputTokens ?? 0,
    gapMs: flags.gap ?? 60_000,
    pause: flags.pause === undefined ? undefined : { beforeRequest, ms: flags.pause },
    breakpoints: flags.breakpoints ?? shown.breakpoints ?? (growTokens > 0 ? 'both' : 'prefix'),
    warm: flags.warm ?? false,
    conversations: flags.conversations ?? 1,
  };
}

export default defineCommand({
  usage: ['cost --model ID --prefix TOKENS [flags]', 'cost FILE [flags]'],
  flags: FLAGS,
  examples: [
    'cost --model claude-opus-5-5 --prefix 50k --new 2k --output 1k --requests 20',
    'cost --model claude-opus-5-5 --prefix 20k --grow 2k --gap 6m',
    'cost request.json --requests 5000 --gap 20s --tpm 2m',
  ],
  async run({ flags, operands, rest }): Promise<ExitStatus> {
    const options = await requestOptions(flags);
    const shape = await shapeFrom([...operands, ...rest], flags, options);
    const target = flags.prices ? withPrices(shape.target, flags.prices, flags.date, options.config) : shape.target;
    requirePrices(target);
    const report = estimateCost(target, workloadOf(flags, shape.workload), {
      ttl: flags.ttl ?? shape.ttl,
      time: flags.date,
      batch: flags.batch,
      tokensPerMinute: flags.tpm,
      hitRate: flags['hit-rate'],
    });
    report.notes.unshift(...(shape.notes ?? []));
    process.stdout.write(flags.format === 'json' ? formatJson(report) : formatCost(report));
    return 0;
  },
});
