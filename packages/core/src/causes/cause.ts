import type { Hunk } from '../diff/text.js';
import type { SettingName } from '../models/policy.js';
import type { Prompt } from '../prompt/prompt.js';
import type { Level, Severity } from '../report.js';
import type { RuleId } from '../rules.js';

/** Two texts, and the place where they differ. A finding about one request has no `before`. */
export interface Evidence extends Hunk {
  before: string | undefined;
  after: string;
  /** Whether `after` is the text at the finding's path, and not a summary made for display. */
  literal: boolean;
}

/** A rule, and the case of it that decides the wording. */
export interface Verdict {
  rule: RuleId;
  variant?: string;
}

/** A finding as data, before it is worded and priced. */
export interface Miss extends Verdict {
  severity: Severity;
  path: string;
  /** The tokens that it would lose on its own. */
  lost: number;
  /** Its part of the request's loss, which no other miss counts. */
  share: number;
  level?: Level;
  /** The segment at which the cache ends, for a change of content. */
  segment?: number;
  setting?: SettingName;
  evidence?: Evidence;
  /** The figure that the message gives: tokens, positions, minutes. */
  figure?: number;
}

interface Wording {
  message: string;
  fix: string;
  notes?: (string | false | undefined)[];
}

export type Explain = (miss: Miss, prompt: Prompt) => Wording;

/** Two short texts and the words that differ between them. */
export interface Replacement extends Hunk {
  before: string;
  after: string;
  removed: string;
  added: string;
}

export function missOf(rule: RuleId, severity: Severity, path: string, rest: Partial<Miss> = {}): Miss {
  const { lost = 0, variant, level, segment, setting, evidence, figure } = rest;
  return { rule, severity, path, lost, share: lost, variant, level, segment, setting, evidence, figure };
}
