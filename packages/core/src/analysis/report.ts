import type { Miss } from '../causes/cause.js';
import type { Config } from '../config.js';
import type { Usage } from '../exchange.js';
import { periodAt } from '../models/rates.js';
import type { Prompt } from '../prompt/prompt.js';
import { bySeverity, type Level, type Report } from '../report.js';
import { configuredSeverity, toFinding } from './finding.js';
import { priceOfLoss, ratesOf } from './price.js';

/** The misses that the user wants to hear of, errors first. */
export function configured(misses: Miss[], config: Config | undefined): Miss[] {
  if (misses.length === 0) return misses;
  return misses
    .flatMap((miss) => {
      const severity = configuredSeverity(miss, config);
      return severity ? { ...miss, severity } : [];
    })
    .sort(bySeverity);
}

/** What a reader should know about the figures for a model. */
export function modelNotes({ target, api }: Pick<Prompt, 'target' | 'api'>, time: number | undefined): string[] {
  const { model, name, provider } = target;
  if (name === undefined)
    return api === 'text'
      ? []
      : ["No model is named, so this API's usual rules apply and nothing is priced. Name one with --model."];
  if (!model) {
    const known =
      provider === 'local'
        ? 'The rules of a local server apply to'
        : "This API's usual rules apply to the unknown model";
    return [`${known} ${name.slice(0, 80)}, and nothing is priced. To add it, see "models" in the config file.`];
  }
  const unconfirmed = model.pricing && periodAt(model.pricing, time)?.unconfirmed;
  return [
    model.doubt && `For ${model.id}, ${model.doubt}.`,
    unconfirmed && `The write price of ${model.id} is unconfirmed.`,
  ].filter((note) => typeof note === 'string');
}

function levelsOf({ segments, total }: Prompt, read: number, lost: number): Report['levels'] {
  const ends = new Map<Level, number>();
  for (const { level, end } of segments) ends.set(level, end);
  const last = segments.at(-1)?.level;
  let start = 0;
  return [...ends].map(([level, levelEnd]) => {
    const end = Math.round(level === last ? total : levelEnd);
    const within = (position: number): number => Math.min(end, Math.max(start, position)) - start;
    const split = { level, total: end - start, read: within(read), lost: within(read + lost) - within(read) };
    start = end;
    return split;
  });
}

export interface Judged {
  prompt: Prompt;
  usage: Usage;
  misses: Miss[];
  time: number | undefined;
  notes: (string | false | undefined)[];
}

export function toReport({ prompt, usage, time, notes, ...judged }: Judged, config: Config | undefined): Report {
  const misses = configured(judged.misses, config);
  const rates = ratesOf(prompt, time);
  const total = Math.round(usage.total);
  const read = Math.min(total, Math.round(usage.read));
  const lost = Math.min(total - read, Math.round(misses.reduce((sum, { share }) => sum + share, 0)));
  const { target } = prompt;
  return {
    stable: !misses.some(({ severity }) => severity === 'error'),
    findings: misses.map((miss) => toFinding(miss, prompt, priceOfLoss(usage, miss.lost, rates))),
    tokens: { total, read, lost },
    levels: levelsOf(prompt, read, lost),
    estimated: prompt.estimated,
    bestEffort: target.policy.bestEffort,
    lostUsd: priceOfLoss(usage, lost, rates),
    api: prompt.api,
    provider: target.provider,
    model: target.name ?? null,
    notes: [...modelNotes(prompt, time), ...notes.filter((note) => typeof note === 'string')],
  };
}
