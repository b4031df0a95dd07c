import { formatPercent, formatUsd, type AuditReport, type Totals } from '@prefixlint/core';
import { placeName } from '../audit.js';
import { tokenCount } from '../pretty.js';
import { plural } from '../style.js';
import { example, ruleTag } from './example.js';
import { markup, type Content, type Markup } from './markup.js';
import { bar, capped, facts, key, rowList, section, sentence, type Fate } from './parts.js';

type Prompt = AuditReport['prompts'][number];

const SHOWN_PROMPTS = 12;

/** Lost tokens were written or paid for in full, so they are taken out of those, and the parts add up. */
function fates({ total, read, written, lost }: Totals['tokens']): [Fate, number][] {
  const kept = Math.max(0, written - lost);
  const rest = total - read - lost - kept;
  return [
    ['read', read],
    ['lost', lost],
    ['written', kept],
    // Each figure was rounded, which can leave a token or two over.
    ['uncached', rest > 2 ? rest : 0],
  ];
}

function row(prompt: Prompt, { causes, prompts, withUsage, requests }: AuditReport): Markup {
  const { id, label, first, tokens, usd, hitRate, fixedHitRate } = prompt;
  const parts = fates(tokens);
  const own = causes.filter((cause) => cause.prompt === id);
  const rest = prompts.length > 1 ? 'All other requests' : 'All requests';
  const examples = own.map(
    (cause) => markup`<h3>${sentence(cause.example.finding.message)} ${ruleTag(cause)}</h3>${example(cause)}`,
  );
  return markup`<details><summary>
<span class="name">${id === 0 ? rest : markup`Prompt ${id} <bdi>${label}</bdi>`}</span>
<span class="amount">${usd && formatUsd(usd.billed)}</span>
${bar(parts, tokens.total)}
<span class="detail keys"><span>${formatPercent(hitRate)} hit rate, ${plural(prompt.requests, 'request')}</span> ${parts.map(
    ([fate, count]) => count > 0 && key(fate, `${tokenCount(count, withUsage < requests)} ${fate}`),
  )}</span></summary>
<div class="body" id="prompt-${id}">${facts([
    ['First sent', markup`<code>${placeName(first)}</code>`],
    ['No caching', usd && formatUsd(usd.uncached)],
    ['Fixed', tokens.lost > 0 && `${formatPercent(fixedHitRate)} hit rate${usd ? `, ${formatUsd(usd.fixed)}` : ''}`],
    ['Causes', own.length === 0 && tokens.lost === 0 && 'None found'],
  ])}${examples}</div></details>\n`;
}

export function promptList(report: AuditReport): Content {
  const rows = report.prompts.map((prompt) => row(prompt, report));
  return section('prompts', report.prompts.some(({ id }) => id > 0) ? 'By prompt' : 'Input tokens', [
    markup`<p class="quiet">A strip shows what became of the input tokens.${
      report.tokens.lost > 0 &&
      ' Lost ones would have been read but for a cause, and are not counted again as written or uncached.'
    }</p>`,
    capped(rows, SHOWN_PROMPTS, 'prompt', rowList),
  ]);
}
