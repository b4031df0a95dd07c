import type { Explain, Replacement, Verdict } from './cause.js';
import { moveAdvice, seenOnce } from './wording.js';

export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
export const TEMP_FOLDER = /(?:\/tmp|\/var\/folders|\\Temp)[\\/]/i;

const IN_TEMP_FOLDER = new RegExp(`${TEMP_FOLDER.source}[\\w./\\\\-]{0,120}$`, 'i');
const LABEL =
  /(?:^|[^a-z])(?:id|pid|uid|nonce|seed|salt|port|session|trace|run|job|ref|canary|hash|sha|commit|boundary|localhost|127\.0\.0\.1)[\W_]{0,6}(?:is )?$/;
const NAME_PIECE = /^(?:[A-Za-z][a-z]{2,}\d{0,2}(?:[A-Z][a-z]{2,}\d{0,2})*|[A-Z]{2,}|[a-z]{1,2}|v?\d{1,3}|)$/;

const isLabelled = (lead: string): boolean => LABEL.test(lead.slice(-24).replace(/Id\b/, ' id').toLowerCase());

/** Random text switches between small letters, capitals and digits far more often than names do. */
function looksRandom(word: string): boolean {
  if (/^[\da-f]{6,}$/i.test(word) && /\d/.test(word) && /[a-f]/i.test(word)) return true;
  if (word.length < 6 || !/[a-z]/i.test(word)) return false;
  if (word.length >= 8 && /[b-df-hj-np-tv-xz]{6}/i.test(word)) return true;
  const runs = word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)?.length ?? 0;
  return runs >= 3 && runs * 4.5 >= word.length && !word.split(/[_-]/).every((piece) => NAME_PIECE.test(piece));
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
  if (!alike) return undefined;
  if (IN_TEMP_FOLDER.test(lead) && (second.length >= 4 || /\d/.test(second)))
    return { rule: 'random-id', variant: 'temp-path' };
  const labelled = second.length >= 4 && (isLabelled(lead) || isLabelled(lead + added.slice(0, added.indexOf(second))));
  if (/^\d+$/.test(first + second)) {
    const jumps = Math.abs(Number(first) - Number(second)) > 100;
    return jumps && (labelled || second.length >= 9) ? { rule: 'random-id' } : undefined;
  }
  const random = [first, second].filter((word) => looksRandom(word)).length;
  const inRandomName =
    first.length === second.length && second.length >= 4 && looksRandom(removed) && looksRandom(added);
  const isId =
    inRandomName ||
    random === 2 ||
    (random === 1 && first.length === second.length) ||
    (labelled && /\d|.[A-Z]/.test(first + second));
  return isId ? { rule: 'random-id' } : undefined;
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
