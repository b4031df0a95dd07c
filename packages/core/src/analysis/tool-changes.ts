import type { Verdict } from '../causes/cause.js';
import type { Hunk } from '../diff/text.js';
import { segmentPath, toolName, type Segment } from '../prompt/prompt.js';
import { evidenceOf } from './block-edits.js';
import { pairBlocks, type ChangeList } from './change-list.js';

const MOST_EDITED_TOOLS = 16;

function inDefinition({ rule, variant }: Verdict): Verdict {
  return rule === 'content-change' || variant === 'bare' ? { rule: 'tool-definition' } : { rule, variant };
}

/** Tools are matched by name, so that a new order is told from a new set and from an edit. Returns where they part. */
export function addToolChanges(list: ChangeList, range: Hunk): Hunk | undefined {
  const before = list.previous.segments.slice(range.beforeStart, range.beforeEnd);
  const after = list.next.segments.slice(range.afterStart, range.afterEnd);
  let same = 0;
  while (same < after.length && before[same]?.block.hash === after[same]?.block.hash) same++;
  list.repeat(range.afterStart, range.afterStart + same);
  if (same === before.length && same === after.length) return undefined;

  const names = (tools: Segment[]): string[] => tools.map(({ block }) => toolName(block));
  const [beforeNames, afterNames] = [names(before), names(after)];
  const indexOf = new Map(beforeNames.map((name, index) => [name, index]));
  const kept = new Set(afterNames.filter((name) => indexOf.has(name)));
  const added = afterNames.some((name) => !kept.has(name));
  const removed = beforeNames.some((name) => !kept.has(name));
  const evidence = evidenceOf(beforeNames.join(', '), afterNames.join(', '), false);
  const keptOrder = beforeNames.filter((name) => kept.has(name));

  let setReported = !added && !removed;
  let orderReported = false;
  let position = afterNames.slice(0, same).length;
  let edited = 0;
  for (let index = same; index <= after.length; index++) {
    const tool = after[index];
    const name = afterNames[index];
    const place = {
      level: 'tools',
      before: range.beforeStart + Math.min(index, before.length),
      after: range.afterStart + index,
      evidence,
    } as const;
    const path = tool
      ? segmentPath(tool)
      : before[index] && after.length > 0
        ? segmentPath(before[index] as Segment)
        : before[0]?.list;
    if (!setReported && name !== beforeNames[index]) {
      const variant = added && removed ? 'replaced' : added ? 'added' : 'removed';
      list.add({ ...place, rule: 'tool-set', variant, kind: 'replace', path: path ?? '' });
      setReported = true;
    }
    if (!tool || name === undefined || !kept.has(name)) continue;
    if (keptOrder[position++] !== name && !orderReported) {
      list.add({ ...place, rule: 'tool-order', kind: 'reorder', path: segmentPath(tool) });
      orderReported = true;
    }
    const twin = before[beforeNames[index] === name ? index : (indexOf.get(name) ?? -1)];
    if (twin && twin.block.hash !== tool.block.hash && edited++ < MOST_EDITED_TOOLS) {
      list.addEdits(place.before, place.after, { ...pairBlocks(twin, tool), related: true }, inDefinition);
    }
  }
  return { ...range, beforeStart: range.beforeStart + same, afterStart: range.afterStart + same };
}
