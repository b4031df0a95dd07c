import type { Draft, ElementReader } from '../apis/api.js';
import { InputError } from '../errors.js';
import { isList, sortedJson } from '../json.js';
import type { SettingName } from '../models/policy.js';
import type { Target } from '../models/target.js';
import type { BlockMemo } from './block-memo.js';
import type { CacheOptions, Segment, Setting } from './prompt.js';

type Section = Parameters<Draft['add']>[0];

const spell = (value: unknown): string => (typeof value === 'string' ? value : sortedJson(value));

/** Collects what a wire format reads from a body, before it is put in cache order. */
export class PromptDraft implements Draft {
  readonly sections: Record<Section, Segment[]> = { tools: [], system: [], instructions: [], messages: [] };
  readonly settings: Setting[] = [];
  readonly options: CacheOptions = {};
  readonly target: Target;
  readonly #memo: BlockMemo;
  forcesTool = false;
  hiddenTokens = 0;

  constructor(target: Target, memo: BlockMemo) {
    this.target = target;
    this.#memo = memo;
  }

  add(section: Section, value: unknown, list: string, read: ElementReader): void {
    if (!isList(value)) this.#addElement(section, value, list, -1, read);
    else for (let index = 0; index < value.length; index++) this.#addElement(section, value[index], list, index, read);
  }

  set(name: SettingName, path: string, value: unknown, ...defaults: unknown[]): void {
    if (!this.target.policy.settings[name]) return;
    if (name === 'effort') defaults.push(this.target.model?.defaultEffort ?? '');
    const spelled = value === undefined || value === null ? '' : spell(value);
    const setting = { name, path, value: spelled && defaults.some((usual) => spell(usual) === spelled) ? '' : spelled };
    const earlier = this.settings.findIndex((other) => other.name === name);
    this.settings[earlier < 0 ? this.settings.length : earlier] = setting;
  }

  #addElement(section: Section, element: unknown, list: string, index: number, read: ElementReader): void {
    let blocks;
    try {
      blocks = this.#memo.blocksOf(element, read, this.target.family);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.message, `${list}${index < 0 ? '' : `/${index}`}${error.path ?? ''}`);
    }
    let opens = section === 'messages' || (section !== 'tools' && index <= 0);
    for (const block of blocks) {
      // Instructions that open the message list are the system prompt.
      const leads = section === 'messages' && block.role === 'system' && this.sections.messages.length === 0;
      const into = leads ? 'system' : section;
      this.sections[into].push({
        block,
        level: into === 'instructions' ? 'system' : into,
        list,
        index,
        opens,
        prefix: 0,
        end: 0,
      });
      opens &&= block.kind === 'text' && block.parts[0]?.text === '';
    }
  }
}
