import type { Analysis } from '../analysis.js';
import { nameOf } from '../project/syntax.js';
import { exposures, type Exposure } from '../prompt/exposure.js';
import { losesEveryRequest, precedesCache } from '../prompt/loss.js';
import { problemFor } from './report.js';
import { defineRule, type Suggestion } from './rule.js';

function keepDate({ module }: Analysis, { taint: { entry } }: Exposure): Suggestion[] {
  const node = entry?.module === module ? entry.node : undefined;
  const suggest = (start: number, end: number, text: string): Suggestion[] => [
    { messageId: 'keepDate', edits: [{ range: [start, end], text }] },
  ];
  if (node?.type === 'NewExpression' && module.source(node) === 'new Date()')
    return suggest(node.end, node.end, '.toDateString()');
  if (node?.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  const name = nameOf(node);
  if (name === 'toISOString')
    return /^\s*\./.test(module.text.slice(node.end, node.end + 40))
      ? []
      : suggest(node.end, node.end, '.slice(0, 10)');
  const { start, end } = node.callee.property;
  if (name === 'toLocaleString' && node.arguments.length < 2) return suggest(start, end, 'toLocaleDateString');
  return name === 'toUTCString' ? suggest(start, end, 'toDateString') : [];
}

function messageFor(exposure: Exposure): 'date' | 'once' | 'remade' | 'minute' | 'time' {
  if (exposure.taint.borderline) return 'date';
  if (!losesEveryRequest(exposure)) return 'once';
  if (exposure.segment.inHistory) return 'remade';
  return exposure.taint.coarse ? 'minute' : 'time';
}

export default defineRule({
  description: 'Keep the time out of the cached part of a prompt',
  severity: 'error',
  messages: {
    time: "{{Value}} changes the prefix of {{request}} on every request, which loses the cache for {{lost}}. Move it into the user's turn, or keep only the date.",
    minute:
      "{{Value}} changes the prefix of {{request}} as the minutes pass, and each change loses the cache for {{lost}}. Move it into the user's turn, or keep only the date.",
    remade:
      '{{Value}} is put into earlier turns of {{request}} anew on every request, which loses the cache for {{lost}}. Store the value with its message, and send the stored one again.',
    date: "The date in {{value}} changes the prefix of {{request}} each time that it turns over, which loses the cache for {{lost}}. Move it into the user's turn.",
    once: "{{Value}} gives each process or session its own prefix in {{request}}, so none of them shares the cache for {{lost}}. Move it into the user's turn.",
  },
  suggestions: { keepDate: 'Keep only the date.' },
  check: (analysis) =>
    analysis.requests
      .flatMap((request) => exposures(request, ['clock']))
      .filter(precedesCache)
      .flatMap((exposure) => {
        const { entry, origin } = exposure.taint;
        const messageId = messageFor(exposure);
        const formatted = entry?.node.type === 'CallExpression' ? entry : undefined;
        const problems = problemFor(analysis, exposure, messageId, {
          borderline: messageId === 'date' || messageId === 'once',
          places: [formatted, origin.place],
        });
        return problems.map((problem) => ({
          ...problem,
          suggestions: messageId === 'date' || messageId === 'remade' ? [] : keepDate(analysis, exposure),
        }));
      }),
});
