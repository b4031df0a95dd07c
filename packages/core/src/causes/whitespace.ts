import type { Explain, Verdict } from './cause.js';

const BLANKS = /[\s\u00ad\u200b-\u200f\u2060]+/g;

/** Recognises texts that differ only in what nobody sees. */
export function recogniseWhitespace(removed: string, added: string): Verdict | undefined {
  if (removed.replaceAll('\r', '') === added.replaceAll('\r', '')) return { rule: 'whitespace', variant: 'line-ends' };
  const [first, second] = [removed.replace(BLANKS, ''), added.replace(BLANKS, '')];
  if (first === second) return { rule: 'whitespace' };
  return first.length !== second.length && first.normalize() === second.normalize()
    ? { rule: 'whitespace', variant: 'unicode' }
    : undefined;
}

const FIXES: Record<string, string> = {
  'line-ends': 'convert line ends to \\n when the text is read, and pin them with "eol=lf" in .gitattributes',
  unicode: 'normalise the text once, before it is first sent',
  json: 'keep the JSON as the string that was first sent, and do not parse and write it again',
};

export const explain: Explain = ({ variant = '', level }) => ({
  message:
    variant === 'line-ends'
      ? 'the cache ends where only the line ends changed'
      : variant === ''
        ? 'the cache ends where only white space changed'
        : 'the cache ends where the same content was encoded in another way',
  fix:
    FIXES[variant] ??
    (level === 'messages'
      ? 'trim or format a turn before it is first sent, and replay it byte for byte'
      : 'build this text in one place, so that every request gets the same bytes'),
});
