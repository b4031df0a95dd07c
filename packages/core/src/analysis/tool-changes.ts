import type { Verdict } from '../causes/cause.js';
import { hunkOf, type Hunk } from '../diff/text.js';
import { segmentPath, toolName, type Segment } from '../prompt/prompt.js';
import { evidenceOf } from './block-edits.js';
import { pairBlocks, type ChangeList } from './change-list.js';

const MOST_EDITED_TOOLS = 16;

function inDefinition({ rule, variant }: Verdict): Verdict {
  return rule === 'content-change' || variant === 'bare' ? { rule: 'tool-definition' } : { rule, variant };
}

const namesOf = (tools: Segment[]): string[] => tools.map(({ block }) => toolName(block));

/** Tools are matched by name, so that a new order is told from a new set and from an edit. Returns where they part. */
export function addToolChanges(list: ChangeList, range: Hunk): Hunk[] {
  const before = list.previous.segments.slice(range.beforeStart, range.beforeEnd);
  const after = list.next.segments.slice(range.afterStart, range.afterEnd);
  let same = 0;
  while (same < after.length && before[same]?.block.hash === after[same]?.block.hash) same++;
  list.repeat(range.afterStart, range.afterStart + same);
  if (same === before.length && same === after.length) return [];

  const beforeNames = namesOf(before);
  const afterNames = namesOf(after);
  const twins = new Map<string, Segment>();
  for (const tool of before.slice(same)) twins.set(toolName(tool.block), tool);
  const kept = new Set(afterNames.slice(same).filter((name) => twins.has(name)));
  const keptOrder = beforeNames.slice(same).filter((name) => kept.has(name));
  const added = kept.size < after.length - same;
  const removed = kept.size < twins.size;
  const evidence = evidenceOf(beforeNames.join(', '), afterNames.join(', '), false);
  const add = (rule: Verdict['rule'], variant: string | undefined, index: number): void => {
    const place = after[index] ?? (after.length > 0 ? before[index] : undefined);
    const path = place ? segmentPath(place) : (before[0]?.list ?? '');
    const kind = rule === 'tool-set' ? 'replace' : 'reorder';
    list.add({
      rule,
      variant,
      kind,
      level: 'tools',
      before: range.beforeStart + Math.min(index, before.length),
      after: range.afterStart + index,
      path,
      evidence,
    });
  };

  let setReported = !added && !removed;
  let orderReported = false;
  let position = 0;
  let edited = 0;
  for (let index = same; index <= after.length; index++) {
    const tool = after[index];
    const name = afterNames[index];
    if (!setReported && name !== beforeNames[index]) {
      add('tool-set', added && removed ? 'replaced' : added ? 'added' : 'removed', index);
      setReported = true;
    }
    if (!tool || name === undefined || !kept.has(name)) continue;
    if (keptOrder[position++] !== name && !orderReported) {
      add('tool-order', undefined, index);
      orderReported = true;
    }
    const twin = beforeNames[index] === name ? before[index] : twins.get(name);
    if (twin && twin.block.hash !== tool.block.hash && edited++ < MOST_EDITED_TOOLS) {
      const at = range.beforeStart + Math.min(index, before.length);
      list.addEdits(at, range.afterStart + index, { ...pairBlocks(twin, tool), related: true }, inDefinition);
    }
  }
  return [hunkOf(range.beforeStart + same, range.beforeEnd, range.afterStart + same, range.afterEnd)];
}
