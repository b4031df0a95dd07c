import type { Explain, Replacement, Verdict } from './cause.js';
import { moveAdvice, seenOnce } from './wording.js';

export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
export const TEMP_FOLDER = /(?:\/tmp|\/var\/folders|\\Temp)[\\/]/i;

const IN_TEMP_FOLDER = new RegExp(`${TEMP_FOLDER.source}[\\w./\\\\-]{0,120}$`, 'i');
const LABELLED =
  /(?:(?:\b|_)(?:id|pid|uid|nonce|seed|salt|port|session|trace|run|job|ref|canary|hash|sha|commit|boundary|localhost)|[a-z]Id|127\.0\.0\.1)\W{0,6}(?:is )?$/;

/** Random text switches between small letters, capitals and digits far more often than names do. */
function looksRandom(word: string): boolean {
  if (/^[\da-f]{6,}$/i.test(word) && /\d/.test(word) && /[a-f]/i.test(word)) return true;
  const runs = word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)?.length ?? 0;
  const letters = word.replace(/[^a-z]/gi, '').length;
  if (letters === 0 || word.length < 6) return false;
  const dense = runs >= 3 && runs * 3.6 >= word.length && (/\d/.test(word) || /[A-Z]{2}/.test(word));
  return dense || (word.length >= 8 && /[b-df-hj-np-tv-xz]{6}/i.test(word));
}

/** What is left of two words without the stem that they share, such as `req_` or `.json`. */
function withoutStem(removed: string, added: string): [string, string] {
  const [first, second] = [removed.split(/(?<=[_-])/), added.split(/(?<=[_-])/)];
  while (first.length > 1 && second.length > 1 && first[0] === second[0])
    [first, second].forEach((words) => words.shift());
  while (first.length > 1 && second.length > 1 && first.at(-1) === second.at(-1))
    [first, second].forEach((words) => words.pop());
  return [first.join(''), second.join('')];
}

export const recogniseUuid = ({ removed, added }: Replacement, lead: string): Verdict | undefined =>
  UUID.test(removed) && UUID.test(added) && !/\s/.test(added)
    ? { rule: 'random-id', variant: IN_TEMP_FOLDER.test(lead) ? 'temp-path' : undefined }
    : undefined;

/** `lead` is the text ahead of the replaced word. */
export function recogniseId({ removed, added }: Replacement, lead: string): Verdict | undefined {
  if (/\s/.test(removed + added) || !removed || !added) return undefined;
  const [first, second] = withoutStem(removed, added);
  const alike = Math.abs(first.length - second.length) <= 2 + second.length / 8;
  const stem = lead + added.slice(0, Math.max(0, added.indexOf(second)));
  if (alike && IN_TEMP_FOLDER.test(lead) && (second.length >= 4 || /\d/.test(second)))
    return { rule: 'random-id', variant: 'temp-path' };
  if (!alike) return undefined;
  if (/^\d+$/.test(first + second)) {
    const jumps = Math.abs(Number(first) - Number(second)) > 100;
    const labelled =
      second.length >= 4 &&
      jumps &&
      LABELLED.test(
        stem
          .slice(-24)
          .replace(/[_-]$/, ' ')
          .replace(/\b[A-Z]\w*/g, (word) => word.toLowerCase()),
      );
    return labelled || (second.length >= 9 && jumps) ? { rule: 'random-id' } : undefined;
  }
  const labelled =
    second.length >= 4 &&
    /\d|.[A-Z]/.test(first + second) &&
    LABELLED.test(stem.slice(-24).toLowerCase().replace(/[_-]$/, ' '));
  const random = [first, second].filter((word) => looksRandom(word)).length;
  return labelled || random === 2 || (random === 1 && first.length === second.length)
    ? { rule: 'random-id' }
    : undefined;
}

export const explain: Explain = (miss, prompt) => {
  if (miss.variant === 'call-id') {
    return {
      message: 'the cache ends at an earlier tool call that has a new id',
      fix: 'keep the ids that the model gave, or derive them from the call, so that a replay has the same ones',
      notes: ['That call ids are part of the prefix is inferred, not documented.'],
    };
  }
  const what = miss.variant === 'temp-path' ? 'a temporary path' : 'an id';
  return {
    message: seenOnce(miss)
      ? `${what} inside the cached prefix ends the cache whenever it changes`
      : `the cache ends at ${what} that changes between requests`,
    fix:
      miss.variant === 'temp-path'
        ? `use a fixed or relative path, or ${moveAdvice(miss, prompt, 'this one')}`
        : `if the model does not need the id, send it as metadata or derive it from the content; otherwise ${moveAdvice(miss, prompt, 'it')}`,
  };
};
