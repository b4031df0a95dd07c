import type { Module } from '@prefixlint/eslint-plugin';

interface Directive {
  action: string;
  /** Empty for every rule. */
  rules: string[];
  justification: string;
  offset: number;
  line: number;
}

function directivesOf(module: Module): Directive[] {
  return module.parsed.comments.flatMap(({ type, value, start, end }): Directive[] => {
    const [text = '', justification = ''] = value.split(/\s--+\s/, 2).map((part) => part.trim());
    const [whole, action = ''] =
      /^(?:es|ox)lint(?:-(disable-next-line|disable-line|disable|enable))?(?=\s|$)/.exec(text) ?? [];
    if (whole === undefined || (type === 'Line' && !action.endsWith('line') && whole.startsWith('es'))) return [];
    const entries = text
      .slice(whole.length)
      .replace(/['"]/g, '')
      .split(',')
      .map((entry) => entry.trim())
      .filter(Boolean);
    if (action === '') {
      const rules = entries.flatMap((entry) => /^([\w/-]+) ?: ?(off|0)$/.exec(entry)?.[1] ?? []);
      return rules.length > 0 ? [{ action: 'disable', rules, justification, offset: 0, line: 0 }] : [];
    }
    const line = action === 'disable-next-line' ? module.position(end).line + 1 : module.position(start).line;
    return [{ action, rules: entries, justification, offset: start, line }];
  });
}

/** Says, for a rule at an offset, whether one of ESLint's disable comments covers it, and with what reason. */
export function suppressionsIn(module: Module): (rule: string, offset: number) => string | undefined {
  const directives = directivesOf(module);
  return (rule, offset) => {
    const { line } = module.position(offset);
    const relevant = directives.filter(({ rules }) => rules.length === 0 || rules.includes(rule));
    const onLine = relevant.find((directive) => directive.action.endsWith('line') && directive.line === line);
    const block = relevant.findLast((directive) => !directive.action.endsWith('line') && directive.offset <= offset);
    return (onLine ?? (block?.action === 'disable' ? block : undefined))?.justification;
  };
}
