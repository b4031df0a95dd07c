import { formatCount, formatPercent, formatUsd, type AuditReport } from '@prefixlint/core';
import { placeName, SCENARIOS, tellingScenarios } from '../audit.js';
import { tokenCount } from '../pretty.js';
import { plural } from '../style.js';
import { markup, type Content } from './markup.js';
import { capped, folded, price, section, sentence, table } from './parts.js';

const SHOWN_SKIPPED = 10;

const isNothing = (usd: number): boolean => Math.abs(usd) < 1e-9;

function effect(savedUsd: number | null): Content {
  if (savedUsd === null) return price(savedUsd);
  if (isNothing(savedUsd)) return 'costs the same';
  return savedUsd > 0
    ? markup`<strong class="gain">saves ${formatUsd(savedUsd)}</strong>`
    : `costs ${formatUsd(-savedUsd)} more`;
}

export function whatIfTable(report: AuditReport): Content {
  const { usd } = report;
  const telling = tellingScenarios(report);
  if (telling.length === 0) return null;
  const rows = telling.map((row) => [
    sentence(SCENARIOS[row.scenario]),
    formatPercent(row.hitRate),
    ...(usd ? [price(row.usd), effect(row.savedUsd)] : []),
  ]);
  return section(
    'what-if',
    'What if',
    table('What if', ['Replayed with', 'Hit rate', ...(usd ? ['Cost', 'Effect'] : [])], rows),
  );
}

export function modelTable({ models, usd: priced }: AuditReport): Content {
  const head = [
    'Model',
    'Requests',
    'Hit rate',
    'Hit rate, fixed',
    ...(priced ? ['Cost', 'No caching', 'Cost, fixed'] : []),
  ];
  const rows = models.map(({ model, requests, hitRate, fixedHitRate, usd }) => [
    model ?? 'not named',
    formatCount(requests),
    ...[hitRate, fixedHitRate].map(formatPercent),
    ...(priced ? [usd?.billed, usd?.uncached, usd?.fixed].map(price) : []),
  ]);
  return section('models', 'By model', table('By model', head, rows));
}

export function coldStartNote({ coldStarts: { requests, tokens, usd } }: AuditReport): Content {
  if (requests === 0) return null;
  const cost = `${tokenCount(tokens)} tokens${usd ? ` and ${formatUsd(usd)}` : ''}`;
  return section(
    'cold-starts',
    'Cold starts',
    markup`<p>${plural(requests, 'new conversation')} found the shared prefix expired, which cost ${cost}. No fix to the prompt would have kept it, so this is not among the causes.</p>`,
  );
}

export function skippedList({ skipped, skippedCount }: AuditReport): Content {
  if (skippedCount === 0) return null;
  const items = skipped.map((record) => markup`<li><code>${placeName(record)}</code>: ${record.reason}</li>\n`);
  const listed = skippedCount > skipped.length && ` The first ${formatCount(skipped.length)} are listed.`;
  return section('skipped', 'Skipped records', [
    markup`<p class="quiet">${plural(skippedCount, 'record')} could not be read. The rest was audited.${listed}</p>`,
    capped(items, SHOWN_SKIPPED, 'record', (some) => markup`<ul>${some}</ul>`),
  ]);
}

export function requestTable({ each }: AuditReport): Content {
  if (!each) return null;
  const rows = each.map(({ tokens, rules, usd, ...place }) => [
    placeName(place),
    ...[tokens.total, tokens.read, tokens.written, tokens.lost].map((count) => formatCount(count)),
    price(usd),
    rules.join(', '),
  ]);
  const head = ['Request', 'Total', 'Read', 'Written', 'Lost', 'Cost', 'Causes'];
  return section('each', 'Every request', folded(plural(each.length, 'request'), table('Every request', head, rows)));
}
