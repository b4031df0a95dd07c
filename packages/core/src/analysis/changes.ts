import { hunkOf, type Hunk } from '../diff/text.js';
import type { SettingName } from '../models/policy.js';
import { reaches } from '../prompt/assemble.js';
import { isExtension, tokensBefore, type Prompt } from '../prompt/prompt.js';
import type { Level } from '../report.js';
import type { RuleId } from '../rules.js';
import { evidenceOf } from './block-edits.js';
import { ChangeList, changeOf, type Change } from './change-list.js';
import { addContentChanges } from './content-changes.js';
import { addToolChanges } from './tool-changes.js';

export interface Differences {
  /** In the later prompt's order. */
  content: Change[];
  settings: Change[];
  /** Where the two lists of segments differ. */
  hunks: Hunk[];
}

const SETTING_RULES: Partial<Record<SettingName, RuleId>> = {
  model: 'model-change',
  'cache-key': 'cache-key',
  user: 'cache-key',
  session: 'cache-key',
  'user-id': 'cache-key',
  'cache-salt': 'cache-key',
};

const TOOLS_FIRST: Level[] = ['tools', 'system', 'messages'];
const SYSTEM_FIRST: Level[] = ['system', 'tools', 'messages'];

/** The index of the first segment that a change at this level loses. */
function firstAt({ segments }: Prompt, from: Level): number {
  const index = segments.findIndex(({ level }) => reaches(from, level));
  return index < 0 ? segments.length : index;
}

function settingChanges(previous: Prompt, next: Prompt): Change[] {
  const changes: Change[] = [];
  for (const { name, path, value } of next.settings) {
    const old = previous.settings.find((setting) => setting.name === name)?.value ?? '';
    const level = old === value ? undefined : next.target.policy.settings[name]?.level;
    if (!level) continue;
    const after = firstAt(next, level);
    const unset = name === 'images' ? 'no images' : '(not set, or the default)';
    const sameModel =
      name === 'model' &&
      previous.target.name === next.target.name &&
      previous.target.provider !== next.target.provider;
    const verdict = {
      rule: SETTING_RULES[name] ?? 'setting-change',
      variant: sameModel ? 'endpoint' : value ? undefined : 'unset',
    };
    const evidence = evidenceOf(old || unset, value || unset, false);
    const before = firstAt(previous, level);
    changes.push(
      changeOf(verdict, {
        kind: 'replace',
        setting: name,
        level,
        path,
        evidence,
        before,
        after,
        at: tokensBefore(next, after),
      }),
    );
  }
  // Another model has other settings, which says nothing more.
  return changes[0]?.setting === 'model' ? changes.slice(0, 1) : changes;
}

function rangeOf({ segments }: Prompt, level: Level, from: number): { start: number; end: number } {
  const found = segments[from]?.level === level ? from : segments.findIndex((segment) => segment.level === level);
  const start = found < 0 ? from : found;
  let end = level === 'messages' && found >= 0 ? segments.length : start;
  while (end < segments.length && segments[end]?.level === level) end++;
  return { start, end };
}

/** The same blocks in the same order, but in other messages. */
function addRegrouping(list: ChangeList): void {
  const { previous, next } = list;
  const index = next.segments.findIndex(({ prefix }, at) => prefix !== previous.segments[at]?.prefix);
  const [before, after] = [previous.segments[index], next.segments[index]];
  if (!before || before.block.hash !== after?.block.hash || before.opens === after.opens) return;
  const rule = after.level === 'messages' ? 'history-rewrite' : 'content-change';
  list.add({ rule, variant: 'regrouped', kind: 'edit', level: after.level, before: index, after: index });
  list.repeat(index, Math.min(previous.segments.length, next.segments.length));
}

/** Every difference between two prompts. */
export function differencesOf(previous: Prompt, next: Prompt): Differences {
  if (isExtension(previous, next)) return { content: [], settings: settingChanges(previous, next), hunks: [] };
  const list = new ChangeList(previous, next);
  const hunks: Hunk[] = [];
  let range = hunkOf(0, 0, 0, 0);
  for (const level of next.target.policy.systemBeforeTools ? SYSTEM_FIRST : TOOLS_FIRST) {
    const before = rangeOf(previous, level, range.beforeEnd);
    const after = rangeOf(next, level, range.afterEnd);
    range = hunkOf(before.start, before.end, after.start, after.end);
    hunks.push(
      ...(level === 'tools' ? addToolChanges(list, range) : addContentChanges(list, range, level === 'messages')),
    );
  }
  const settings = settingChanges(previous, next);
  if (list.changes.length === 0 && settings.length === 0) addRegrouping(list);
  return { content: list.changes, settings, hunks };
}
