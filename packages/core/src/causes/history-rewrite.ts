import type { Explain } from './cause.js';

const SUMMARY =
  /^\W{0,4}(?:summary\W{1,3}\s|compacted\b)|summary of (?:the |our |this )?(?:earlier |previous |prior |preceding )?(?:conversation|chat|discussion|session|messages|turns|work so far)|(?:conversation|chat|history|context) (?:summary|so far)|(?:continued from|summari[sz]ed) (?:a |the )?(?:previous|earlier) conversation|<summary>|(?:earlier|previous|older) (?:messages|turns) (?:were |have been )?(?:omitted|removed|summari[sz]ed|compacted)|"?\bcompaction\b/i;

/** Whether a block that stands in the place of earlier turns says that it sums them up. */
export const readsAsSummary = (text: string): boolean => SUMMARY.test(text.slice(0, 400));

const CASES: Record<string, [what: string, fix: string]> = {
  dropped: [
    'earlier turns were dropped',
    'only append; when the history must shrink, drop a large part at once and keep that start for many turns',
  ],
  summarised: [
    'earlier turns were summarised',
    'summarise rarely, store the summary, and only append to it until the next time',
  ],
  inserted: [
    'content was inserted among earlier turns',
    'append new content after the last turn, and leave it in place afterwards',
  ],
  result: [
    'an earlier tool result was changed',
    'shorten a result before it is first sent, and replay it unchanged; clear old results rarely, many at once',
  ],
  thinking: ['earlier reasoning was changed or left out', 'replay each assistant turn as it came, with its reasoning'],
  stripped: [
    'the server removes earlier thinking, as this model does at each new question',
    'use a later model, which keeps thinking, if such turns are frequent',
  ],
  regrouped: [
    'earlier content was split into messages or blocks in another way',
    'store the messages as they were sent, and replay them unchanged',
  ],
};

export const explain: Explain = ({ variant = '', figure = 0 }) => {
  const [what, fix] = CASES[variant] ?? [
    'an earlier turn was edited',
    'store each turn exactly as it was sent, and replay it unchanged',
  ];
  return {
    message: `the cache ends where ${what}${variant === 'dropped' && figure > 1 ? ` (${figure} blocks)` : ''}`,
    fix,
  };
};
