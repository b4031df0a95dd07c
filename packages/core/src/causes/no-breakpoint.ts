import { writesPrefixes } from '../cache/cache.js';
import { segmentPath, type Prompt } from '../prompt/prompt.js';
import type { Explain } from './cause.js';
import { markerName } from './wording.js';

/** Whether a request stores nothing, on a cache that could store it. */
export function storesNothing(prompt: Prompt): boolean {
  const { kind } = prompt.target.policy;
  return kind === 'markers' ? prompt.breakpoints.length === 0 : kind === 'prefix' && !writesPrefixes(prompt);
}

/** Where the first marker belongs: at the end of the tools and the system prompt. */
export function markerPlace({ segments, options }: Prompt): string {
  const segment = segments.findLast(({ level }) => level !== 'messages') ?? segments.at(-1);
  return options.optOut ?? (segment ? segmentPath(segment) : '');
}

export const explain: Explain = ({ variant }, prompt) => {
  const { options, target } = prompt;
  if (target.policy.kind === 'prefix') {
    return {
      message: 'this request does not let the provider store its prefix',
      fix: options.optOut
        ? 'remove this setting'
        : 'add a top-level cache_control: this endpoint ignores markers on blocks',
    };
  }
  return {
    message:
      variant === 'earlier'
        ? 'the earlier request marked nothing, so there is no entry to read'
        : `nothing is marked for caching, and ${options.optOut ? 'explicit mode' : 'this model'} caches only up to a marker`,
    fix: `in every request, put ${markerName(prompt)} at the end of the system prompt and at the end of the latest turn`,
  };
};
