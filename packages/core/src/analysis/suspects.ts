import { missOf, type Miss, type Verdict } from '../causes/cause.js';
import { TEMP_FOLDER, UUID } from '../causes/random-id.js';
import { EPOCH } from '../causes/timestamp.js';
import { isList, isObject, parseIfJson } from '../json.js';
import { elementPath, segmentPath, toolName, type Part, type Segment } from '../prompt/prompt.js';
import type { Severity } from '../report.js';

const NOW =
  "(?:\\b(?:current|local|today's|present) (?:date|time)|\\b(?:now|today|it is|it's|generated|timestamp)|当前时间|現在時刻)";
const CLOCK = '\\d\\d?:\\d\\d';
const DATE =
  '(?:20\\d\\d[-/.年]\\d\\d?[-/.月]\\d\\d?日?|\\d\\d?[/.]\\d\\d?[/.]20\\d\\d|\\d\\d? [a-z]{3,9},? 20\\d\\d|[a-z]{3,9} \\d\\d?,? 20\\d\\d)';

/** Values that nearly always differ from one request to the next. Group 1, if any, is the value itself. */
const SUSPECTS: [string, Verdict, Severity][] = [
  ['[?&](?:X-Amz-Signature|X-Goog-Signature|Signature|sig)=', { rule: 'timestamp', variant: 'signed-url' }, 'warning'],
  [`${DATE}(?:T|,? (?:at )?)${CLOCK}:(?!00(?!\\.\\d*[1-9]))\\d\\d`, { rule: 'timestamp' }, 'warning'],
  [`${NOW}[^\\n.]{0,48}?(${CLOCK}|${EPOCH.source})`, { rule: 'timestamp' }, 'warning'],
  [`(?:_at|time|date|epoch)[\\w ]{0,8}\\W{1,4}(${EPOCH.source})`, { rule: 'timestamp' }, 'warning'],
  [
    `${TEMP_FOLDER.source}[\\w./-]{0,80}?[_.-](?=[a-z]{0,8}\\d)[a-z\\d]{6}`,
    { rule: 'random-id', variant: 'temp-path' },
    'warning',
  ],
  [`${UUID.source}|\\b0[\\dA-HJKMNP-TV-Z]{25}\\b`, { rule: 'random-id' }, 'warning'],
  [
    '\\b(?:request|session|trace|run|message|correlation)[ _-]?id\\W{1,4}((?=[a-z_-]{0,24}\\d)[\\w-]{10,64})',
    { rule: 'random-id' },
    'warning',
  ],
  [`${NOW}[^\\n.]{0,32}?(${DATE})`, { rule: 'timestamp', variant: 'date' }, 'info'],
];

/** A value that is quoted as an example stays as it is. */
const EXAMPLE = /\b(?:e\.g\.|example|such as|like|format|for instance)|0{8}-|123e4567|550e8400/i;
const MOST_PER_KIND = 5;

const AROUND_DIGIT = 160;

/** Every suspect has a digit in or near it, and most of a prompt has none. */
function nearDigits(text: string): { start: number; end: number }[] {
  const stretches: { start: number; end: number }[] = [];
  const digit = /\d/g;
  for (let match = digit.exec(text); match; match = digit.exec(text)) {
    const last = stretches.at(-1);
    const end = match.index + 2 * AROUND_DIGIT;
    if (last && match.index - AROUND_DIGIT <= last.end) last.end = end;
    else stretches.push({ start: Math.max(0, match.index - AROUND_DIGIT), end });
    digit.lastIndex = match.index + AROUND_DIGIT;
  }
  return stretches;
}

function* matchesIn(
  text: string,
  stretches: ReturnType<typeof nearDigits>,
  pattern: RegExp,
): Generator<[match: RegExpExecArray, end: number]> {
  for (const { start, end } of stretches) {
    for (const match of text.slice(start, end).matchAll(pattern)) yield [match, start + match.index + match[0].length];
  }
}

function suspectsIn(part: Part, segment: Segment, patterns: [RegExp, Verdict, Severity][]): Miss[] {
  const { text } = part;
  const stretches = nearDigits(text);
  const found = new Map<string, Miss>();
  for (const [pattern, verdict, severity] of patterns) {
    let count = 0;
    for (const [match, afterEnd] of matchesIn(text, stretches, pattern)) {
      if (count++ > 20 * MOST_PER_KIND || found.size >= MOST_PER_KIND) break;
      const afterStart = afterEnd - (match[1] ?? match[0]).length;
      const lead =
        text
          .slice(Math.max(0, afterStart - 80), afterEnd)
          .split('\n')
          .at(-1) ?? '';
      const key = `${verdict.rule} ${text.lastIndexOf('\n', afterStart)}`;
      if (found.has(key) || EXAMPLE.test(lead)) continue;
      const evidence = {
        before: undefined,
        after: text,
        literal: true,
        beforeStart: 0,
        beforeEnd: 0,
        afterStart,
        afterEnd,
      };
      found.set(
        key,
        missOf(verdict.rule, severity, elementPath(segment) + part.at, {
          variant: verdict.variant,
          level: segment.level,
          evidence,
        }),
      );
    }
  }
  return [...found.values()].sort((a, b) => (a.evidence?.afterStart ?? 0) - (b.evidence?.afterStart ?? 0));
}

/** Times and ids in these segments. One request cannot prove that they change, so none is an error. */
export function findSuspects(segments: Segment[]): Miss[] {
  const patterns = SUSPECTS.map(([source, verdict, severity]): [RegExp, Verdict, Severity] => [
    new RegExp(source, 'gi'),
    verdict,
    severity,
  ]);
  return segments
    .flatMap((segment) =>
      segment.block.kind === 'media' ? [] : segment.block.parts.flatMap((part) => suspectsIn(part, segment, patterns)),
    )
    .slice(0, 4 * MOST_PER_KIND);
}

const firstOutOfOrder = (names: string[]): number => names.findIndex((name, index) => name < (names[index - 1] ?? ''));

function hasUnsortedKeys(value: unknown, depth = 0): boolean {
  if (depth > 64 || !(isObject(value) || isList(value))) return false;
  return (
    (isObject(value) && firstOutOfOrder(Object.keys(value)) >= 0) ||
    Object.values(value).some((member) => hasUnsortedKeys(member, depth + 1))
  );
}

/** Tools and JSON keys in an order that nothing is known to fix. */
export function findUnsorted(segments: Segment[]): Miss[] {
  const tools = segments.filter(({ level }) => level === 'tools');
  const tool = tools[firstOutOfOrder(tools.map(({ block }) => toolName(block)))];
  const misses = tool ? [missOf('tool-order', 'warning', segmentPath(tool), { variant: 'unsorted' })] : [];
  for (const level of ['tools', 'system', 'messages']) {
    const paths = segments
      .filter((segment) => segment.level === level)
      .flatMap((segment) => {
        const embedded = ({ text }: Part): unknown =>
          parseIfJson(text) ?? parseIfJson(text.slice(Math.max(0, text.indexOf('{')), text.lastIndexOf('}') + 1));
        const part = segment.block.parts.find((candidate) => hasUnsortedKeys(candidate.value ?? embedded(candidate)));
        return part ? elementPath(segment) + part.at : [];
      });
    if (paths[0] !== undefined) misses.push(missOf('key-order', 'warning', paths[0], { variant: 'unsorted' }));
  }
  return misses;
}
