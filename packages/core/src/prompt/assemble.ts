import type { Api } from '../apis/api.js';
import type { Level } from '../report.js';
import { hashName } from '../tokens/block.js';
import { chain, scan } from '../tokens/scan.js';
import { FRAME_WEIGHTS } from '../tokens/weights.js';
import { breakpointsOf } from './breakpoints.js';
import type { PromptDraft } from './draft.js';
import { elementPath, segmentPath, type Block, type PlacedMarker, type Prompt, type Segment } from './prompt.js';

export const ATTRIBUTION = 'x-anthropic-billing-header';

/** GPT-5 models explain their tools at greater length on Chat Completions. */
const CHAT_PREAMBLE = 81;

const isEmptyText = ({ kind, parts }: Block): boolean => kind === 'text' && parts.length === 1 && parts[0]?.text === '';

function isBillingBlock({ block, level, index }: Segment): boolean {
  const text = level === 'system' && index === 0 ? (block.parts[0]?.text ?? '') : '';
  return text.startsWith(ATTRIBUTION) && !text.trimEnd().includes('\n');
}

function misplacement(block: Block): PlacedMarker['misplacedOn'] {
  if (block.kind === 'thinking') return 'a thinking block';
  if (block.kind === 'deferred-tool') return 'a deferred tool';
  return isEmptyText(block) ? 'an empty text block' : undefined;
}

/** The start of the last user message that carries no tool result. */
const lastQuestion = (segments: Segment[]): number =>
  segments.findLastIndex(
    ({ block, opens }, index) => opens && block.role === 'user' && segments[index - 1]?.block.role !== 'tool',
  );

/** Keeps what the provider renders, and notes which segment each marker closes. */
function place(drafted: Segment[], { target: { policy } }: PromptDraft): Pick<Prompt, 'segments' | 'markers'> {
  const segments: Segment[] = [];
  const markers: PlacedMarker[] = [];
  const stripsBefore = policy.stripsOldThinking ? lastQuestion(drafted) : -1;
  for (let index = 0; index < drafted.length; index++) {
    const segment = drafted[index] as Segment;
    const { block } = segment;
    const unseen =
      block.kind === 'marker' ||
      block.kind === 'deferred-tool' ||
      isEmptyText(block) ||
      (block.kind === 'thinking' && index < stripsBefore) ||
      (policy.stripsAttribution && isBillingBlock(segment));
    if (!unseen) segments.push(segment);
    if (block.markers.length === 0) continue;
    for (const { at, field, ttl, malformed } of block.markers) {
      markers.push({
        path: elementPath(segment) + at,
        field,
        ttl,
        malformed,
        segment: segments.length - 1,
        misplacedOn: misplacement(block),
      });
    }
  }
  return { segments, markers };
}

/** Settings that follow from the content. */
function deriveSettings(segments: Segment[], draft: PromptDraft): void {
  const messages = segments.at(-1)?.list ?? '';
  const image = segments.find(({ block }) => block.image);
  const cited = segments.find(({ block }) => block.cites);
  draft.set('images', image ? segmentPath(image) : messages, image && 'images');
  draft.set('citations', cited ? segmentPath(cited) : messages, cited && 'enabled');
}

const LEVEL_RANK: Record<Level, number> = { tools: 0, system: 1, messages: 2 };

/** Whether a setting that loses the cache from `from` on loses a segment of this level. */
export const reaches = (from: Level, level: Level): boolean => LEVEL_RANK[level] >= LEVEL_RANK[from];

