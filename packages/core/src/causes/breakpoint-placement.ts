import type { Explain } from './cause.js';
import { about, markerName } from './wording.js';

export const explain: Explain = ({ variant = '', figure }, prompt) => {
  const marker = markerName(prompt);
  const cases: Record<string, [message: string, fix: string]> = {
    throwaway: [
      'the marker stood on content that was not sent again, so the entry that it wrote is never read',
      `put ${marker} on the last block that will be replayed, ahead of any note that is meant for one turn only`,
    ],
    varying: [
      `${about(figure)} repeat, but an entry is written only after the content that varies`,
      `add ${marker} to the last block that repeats, and send what varies in a block of its own behind it`,
    ],
    'inside-block': [
      `${about(figure)} repeat, but in one block with content that varies`,
      `split the block where the varying part begins, and put ${marker} on the first half`,
    ],
    instructions: [
      `this model renders \`instructions\` after the input, so ${about(figure)} that repeat are never cached`,
      `send this text as the first developer message of the input, and put ${marker} on it`,
    ],
  };
  const [message, fix] = cases[variant] ?? [
    `${about(figure)} that repeat stand after the last marker, and are paid for in full again`,
    `also put ${marker} at the end of the latest turn, and move it forward with each request`,
  ];
  const disputed = variant === 'varying' && prompt.target.policy.implicitBreakpoint;
  return {
    message,
    fix,
    notes: [disputed && "This follows OpenAI's documentation; some users report reads here all the same."],
  };
};
