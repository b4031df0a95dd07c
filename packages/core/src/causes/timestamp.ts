import type { Explain, Replacement, Verdict } from './cause.js';
import { moveAdvice, seenOnce } from './wording.js';

// Many small patterns on text in lower case: one large pattern that ignores case takes 15 ms to compile.
const anyOf = (...patterns: RegExp[]): RegExp[] => patterns.map((pattern) => new RegExp(pattern, 'g'));

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const UNIT = '(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|weeks?|months?)';

export const EPOCH = /(?<![\da-z.])(?:1[5-9]|2[01])\d{8}(?:\d{3}){0,3}(?:\.\d{1,9})?(?![\da-z])/;

const CLOCK = anyOf(
  // An ISO time comes first and whole, since it is the usual case and its date may change with it.
  /(?<!\d)(?:\d{4}-\d\d-\d\d[t ])?(?:[01]?\d|2[0-4])(?::|%3a|：)[0-5]\d(?:(?::|%3a)[0-6]\d(?:[.,]\d{1,9})?)?(?!\d)(?:\s?[ap]\.?m\b)?(?:z|\s?[+-]\d\d:?\d\d)?/,
  /(?<=\d[t_ ]|at )\d\d[-._]\d\d[-._]\d\d(?:[-.]\d{3})?z?(?!\d)/,
  /(?<!\d)20\d\d-?[01]\d-?[0-3]\d[t_-]?[0-2]\d(?:[0-5]\d){1,2}(?:\.?\d{3,6})?z?(?!\d)|(?<=\dt)[0-2]\d/,
  /\b\d\d?(?:\.\d\d)?\s?(?:[ap]\.?m\b|o'clock|uhr\b|h\s?\d\d\b)/,
  EPOCH,
  /(?<=\d,? |klo |kl\. |pukul )[0-2]?\d\.[0-5]\d\.[0-5]\d(?![\d.]\d)/,
  /[\d零一二两三四五六七八九十]{1,3}\s?[时時点點分秒시분초]|[上下中]午|[早晚]上|午[前後]|오[전후]/,
  new RegExp(
    `\\b(?:\\d{1,6}(?:\\.\\d{1,3})?|an?|one|two|three|a few)\\s?${UNIT}(?: \\d\\d?\\s?${UNIT})? (?:ago|from now|elapsed|earlier)\\b`,
  ),
  new RegExp(
    `(?<=\\b(?:expires? in|due in|uptime|elapsed(?: time)?|idle(?: for)?|running for)\\W{1,3})(?:\\d{1,6}(?:\\.\\d{1,3})?\\s?${UNIT}\\b\\s?){1,3}`,
  ),
  /\b(?:just now|moments ago|morning|afternoon|evening|tonight)\b|\b(?:vor|hace|il y a) \d{1,4} [a-z]{3,9}/,
  /(?<=datetime\(20\d\d, \d\d?, \d\d?, )[\d, ]{1,24}/,
);

const DATE = anyOf(
  /(?<!\d)(?:19|20)\d\d([-/.] ?)[01]?\d(?:[-/.] ?[0-3]?\d|(?=[^\d.]|$))(?!\d)|(?<!\d)20\d\d(?:0\d|1[0-2])[0-3]\d(?!\d)|20\d\d-w\d\d/,
  /(?<![\d.])[0-3]?\d\u200f?[-/.] ?[0-3]?\d\u200f?[-/.] ?(?:19|20)\d\d(?!\d)|(?<![\d/])[0-3]?\d\/[0-3]?\d\/\d\d(?![\d/])/,
  new RegExp(
    `\\b(?:[0-3]?\\d(?:st|nd|rd|th)?(?: of)?[ -]${MONTH}|${MONTH}\\.? {1,2}[0-3]?\\d(?:st|nd|rd|th)?)\\b(?:,?[ -]20\\d\\d)?|\\b${MONTH},? 20\\d\\d`,
  ),
  /\b[0-3]?\d\.? (?:de )?[a-z\u00c0-\u1fff]{3,12}(?: \d\d?)?\.?,? (?:de )?20\d\d\b/,
  /(?<![\d.])(?:[0-3]\d[.-][01]\d[.-][2-9]\d(?![\d-]|\.\d)|[2-9]\d\. [01]?\d\. [0-3]?\d\.)/,
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tomorrow)\b|\b(?:mon|tue|wed|thu|fri|sat|sun)(?=,? [\d\w])/,
  /[\d〇一二三四五六七八九十]{1,4}\s?[年月日号년월일]|(?:星期|周)[一二三四五六日天]|[月火水木金土日]曜日?/,
  /(?<=\b(?:year|date)\W{1,3}(?:is )?)20\d\d\b/,
);

/** A link that is signed again changes in its time and in its signature at once. */
export const SIGNED_URL = /[?&](?:X-(?:Amz|Goog)-\w{1,20}|Signature|sig|Expires|se)=\S{0,600}$/i;

/** Each of these scripts has its digits in order, from a code that ends in 0 or 6. */
function toAscii(char: string): string {
  const code = char.charCodeAt(0);
  return char === 'İ' ? 'i' : String((code & 15) - (code > 0x900 && code < 0xa00 ? 6 : 0));
}

const lowerCase = (text: string): string =>
  text.replace(/[İ٠-٩۰-۹๐-๙０-９\u0966-\u096f\u09e6-\u09ef]/g, toAscii).toLowerCase();

function covers(pattern: RegExp, text: string, start: number, end: number): boolean {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && match.index <= end; match = pattern.exec(text)) {
    if (match.index <= start + 1 && pattern.lastIndex >= end - 1 && pattern.lastIndex > start) return true;
  }
  return false;
}

function kindAt(text: string, start: number, end: number): 'clock' | 'date' | undefined {
  const lower = lowerCase(text);
  const matches = (pattern: RegExp): boolean => covers(pattern, lower, start, end);
  return CLOCK.some(matches) ? 'clock' : DATE.some(matches) ? 'date' : undefined;
}

export function recogniseTime(replacement: Replacement): Verdict | undefined {
  const now = kindAt(replacement.after, replacement.afterStart, replacement.afterEnd);
  const then = now && kindAt(replacement.before, replacement.beforeStart, replacement.beforeEnd);
  return then && { rule: 'timestamp', variant: now === 'date' && then === 'date' ? 'date' : undefined };
}

/** Whether a text holds a time anywhere. */
export const hasTime = (text: string): boolean =>
  [...CLOCK, ...DATE].some((pattern) => lowerCase(text).search(pattern) >= 0);

export const explain: Explain = (miss, prompt) => {
  if (miss.variant === 'signed-url') {
    return {
      message: seenOnce(miss)
        ? 'a signed link inside the cached prefix ends the cache when it is signed again'
        : 'the cache ends at a link that is signed again',
      fix: 'sign the link once and replay it unchanged, or upload the file and refer to it by its id',
    };
  }
  if (miss.variant === 'date') {
    return {
      message: seenOnce(miss)
        ? 'a date inside the cached prefix ends the cache once a day'
        : 'the cache ends at a date that has turned over',
      fix: `keep the date on which the conversation began, or ${moveAdvice(miss, prompt, 'it')}`,
    };
  }
  return {
    message: seenOnce(miss)
      ? 'a time inside the cached prefix ends the cache whenever it changes'
      : 'the cache ends at a time that changes between requests',
    fix: moveAdvice(miss, prompt, 'the time'),
  };
};
