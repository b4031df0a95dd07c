import { isObject, maskCredentials, render, type Exchange, type RenderOptions } from '@prefixlint/core';
import { bareEndpoint } from '../capture/endpoint.js';
import { numbering } from '../run/memo.js';
import { outlineOf } from '../run/outline.js';
import { writeSnapshot } from './format.js';
import { SNAPSHOT_SUFFIX } from './paths.js';

const NAME_WORDS = 6;
const NAME_LENGTH = 48;
/** A word as prose has it. Keys mix cases, digits and signs, or are longer. */
const PLAIN_WORD = /^["'(]?([A-Za-z][a-z]{0,14}|[A-Z]{2,4})(?:['’][a-z]{1,2})?[.,:;!?"')]{0,3}$/;
/** What follows one of these may be a secret that looks like a word. */
const SECRET_LABEL =
  /(?:pass(?:word|phrase|code|wd)?|pwd|secret|token|key|credential|bearer|authorization|login|\bpin)s?\b/i;

/** Leaves out each request that a later turn of its conversation repeats in full. */
function longestOfEach(requests: Exchange[]): Exchange[] {
  const numberOf = numbering();
  const continued = new Set<number>();
  const ends = requests.map((request) => {
    const { head, turns } = outlineOf(request);
    return turns.reduce(
      (chain, turn) => {
        continued.add(chain);
        return numberOf(`${chain} ${numberOf(turn)}`);
      },
      numberOf(head.map(numberOf).join()),
    );
  });
  return requests.filter((_, index) => !continued.has(ends[index] ?? -1));
}

/** Leaves out the fields that the cache does not see, such as `max_tokens`, `stream` and `metadata`. */
function asCached({ url: sentTo, request }: Exchange, options: RenderOptions): Exchange {
  const url = sentTo && bareEndpoint(sentTo, request);
  if (!isObject(request)) return { url, request };
  const rendering = render({ url, request }, options);
  const holdsText = (key: string): boolean => rendering.segments.some(({ path }) => `${path}/`.startsWith(`/${key}/`));
  const view = JSON.stringify(rendering);
  const without = (keys: string[]): object =>
    Object.fromEntries(Object.entries(request).filter(([key]) => !keys.includes(key)));
  const unseen = (keys: string[]): boolean => {
    try {
      return JSON.stringify(render({ url, request: without(keys) }, options)) === view;
    } catch {
      return false;
    }
  };
  const doubtful = Object.keys(request).filter(
    (key) =>
      !holdsText(key) && !/^model/.test(key) && !rendering.settings.some(({ path }) => path.startsWith(`/${key}`)),
  );
  return { url, request: without(unseen(doubtful) ? doubtful : doubtful.filter((key) => unseen([key]))) };
}

/** The opening words of the first turn: a test's own input, which an edit of the prompt leaves alone. */
function stemOf(exchange: Exchange): string {
  const opening = maskCredentials((outlineOf(exchange).turns[0] ?? '').slice(0, 2000));
  const label = SECRET_LABEL.exec(opening);
  const words = opening
    .slice(0, label ? label.index + label[0].length : undefined)
    .split(/\s+/)
    .flatMap((word) => PLAIN_WORD.exec(word)?.[1]?.toLowerCase() ?? []);
  const stem = words.slice(0, NAME_WORDS).join('-').slice(0, NAME_LENGTH);
  // Windows reserves these names, whatever their extension.
  return /^(|con|prn|aux|nul)$/.test(stem) ? 'prompt' : stem;
}

/** The text of each snapshot by file name. Neither depends on the order in which the requests came. */
export function snapshotsOf(requests: Exchange[], options: RenderOptions): Map<string, string> {
  // Twice: a field that the cache does not see may differ between the turns of one conversation.
  const kept = longestOfEach(longestOfEach(requests).map((request) => asCached(request, options)));
  const byText = new Map(kept.map((request) => [writeSnapshot(request), request]));
  const ordered = [...byText].map(([text, request]) => ({
    text,
    stem: stemOf(request),
    order: `${outlineOf(request).turns.join('\n')}\n${text}`,
  }));
  const used = new Map<string, number>();
  return new Map(
    ordered
      .sort((a, b) => (a.order < b.order ? -1 : 1))
      .map(({ text, stem }) => {
        const count = (used.get(stem) ?? 0) + 1;
        used.set(stem, count);
        return [`${stem}${count > 1 ? `-${count}` : ''}${SNAPSHOT_SUFFIX}`, text];
      }),
  );
}
