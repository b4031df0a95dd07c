import { formatUsd } from '@prefixlint/core';
import { plural } from '../style.js';
import { markup, type Content, type Markup } from './markup.js';

/** What became of a token. Each has one colour on the whole page. */
export type Fate = 'read' | 'lost' | 'written' | 'uncached';

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const price = (usd: number | null | undefined): string =>
  typeof usd === 'number' ? formatUsd(usd) : 'no price';

/** A length in a drawing. The page's policy forbids style attributes, so whatever has a size is SVG. */
export const length = (part: number, whole: number): string => `${whole > 0 ? +((part / whole) * 100).toFixed(2) : 0}%`;

/** Hidden from screen readers: the figures that it draws always stand next to it. */
export function bar(segments: [Fate, number][], whole: number): Markup {
  let end = 0;
  const rects = segments.map(([fate, size]) => {
    const start = end;
    end += size;
    return (
      size > 0 &&
      markup`<rect class="${fate}" x="${length(start, whole)}" width="${length(size, whole)}" height="100%"/>`
    );
  });
  return markup`<svg class="bar" aria-hidden="true">${rects}</svg>`;
}

export const key = (fate: Fate, text: string): Markup => markup`<span class="key ${fate}">${text}</span> `;

export const section = (id: string, title: string, body: Content): Markup =>
  markup`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${body}</section>\n`;

export const folded = (title: string, body: Content): Markup =>
  markup`<details class="folded"><summary>${title}</summary>${body}</details>`;

/** The first items of a list, and the rest folded away below them. */
export function capped(items: Markup[], shown: number, noun: string, list: (items: Markup[]) => Markup): Content {
  const more = items.slice(shown);
  return [list(items.slice(0, shown)), more.length > 0 && folded(plural(more.length, `more ${noun}`), list(more))];
}

export const rowList = (rows: Markup[]): Markup => markup`<div class="rows">${rows}</div>`;

/** The first cell names its row. On a narrow screen the table scrolls, by keyboard too. */
export function table(name: string, head: string[], rows: Content[][]): Markup {
  const row = ([first, ...cells]: Content[]): Markup =>
    markup`<tr><th scope="row">${first}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`;
  return markup`<div class="table" role="group" aria-label="${name}" tabindex="0"><table>
<thead><tr>${head.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rows.map(row)}</tbody></table></div>`;
}

/** Terms without a value are left out. */
export const facts = (pairs: [string, Content][]): Markup =>
  markup`<dl class="facts">${pairs.map(([term, value]) => (value ? markup`<dt>${term}</dt><dd>${value}</dd>` : null))}</dl>`;
