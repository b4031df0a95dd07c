import { Timeline, type CompareOptions, type Exchange } from '@prefixlint/core';
import { withContext } from '../formats/listing.js';
import { onceEach } from './memo.js';
import { followsReply, outlineOf } from './outline.js';
import { SETTING_RULES, type Suspect } from './twins.js';

/** Compares each request of one run with its predecessor. They count as sent at one moment, so nothing expires. */
export function compareInOrder(requests: Exchange[], options: CompareOptions): Suspect[] {
  const timeline = new Timeline(options);
  const isNew = onceEach();
  return requests.flatMap((request, index) => {
    const step = timeline.add({ file: '', line: index + 1, url: request.url, request: request.request });
    // Tests try one prompt with several models and settings. That costs nothing unless one conversation switches.
    const opens = outlineOf(request).turns.length < 2 && !followsReply(request);
    if (opens && step.misses.some(({ rule }) => SETTING_RULES.has(rule))) return [];
    const faults = step.misses.flatMap(({ rule, severity, path }) => [rule, severity, path]);
    if (faults.length === 0 || !isNew([String(step.promptId), ...faults])) return [];
    const report = timeline.report(step);
    return report.findings.map((finding) => ({ finding: withContext(finding, report), request }));
  });
}
