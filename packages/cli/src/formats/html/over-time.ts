import { formatCount, formatPercent, type AuditReport } from '@prefixlint/core';
import { plural } from '../style.js';
import { markup, type Content, type Markup } from './markup.js';
import { folded, key, length, section, table, type Fate } from './parts.js';

type Span = AuditReport['overTime']['spans'][number];

const DAY_MS = 86_400_000;
/** The unit, its length, and how much of an ISO time tells two of them apart. */
const SECOND = ['second', 1000, 19] as const;
const UNITS = [['day', DAY_MS, 10], ['hour', 3_600_000, 16], ['minute', 60_000, 16], SECOND] as const;
/** The share of its slot that a column leaves free on each side. */
const MARGIN = 0.1;

const unitOf = (spanMs: number): (typeof UNITS)[number] => UNITS.find(([, ms]) => spanMs % ms === 0) ?? SECOND;

/** A time in UTC, as precise as spans of this length need. */
export const clockTime = (time: number, spanMs: number): string =>
  new Date(time).toISOString().slice(0, unitOf(spanMs)[2]).replace('T', ' ');

const shareOf = (part: number, { total }: Span): string => formatPercent(part / (total || 1));

function column(span: Span, slot: number, slots: number, title: string): Markup {
  const { total, read, lost } = span;
  const rect = (fate: Fate, top: number, size: number): Content =>
    size > 0 &&
    markup`<rect class="${fate}" x="${length(slot + MARGIN, slots)}" width="${length(1 - 2 * MARGIN, slots)}" y="${length(total - top, total)}" height="${length(size, total)}"/>`;
  return markup`<g><title>${title}</title>${[
    rect('uncached', total, total - read - lost),
    rect('lost', read + lost, lost),
    rect('read', read, read),
  ]}</g>\n`;
}

export function overTime({ overTime: { spanMs, spans }, tokens }: AuditReport): Content {
  // One span is no course of events, and the headline has its figure.
  if (spans.length < 2) return null;
  const starts = spans.map(({ start }) => Date.parse(start));
  const [from, last] = [Math.min(...starts), Math.max(...starts)];
  const slots = (last - from) / spanMs + 1;
  const [unit, unitMs] = unitOf(spanMs);
  const timeOf = (span: Span): string => clockTime(Date.parse(span.start), spanMs);
  const columns = spans.map((span) =>
    column(
      span,
      (Date.parse(span.start) - from) / spanMs,
      slots,
      `${timeOf(span)}: ${shareOf(span.read, span)} read, ${shareOf(span.lost, span)} lost, ${plural(span.requests, 'request')}`,
    ),
  );
  const rows = spans.map((span) => [
    timeOf(span),
    formatCount(span.requests),
    formatCount(span.total),
    shareOf(span.read, span),
    shareOf(span.lost, span),
  ]);
  return section('over-time', 'Hit rate over time', [
    markup`<p class="quiet">Shares of the input tokens. A column is ${plural(spanMs / unitMs, unit)}${slots > spans.length && ', and a gap had no request'}.</p>
<div class="card"><div class="chart">
<div class="scale" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
<svg role="img" aria-label="The hit rate over time. The table below has its figures.">${['0%', '50%', '100%'].map((y) => markup`<line x2="100%" y1="${y}" y2="${y}"/>`)}${columns}</svg>
<div class="axis"><span>${clockTime(from, spanMs)}</span><span>${clockTime(last + spanMs, spanMs)} UTC</span></div></div>
<p class="keys">${[key('read', 'read from the cache'), tokens.lost > 0 && key('lost', 'lost to a cause'), key('uncached', 'other input')]}</p></div>`,
    folded(
      'As a table',
      table('Hit rate over time', ['From (UTC)', 'Requests', 'Input tokens', 'Hit rate', 'Lost'], rows),
    ),
  ]);
}
