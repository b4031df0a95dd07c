import { escapeControls, type Pricing, type Provider, type Rates } from '@prefixlint/core';
import { paint } from './style.js';
import { price, table } from './table.js';

export interface ModelRow {
  id: string;
  provider: Provider;
  /** In tokens. Null when none is published. */
  minimum: number | null;
  lifetimes: string[];
  /** Those in force on the listing's date, with the day they began where that is known. */
  rates: Rates | null;
  since: string | null;
  pricing: Pricing | null;
  doubt: string | null;
  sources: { url: string; date: string }[];
}

export interface ModelListing {
  /** When the catalogue was last compared with its sources. */
  checked: string;
  date: string;
  models: ModelRow[];
}

function remarks({ pricing, since, doubt }: ModelRow, date: string): string {
  const next = pricing?.periods.slice(1).find(({ from = '' }) => from > date);
  const all = [
    since && `since ${since}`,
    next && `${next.unconfirmed ? 'may change' : 'changes'} ${next.from ?? ''}`,
    pricing?.tier && `${pricing.tier.input}x over ${pricing.tier.above / 1000}k`,
    pricing?.peak && `${pricing.peak.otherwise}x off peak`,
    pricing?.storagePerHour && `storage ${price(pricing.storagePerHour)}/h`,
    doubt && 'not certain',
  ];
  return all.filter(Boolean).join(', ');
}

export function formatModels({ checked, date, models }: ModelListing): string {
  const cell = (rate: number | undefined): string => (rate === undefined ? '-' : price(rate));
  const [head = '', ...rows] = table([
    ['model', 'input', 'read', 'write', 'writeLong', 'output', 'minimum', 'lifetime'],
    ...models.map(({ id, rates, minimum, lifetimes }) => [
      escapeControls(id),
      ...[rates?.input, rates?.read, rates?.write, rates?.writeLong, rates?.output].map(cell),
      String(minimum ?? '?'),
      lifetimes.join('/'),
    ]),
  ]);
  const sources = new Map(models.flatMap((model) => model.sources.map(({ url, date: read }) => [url, read] as const)));
  const doubts = models.flatMap(({ id, doubt }) => (doubt ? [[`  ${id}`, doubt]] : []));
  return [
    `Dollars per million tokens on ${date}. The catalogue was last checked on ${checked}.`,
    '',
    paint('dim', head),
    ...models.map((model, index) => `${rows[index] ?? ''}  ${remarks(model, date)}`.trimEnd()),
    ...(doubts.length > 0 ? ['', 'Not certain', ...table(doubts, 2)] : []),
    ...(sources.size > 0
      ? [
          '',
          'Sources',
          ...table(
            [...sources].map(([url, read]) => [`  ${read}`, url]),
            2,
          ),
        ]
      : []),
    '',
  ].join('\n');
}
