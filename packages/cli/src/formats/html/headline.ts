import { formatPercent, formatUsd, type AuditReport } from '@prefixlint/core';
import { tokenCount } from '../pretty.js';
import { plural } from '../style.js';
import { markup, type Markup } from './markup.js';
import { clockTime } from './over-time.js';
import { bar, capped } from './parts.js';

const MINUTE_MS = 60_000;
const SHOWN_NOTES = 6;

function verdict({ causes, hitRate, fixedHitRate, usd }: AuditReport): string {
  const [now, fixed] = [formatPercent(hitRate), formatPercent(fixedHitRate)];
  if (causes.length === 0) return `The hit rate is ${now}. No cause of a miss was found.`;
  if (now === fixed) return `The hit rate is ${now}, with ${plural(causes.length, 'cause')} to look at.`;
  const saving = usd && usd.billed > usd.fixed ? ` and saves ${formatUsd(usd.billed - usd.fixed)}` : '';
  return `The hit rate is ${now}. Fixing ${plural(causes.length, 'cause')} takes it to ${fixed}${saving}.`;
}

function scope({ requests, tokens, withUsage, period }: AuditReport): Markup {
  const times = new Set(period && [period.from, period.to].map((time) => clockTime(Date.parse(time), MINUTE_MS)));
  const when = period && markup`, <span class="period">${[...times].join(' to ')} UTC</span>`;
  return markup`${plural(requests, 'request')}, ${tokenCount(tokens.total, withUsage < requests)} input tokens${when}`;
}

function cards({ requests, withUsage, hitRate, fixedHitRate, usd, tokens, causes }: AuditReport): Markup {
  const card = (title: string, rate: number, lost: number, cost: number | undefined): Markup => {
    const hits = `${formatPercent(rate)} hit rate`;
    return markup`<div class="card"><dt>${title}</dt>
<dd class="figure">${cost === undefined ? formatPercent(rate) : formatUsd(cost)}</dd>
<dd>${bar(
      [
        ['read', rate],
        ['lost', lost],
      ],
      1,
    )}${cost === undefined ? 'hit rate; no price is known' : hits}</dd></div>`;
  };
  return markup`<dl class="cards">${[
    card(withUsage === requests ? 'As billed' : 'As replayed', hitRate, tokens.lost / (tokens.total || 1), usd?.billed),
    usd && card('With no caching', 0, 0, usd.uncached),
    causes.length > 0 && card('With the causes fixed', fixedHitRate, 0, usd?.fixed),
  ]}</dl>`;
}

/** The notes say what the figures rest on, so they stand right below them. */
export function headline(report: AuditReport): Markup {
  const { notes, skippedCount } = report;
  const remarks = [
    ...(skippedCount > 0 ? [markup`<a href="#skipped">${plural(skippedCount, 'record')} could not be read.</a>`] : []),
    ...notes,
  ];
  const items = remarks.map((remark) => markup`<li>${remark}</li>`);
  return markup`<header><p class="brand"><b>prefixlint</b> audit</p>
<h1>${verdict(report)}</h1>
<p class="quiet">${scope(report)}</p>
${cards(report)}
${items.length > 0 && capped(items, SHOWN_NOTES, 'note', (some) => markup`<ul class="notes">${some}</ul>`)}</header>\n`;
}
