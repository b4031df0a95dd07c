import { formatPercent, formatUsd, type AuditCause, type AuditReport } from '@prefixlint/core';
import { tokenCount } from '../pretty.js';
import { plural } from '../style.js';
import { example, ruleTag } from './example.js';
import { markup, type Content, type Markup } from './markup.js';
import { bar, capped, rowList, section, sentence } from './parts.js';

const OPEN_CAUSES = 3;
const SHOWN_CAUSES = 10;

export function causeList({ causes, prompts }: AuditReport): Content {
  if (causes.length === 0) return null;
  const priced = causes.some(({ lostUsd }) => lostUsd);
  const size = ({ lostUsd, lostTokens }: AuditCause): number => (priced ? (lostUsd ?? 0) : lostTokens);
  const largest = Math.max(...causes.map(size));

  const row = (cause: AuditCause, rank: number): Markup => {
    const { lostUsd, lostTokens, requests, prompt, hitRateAfter } = cause;
    const tokens = lostTokens > 0 && `${tokenCount(lostTokens)} tokens`;
    const listed = prompt > 0 && prompts.some(({ id }) => id === prompt);
    return markup`<details${rank < OPEN_CAUSES && ' open'}><summary>
<span class="name">${rank + 1}. ${sentence(cause.example.finding.message)}</span>
<span class="amount">${lostUsd ? formatUsd(lostUsd) : tokens}</span>
${size(cause) > 0 && bar([['lost', size(cause)]], largest)}
<span class="detail">${ruleTag(cause)} ${plural(requests, 'request')}${listed && ` of prompt ${prompt}`}${lostUsd && tokens ? `, ${tokens} lost` : null}</span></summary>
<div class="body">${example(cause, [
      ['Prompt', listed && markup`<a href="#prompt-${prompt}">Prompt ${prompt}</a>`],
      [
        'Hit rate',
        lostTokens > 0 && `${formatPercent(hitRateAfter)} with this ${rank > 0 ? 'and those above ' : ''}fixed`,
      ],
    ])}</div></details>\n`;
  };
  return section('causes', priced ? 'Dollars by cause' : 'Causes', [
    markup`<p class="quiet">Dearest first, each with one example. No token is counted under two causes.</p>`,
    capped(causes.map(row), SHOWN_CAUSES, 'cause', rowList),
  ]);
}
