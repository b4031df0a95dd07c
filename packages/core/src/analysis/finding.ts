import type { Evidence, Miss } from '../causes/cause.js';
import { EXPLAIN } from '../causes/index.js';
import type { Config } from '../config.js';
import type { Prompt } from '../prompt/prompt.js';
import type { Finding, Severity, Snippet } from '../report.js';
import { maskCredentials } from '../text/credentials.js';

const LEAD = 60;
const WIDTH = 160;
/** A secret is recognised by its label, which may stand well ahead of the part that is shown. */
const MASK_CONTEXT = 4096;

const isLowSurrogate = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** The start of the character that holds a UTF-16 unit. */
export const characterStart = (text: string, at: number): number => (at > 0 && isLowSurrogate(text, at) ? at - 1 : at);

export function positionIn(text: string, unit: number): NonNullable<Finding['position']> {
  const offset = characterStart(text, unit);
  let line = 1;
  let lineStart = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', lineStart)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1, offset };
}

function snippet(text: string, unit: number, end: number): Snippet {
  const start = characterStart(text, unit);
  const lineStart = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1;
  const newline = text.indexOf('\n', start);
  // A line break is shown when it is what changed.
  const lineEnd = newline < 0 ? text.length : newline + Number(end > newline && newline - start < 2);
  const from = characterStart(text, start - lineStart > LEAD + 10 ? start - LEAD : lineStart);
  const to = characterStart(text, Math.min(lineEnd, from + WIDTH));
  const context = Math.max(0, from - MASK_CONTEXT);
  const masked = maskCredentials(text.slice(context, to + 512)).slice(from - context, to - context);
  const head = from > lineStart ? '…' : '';
  const place = (at: number): number => head.length + Math.min(at, to) - from;
  return {
    text: `${head}${masked}${to < lineEnd ? '…' : ''}`,
    start: place(start),
    end: place(Math.max(start, isLowSurrogate(text, end) ? end + 1 : end)),
  };
}

function excerptOf({ before, after, beforeStart, beforeEnd, afterStart, afterEnd }: Evidence): Finding['excerpt'] {
  return {
    ...(before && { before: snippet(before, beforeStart, beforeEnd) }),
    ...(after && { after: snippet(after, afterStart, afterEnd) }),
  };
}

/** What an edit ahead of replayed reasoning does beyond its cost. */
function effectOnThinking(
  { rule, segment, setting, evidence }: Miss,
  { segments, target, options }: Prompt,
): { note: string; refuses?: 'will' | 'may' } | undefined {
  if (segment === undefined || setting || evidence?.before === undefined) return undefined;
  if (!segments.some(({ block }, index) => index > segment && block.kind === 'thinking')) return undefined;
  if (target.policy.dropsEditedReasoning)
    return { note: 'The API also drops the reasoning items behind this edit, without an error.' };
  const check = target.model?.editedThinking;
  if (!check || rule === 'key-order') return undefined;
  if (options.dropsEditedThinking)
    return { note: 'The thinking blocks behind this edit are dropped, as the request asks.' };
  const refuses = check === 'refused' ? 'will' : 'may';
  return {
    note: `The API ${refuses} refuse this request with a 400: the edit stands ahead of replayed thinking.`,
    refuses,
  };
}

const isBeneath = (path: string, pattern: string): boolean => {
  const steps = path.split('/');
  return pattern.split('/').every((step, index) => step === steps[index] || (step === '*' && index < steps.length));
};

/** A miss's severity under the user's config, or undefined when it is turned off. */
export function configuredSeverity({ rule, path, severity }: Miss, config: Config | undefined): Severity | undefined {
  if (config?.ignore?.some((ignored) => ignored.rule === rule && isBeneath(path, ignored.path))) return undefined;
  const configured = config?.rules?.[rule] ?? severity;
  return configured === 'off' ? undefined : configured;
}

/** Words a miss. `lostUsd` is the price of its lost tokens. */
export function toFinding(miss: Miss, prompt: Prompt, lostUsd: number | null): Finding {
  const { rule, severity, path, evidence, level } = miss;
  const { message, fix, notes: ownNotes = [] } = EXPLAIN[rule](miss, prompt);
  const thinking = effectOnThinking(miss, prompt);
  const restsOnOrder = level === 'tools' && !miss.setting && prompt.target.policy.orderDoubt;
  const notes = [thinking?.note, ...ownNotes, restsOnOrder].filter((note) => typeof note === 'string');
  return {
    rule,
    severity,
    path,
    message: thinking?.refuses ? `${message}, and the API ${thinking.refuses} refuse the request` : message,
    fix,
    ...(notes.length > 0 && { notes }),
    ...(evidence?.literal && { position: positionIn(evidence.after, evidence.afterStart) }),
    ...(evidence && { excerpt: excerptOf(evidence) }),
    lostTokens: Math.round(miss.lost),
    lostUsd,
  };
}
