import {
  escapeControls,
  formatCount,
  formatPercent,
  formatUsd,
  type Bill,
  type CachedBill,
  type CostReport,
} from '@prefixlint/core';
import { paint, plural } from './style.js';
import { price, table } from './table.js';

function duration(ms: number): string {
  const [size, unit] =
    ms % 3_600_000 === 0 && ms > 0 ? [3_600_000, 'h'] : ms % 60_000 === 0 ? [60_000, 'm'] : [1000, 's'];
  return `${ms / size}${unit}`;
}

function describe({ workload, rates, model, date, batch, lifetimes }: CostReport): string[] {
  const { requests, conversations, prefixTokens, newTokens, growTokens, outputTokens, gapMs, pause, warm } = workload;
  const writes = lifetimes.map(
    ({ ttl }, index) => `${ttl} write ${price((index > 0 && rates.writeLong) || rates.write)}`,
  );
  const prices = [
    `input ${price(rates.input)}`,
    `read ${price(rates.read)}`,
    ...writes,
    `output ${price(rates.output)}`,
  ];
  const series = [
    `${conversations > 1 ? `${formatCount(conversations)} times ` : ''}${plural(requests, 'request')}`,
    requests > 1 && `${duration(gapMs)} apart`,
    pause && `a pause of ${duration(pause.ms)} before request ${formatCount(pause.beforeRequest)}`,
    warm && 'on a warm cache',
  ];
  const tokens = [
    `${formatCount(prefixTokens)} of prefix`,
    newTokens > 0 && `${formatCount(newTokens)} new`,
    growTokens > 0 && `${formatCount(growTokens)} more each turn`,
    outputTokens > 0 ? `${formatCount(outputTokens)} of output` : 'output not counted',
  ];
  return [
    `${paint('bold', escapeControls(model))}: ${series.filter(Boolean).join(', ')}`,
    `Tokens: ${tokens.filter(Boolean).join(', ')}`,
    `${batch ? 'Batch prices' : 'Prices'} on ${date}, in dollars per million tokens: ${prices.join(', ')}`,
  ];
}

function bills({ uncached, lifetimes, cached }: CostReport): string[] {
  const row = (name: string, { usd: { plain, written, read, output, total } }: Bill): string[] => [
    name,
    ...[plain, written, read, output, total].map(formatUsd),
  ];
  const [head = '', ...rows] = table([
    ['', 'plain', 'written', 'read', 'output', 'total', 'saving', 'hit rate'],
    row('no cache', uncached),
    ...lifetimes.map((bill) => [
      ...row(`cached ${bill.ttl}`, bill),
      formatPercent(bill.saving),
      formatPercent(bill.hitRate),
    ]),
  ]);
  const asked = 1 + lifetimes.indexOf(cached);
  return [paint('dim', head), ...rows.map((line, index) => (index === asked ? paint('bold', line) : line))];
}

function verdict({ cheapest, lifetimes, uncached, cached, storage }: CostReport): string {
  const best = lifetimes.find(({ ttl }) => ttl === cheapest);
  const saves = (total: number): string =>
    `saves ${formatUsd(uncached.usd.total - total)} of ${formatUsd(uncached.usd.total)}.`;
  if (storage && storage.totalUsd < (best ?? uncached).usd.total) {
    return `An explicit cache is cheapest: it ${saves(storage.totalUsd)}`;
  }
  const excess = cached.usd.total - uncached.usd.total;
  if (!best)
    return `Caching ${cached.saving < -1e-9 ? `costs ${formatUsd(excess)} more than no cache` : 'saves nothing'} here.`;
  const which = lifetimes.length > 1 ? `The ${best.ttl} cache is cheapest: it` : 'Caching';
  return `${which} ${saves(best.usd.total)}`;
}

function breakEvenText({ ttl, breakEven: { requests, minHitRate } }: CachedBill): string {
  if (requests === null || minHitRate === null) return `${ttl} never pays, as a read is no cheaper than plain input`;
  const loses = minHitRate > 0 ? `loses below a hit rate of ${formatPercent(minHitRate)}` : 'never loses';
  return `${ttl} pays from request ${requests}, and ${loses}`;
}

function tierText({ above, input, output, fromRequest }: NonNullable<CostReport['tier']>): string {
  const reach =
    fromRequest === null
      ? 'not reached'
      : fromRequest === 1
        ? 'applied'
        : `applied from request ${formatCount(fromRequest)}`;
  return `over ${formatCount(above)} input tokens, input costs ${input}x and output ${output}x: ${reach}`;
}

function storageText({ totalUsd, usdPerHour, readsPerHour }: NonNullable<CostReport['storage']>): string {
  const pays = readsPerHour === null ? '' : `, which ${Number(readsPerHour.toFixed(2))} reads an hour pay for`;
  return `${formatUsd(totalUsd)} with an explicit cache. It costs ${formatUsd(usdPerHour)} an hour${pays}`;
}

function throughputText(throughput: NonNullable<CostReport['throughput']>): string {
  const { tokensPerMinute, requestsPerMinute, readsCount, hitRate } = throughput;
  if (tokensPerMinute === null || requestsPerMinute === null) return 'not bound by the limit, as every token is read';
  const rule =
    readsCount === false
      ? `at a hit rate of ${formatPercent(hitRate)}, as reads do not count`
      : `at any hit rate, as reads ${readsCount ? '' : 'are assumed to '}count`;
  const requests =
    requestsPerMinute < 10 ? Number(requestsPerMinute.toFixed(2)) : formatCount(Math.floor(requestsPerMinute));
  return `${formatCount(tokensPerMinute)} input tokens or ${requests} requests a minute ${rule}`;
}

function facts({
  cacheable,
  lifetimes,
  cached,
  endOnlyUsd,
  markedPrefixUsd,
  batchUsd,
  tier,
  storage,
  throughput,
}: CostReport): string[] {
  const pause = cached.afterPause;
  const breakEvens = cacheable
    ? lifetimes.map(breakEvenText)
    : ['none, as nothing that these requests share can be cached'];
  const rows: [string, string | false | undefined][] = [
    ...breakEvens.map((text, index): [string, string] => [index === 0 ? 'Break-even' : '', text]),
    [
      'Pause',
      pause &&
        `the request after it costs ${formatUsd(pause.usd)}, against ${formatUsd(pause.usdWithoutPause)} without`,
    ],
    [
      'Breakpoint',
      endOnlyUsd !== undefined &&
        `with one at the end alone, and none after the prefix, the total is ${formatUsd(endOnlyUsd)}`,
    ],
    [
      'Breakpoint',
      markedPrefixUsd !== undefined && `with one after the prefix too, the total is ${formatUsd(markedPrefixUsd)}`,
    ],
    ['Long prompts', tier && tierText(tier)],
    ['Storage', storage && storageText(storage)],
    ['Batch', batchUsd !== undefined && `${formatUsd(batchUsd)}, if it hits as often`],
    ['Throughput', throughput && throughputText(throughput)],
  ];
  return table(
    rows.flatMap(([label, text]) => (text ? [[label, text]] : [])),
    2,
  );
}

export function formatCost(report: CostReport): string {
  const notes = report.notes.map((note) => paint('dim', `note: ${escapeControls(note)}`));
  const sections = [describe(report), bills(report), [verdict(report)], facts(report), notes];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
