import { bySeverity, type Exchange, type Finding } from '@prefixlint/core';
import type { ListedFinding } from '../formats/listing.js';
import { MARKER_RULES, type Suspect } from './twins.js';

/** These start wherever the first moved or missing item happens to stand. */
const hasNoFixedPlace = ({ rule }: Finding): boolean =>
  rule.endsWith('-order') || rule === 'tool-set' || rule === 'history-rewrite' || MARKER_RULES.has(rule);

/** Where a finding stands, in a form that holds from request to request. */
export function placeKey(finding: Finding): string {
  const { path, position } = finding;
  if (hasNoFixedPlace(finding)) return path.split('/', 2).join('/');
  return `${path.replace(/^(\/\w*tool\D*)\d+/i, '$1')}:${position?.line ?? 1}`;
}

/** The same fault in the same model's prompts. */
export const faultKey = (finding: ListedFinding): string =>
  [finding.api, finding.model, finding.rule, hasNoFixedPlace(finding) ? '' : placeKey(finding)].join(' ');

/** The steady words ahead of the change, which tell apart two prompts with a fault at the same place. */
function leadKey(finding: Finding): string {
  const { text = '', start = 0 } = hasNoFixedPlace(finding) ? {} : (finding.excerpt?.after ?? {});
  return text
    .slice(0, start)
    .split(' ')
    .slice(0, -1)
    .filter((word) => !/\d/.test(word))
    .slice(0, 3)
    .join(' ');
}

/** Keeps the gravest of the items that share a key, at the place of the first. */
function gravestOfEach<Item>(items: Item[], findingOf: (item: Item) => Finding, keyOf: (item: Item) => string): Item[] {
  const kept = new Map<string, Item>();
  for (const item of items) {
    const rival = kept.get(keyOf(item));
    if (!rival || bySeverity(findingOf(item), findingOf(rival)) < 0) kept.set(keyOf(item), item);
  }
  return [...kept.values()];
}

export const distinctSuspects = <Request extends Exchange>(suspects: Suspect<Request>[]): Suspect<Request>[] =>
  gravestOfEach(
    suspects,
    ({ finding }) => finding,
    ({ finding }) => `${faultKey(finding)} ${leadKey(finding)}`,
  );

/** One finding for each fault. Those from twins, which may have an origin, win over the same fault seen again. */
export function mergeFindings(fromTwins: ListedFinding[], others: ListedFinding[]): ListedFinding[] {
  const sourceKey = (finding: ListedFinding): string =>
    finding.origin
      ? [finding.api, finding.model, finding.rule, finding.origin.file, finding.origin.line].join(' ')
      : `${faultKey(finding)} ${leadKey(finding)}`;
  const twinOf = new Map(fromTwins.map((finding) => [faultKey(finding), finding]));
  const placed = others.map((finding) => ({ ...finding, origin: twinOf.get(faultKey(finding))?.origin }));
  const keyOf = (finding: ListedFinding): string =>
    sourceKey(fromTwins.includes(finding) ? finding : (twinOf.get(faultKey(finding)) ?? finding));
  return gravestOfEach([...fromTwins, ...placed], (finding) => finding, keyOf).sort(bySeverity);
}
