import type { AuditCause, Place, Snippet } from '@prefixlint/core';
import { placeName } from '../audit.js';
import { show } from '../excerpt.js';
import { readablePath } from '../pretty.js';
import { markup, type Content, type Markup } from './markup.js';
import { facts, sentence } from './parts.js';

/** Lines wrap in a page, so it can show more of them than a terminal. */
const DIFF_WIDTH = 400;

function diffLine(tag: 'del' | 'ins', name: string, snippet: Snippet | undefined): Content {
  if (!snippet) return null;
  const { lead, change, tail } = show(snippet, DIFF_WIDTH);
  return markup`<div class="${tag}"><span>${name}</span><code>${lead}<${tag}>${change}</${tag}>${tail}</code></div>`;
}

export const ruleTag = ({ severity, rule }: AuditCause): Markup =>
  markup`<code class="tag ${severity}">${severity}[${rule}]</code>`;

/** One request that the cause spoiled: what changed, where, and the fix. */
export function example({ example: request }: AuditCause, more: [string, Content][] = []): Markup {
  const { excerpt, hashes, path, position, fix, notes = [] } = request.finding;
  const earlier = (place: Place): Content =>
    place.file === request.file ? `line ${place.line}` : markup`<code>${placeName(place)}</code>`;
  const lines = [
    diffLine('del', 'before', excerpt?.before),
    diffLine('ins', excerpt?.before ? 'after' : 'sent', excerpt?.after),
  ];
  return markup`${lines.some(Boolean) && markup`<div class="diff">${lines}</div>`}${facts([
    ['Fix', markup`<strong>${sentence(fix)}</strong>`],
    [
      'Request',
      markup`<code>${placeName(request)}</code>${request.predecessor && markup`, after ${earlier(request.predecessor)}`}`,
    ],
    [
      'At',
      path && markup`<code>${readablePath(path)}</code>${position && position.offset > 0 && `, line ${position.line}`}`,
    ],
    ['Model', request.model],
    [
      'Hashes',
      hashes && markup`<code>${hashes.before ?? '-'}</code> before, <code>${hashes.after ?? '-'}</code> after`,
    ],
    ...more,
    ...notes.map((note): [string, Content] => ['Note', note]),
  ])}`;
}
