import type { Prompt } from '../prompt/prompt.js';
import { maskCredentials } from '../text/credentials.js';
import type { AuditReport, Place } from './audit-report.js';
import type { Step } from './step.js';
import { Tally, type Bill } from './tally.js';

interface Group {
  tally: Tally;
  /** The start of the prompt's text, unmasked. */
  opening: string;
  first: Place;
}

const MOST_KEPT = 2000;
const MOST_LISTED = 200;
const OPENING_CHARS = 400;
const LABEL_CHARS = 72;

function openingOf({ segments }: Prompt): string {
  const texts = segments.filter(({ block }) => block.kind === 'text');
  const main =
    texts.filter(({ level }) => level === 'system').sort((a, b) => b.block.tokens - a.block.tokens)[0] ?? texts[0];
  // A plain slice would keep the whole prompt in memory.
  return JSON.parse(JSON.stringify(main?.block.parts[0]?.text.slice(0, OPENING_CHARS) ?? '')) as string;
}

function labelOf(opening: string): string {
  const line = maskCredentials(opening).replace(/\s+/g, ' ').trim();
  return line.length > LABEL_CHARS ? `${line.slice(0, LABEL_CHARS - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}

const weightOf = ({ tally }: Group): number => tally.usd?.billed ?? tally.tokens.total / 1e9;

/** Totals per prompt. Past a limit, the cheapest prompts are gathered under id 0. */
export class PromptGroups {
  readonly #groups = new Map<number, Group>();

  add({ promptId, prompt, entry: { file, line } }: Step, bill: Bill): void {
    let group = this.#groups.get(promptId);
    if (!group) {
      if (this.#groups.size >= MOST_KEPT) this.#keep(MOST_KEPT / 2);
      this.#groups.set(promptId, (group = { tally: new Tally(), opening: openingOf(prompt), first: { file, line } }));
    }
    group.tally.add(bill);
  }

  report(): AuditReport['prompts'] {
    this.#keep(MOST_LISTED);
    return this.#ranked().map(([id, { tally, opening, first }]) => ({
      id,
      label: id === 0 ? '' : labelOf(opening),
      first,
      ...tally.totals(),
    }));
  }

  #ranked(): [number, Group][] {
    return [...this.#groups].sort(([, a], [, b]) => weightOf(b) - weightOf(a));
  }

  #keep(count: number): void {
    for (const [id, { tally, first }] of this.#ranked().slice(count)) {
      if (id === 0) continue;
      const others = this.#groups.get(0) ?? { tally: new Tally(), opening: '', first };
      others.tally.absorb(tally);
      this.#groups.set(0, others).delete(id);
    }
  }
}