function hashPrefixes(
  segments: Segment[],
  { settings, target: { policy } }: PromptDraft,
  mergesMessages: boolean,
): void {
  const keys: Record<Level, number> = { tools: 0, system: 0, messages: 0 };
  for (const { name, value } of settings) {
    const effect = policy.settings[name];
    if (!effect || effect.unproven || value === '') continue;
    const hash = chain(hashName(name), hashName(value)) % 2 ** 48;
    for (const level of ['tools', 'system', 'messages'] as const) if (reaches(effect.level, level)) keys[level] += hash;
  }
  let previous: Segment | undefined;
  let prefix = 0;
  for (const segment of segments) {
    const { block, level, opens } = segment;
    if (level !== previous?.level) prefix = chain(prefix, keys[level]);
    else if (opens && !mergesMessages && block.role === previous.block.role && block.kind === 'text')
      prefix = chain(prefix, 1);
    segment.prefix = prefix = chain(prefix, block.hash);
    previous = segment;
  }
}

function countTokens(segments: Segment[], api: Api, draft: PromptDraft): number {
  const { family, model } = draft.target;
  const weights = FRAME_WEIGHTS[family];
  const hasTools = segments.some(({ level }) => level === 'tools');
  const extra = family === 'gpt-5' && api.id === 'openai-chat' ? CHAT_PREAMBLE : 0;
  const preamble = hasTools ? (model?.toolPreamble ?? weights.toolPreamble)[draft.forcesTool ? 1 : 0] + extra : 0;
  const format = draft.settings.find(({ name }) => name === 'output-format')?.value;
  const leading = Math.min(preamble, weights.leadingPreamble);
  let ahead = preamble - leading + draft.hiddenTokens;
  let end =
    api.id === 'text' ? -weights.message : weights.request + leading + (format ? scan(format, family).tokens : 0);
  for (const segment of segments) {
    if (segment.level === 'messages') {
      end += ahead;
      ahead = 0;
    }
    segment.end = end += segment.block.tokens + (segment.opens ? weights.message : 0);
  }
  return Math.max(0, end + ahead);
}

/** Brings the running counts to the provider's total. Content of unknown size takes the difference, if there is any. */
function calibrate(segments: Segment[], estimate: number, billed: number, holdsMore: boolean): void {
  const unsized = holdsMore
    ? segments.filter(({ level }) => level === 'messages').slice(0, 1)
    : segments.filter(({ block }) => block.unsized);
  const each = billed > estimate && unsized.length > 0 ? (billed - estimate) / unsized.length : 0;
  let passed = 0;
  for (const segment of segments) {
    if (segment === unsized[passed]) passed++;
    segment.end = each > 0 ? segment.end + each * passed : (segment.end * billed) / (estimate || 1);
  }
}

/** Puts a draft in cache order, and gives each segment its prefix hash and its running count. */
export function assemble(api: Api, draft: PromptDraft, billedTokens: number | undefined): Prompt {
  const { target, options, settings } = draft;
  const { tools, system, instructions, messages } = draft.sections;
  const { instructionsLast, systemBeforeTools } = target.policy;
  const head = instructionsLast ? system : instructions.concat(system);
  const { segments, markers } = place(
    systemBeforeTools ? head.concat(tools, messages) : tools.concat(head, messages),
    draft,
  );
  const trailing = instructionsLast ? instructions : [];
  deriveSettings(segments, draft);
  hashPrefixes(segments, draft, api.mergesMessages ?? false);

  const all = trailing.length > 0 ? segments.concat(trailing) : segments;
  const estimate = countTokens(all, api, draft);
  if (billedTokens) calibrate(all, estimate, billedTokens, options.held !== undefined);
  const stored = options.held ?? settings.find(({ name, value }) => name === 'stored-prefix' && value);
  const unsized = stored ? 0 : billedTokens ? -1 : segments.findIndex(({ block }) => block.unsized);
  const prompt: Prompt = {
    api: api.id,
    target,
    segments,
    trailing,
    settings,
    markers,
    breakpoints: [],
    options,
    total: billedTokens || estimate,
    estimated: !billedTokens,
    unsizedFrom: unsized < 0 ? Infinity : unsized,
  };
  prompt.breakpoints = breakpointsOf(prompt);
  return prompt;
}
