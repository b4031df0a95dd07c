import { setImmediate } from 'node:timers/promises';
import { Timeline, type CompareOptions, type Exchange } from '@prefixlint/core';
import { withContext } from '../formats/listing.js';
import { onceEach } from './memo.js';
import { followsReply, outlineOf } from './outline.js';
import { SETTING_RULES, type Suspect } from './twins.js';

/** Returns a function that compares each request with its predecessor. All count as sent at once, so nothing expires. */
function follower(options: CompareOptions): (request: Exchange, index: number) => Suspect[] {
  const timeline = new Timeline(options);
  const isNew = onceEach();
  return (request, index) => {
    const step = timeline.add({ file: '', line: index + 1, url: request.url, request: request.request });
    // Tests try one prompt with several models and settings. That costs nothing unless one conversation switches.
    const opens = outlineOf(request).turns.length < 2 && !followsReply(request);
    if (opens && step.misses.some(({ rule }) => SETTING_RULES.has(rule))) return [];
    const faults = step.misses.flatMap(({ rule, severity, path }) => [rule, severity, path]);
    if (faults.length === 0 || !isNew([String(step.promptId), ...faults])) return [];
    const report = timeline.report(step);
    return report.findings.map((finding) => ({ finding: withContext(finding, report), request }));
  };
}

export const compareInOrder = (requests: Exchange[], options: CompareOptions): Suspect[] =>
  requests.flatMap(follower(options));

/** The same in small steps, so that the capture server can answer another run meanwhile. */
export async function compareInOrderMeanwhile(requests: Exchange[], options: CompareOptions): Promise<Suspect[]> {
  const follow = follower(options);
  const suspects: Suspect[] = [];
  for (const [index, request] of requests.entries()) {
    await setImmediate();
    suspects.push(...follow(request, index));
  }
  return suspects;
}
