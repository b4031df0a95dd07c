import { escapeControls, type Snippet } from '@prefixlint/core';
import { eastAsianWidth } from 'get-east-asian-width';

/** A snippet as a terminal can show it: ahead of the change, the change, and behind it. */
export interface Shown {
  lead: string;
  change: string;
  tail: string;
}

const isCombining = (code: number): boolean => (code >= 0x300 && code <= 0x36f) || (code >= 0xfe00 && code <= 0xfe0f);
const cells = (char: string): number =>
  char < '\u0300' ? 1 : isCombining(char.charCodeAt(0)) ? 0 : eastAsianWidth(char.codePointAt(0) ?? 0);

export const widthOf = (text: string): number => Array.from(text).reduce((sum, char) => sum + cells(char), 0);

/** As many characters as fit a width, from the start or from the end, with a mark where the rest was cut. */
function fit(text: string, width: number, keep: 'start' | 'end'): string {
  if (widthOf(text) <= width) return text;
  const chars = keep === 'start' ? Array.from(text) : Array.from(text).reverse();
  let used = 1;
  const kept = chars.filter((char) => (used += cells(char)) <= width);
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

export function show({ text, start, end }: Snippet, width: number): Shown {
  const lead = fit(escapeControls(text.slice(0, start)), Math.floor(width * 0.62), 'end');
  // Blanks are made visible where they are all that changed, or stand at its edge.
  const changed = escapeControls(text.slice(start, end)).replace(/^ +| +$/g, (blanks) => '·'.repeat(blanks.length));
  const change = fit(changed, width - widthOf(lead), 'start');
  const tail = change === changed ? fit(escapeControls(text.slice(end)), width - widthOf(lead + change), 'start') : '';
  return { lead, change, tail };
}
