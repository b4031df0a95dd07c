import { blockText, mayReachMinimum, tokensBefore, type Prompt } from '../prompt/prompt.js';
import type { Severity } from '../report.js';
import { formatCount } from '../text/numbers.js';
import { missOf, type Explain, type Miss } from './cause.js';
import { about } from './wording.js';

/** An estimate this far above the minimum is safely above it. */
const SAFE_MARGIN = 1.08;

/** How far the estimate can fall short on a few words said over and over, whose errors do not average out. */
const FILLER_FLOOR = 0.62;

function isFiller({ segments }: Prompt, last: number): boolean {
  const words = segments.slice(0, last + 1).flatMap(({ block }) =>
    blockText(block)
      .slice(0, 1 << 16)
      .split(/\s+/),
  );
  return new Set(words).size < words.length / 25;
}

/**
 * A prompt with nothing long enough to be cached, or with too little to be sure.
 * `unasked` is the severity for one that has no marker, and so never asked for caching.
 */
export function findBelowMinimum(prompt: Prompt, unasked: Severity): Miss | undefined {
  const { segments, breakpoints, target, estimated } = prompt;
  if (target.policy.kind === 'none') return missOf('below-minimum', unasked, '/model', { variant: 'never' });
  const last = breakpoints.at(-1);
  const index = last?.segment ?? segments.length - 1;
  const figure = tokensBefore(prompt, index + 1);
  const path = last?.path ?? '';
  const { minimum, minimumDoubt } = target.policy;
  const reaches = mayReachMinimum(prompt, index);
  const doubtful =
    figure >= (minimumDoubt?.floor ?? Infinity) ||
    (!reaches && estimated && figure >= minimum * FILLER_FLOOR && isFiller(prompt, index));
  if (!reaches && !doubtful) {
    const asked = prompt.options.automatic !== undefined || breakpoints.some(({ implicit }) => !implicit);
    const variant = last && mayReachMinimum(prompt, segments.length - 1) ? 'early-marker' : undefined;
    return missOf('below-minimum', asked ? 'error' : unasked, path, { figure, variant });
  }
  const near = !reaches || (estimated && index < prompt.unsizedFrom && figure < minimum * SAFE_MARGIN);
  return near ? missOf('below-minimum', 'warning', path, { figure, variant: 'near' }) : undefined;
}

export const explain: Explain = ({ variant, figure }, { target, breakpoints }) => {
  if (variant === 'never')
    return { message: 'this model has no prompt cache', fix: 'use a later snapshot of the model' };
  const subject = breakpoints.some(({ implicit }) => !implicit) ? 'the marked prefix' : 'the prompt';
  const minimum = `the model's minimum of ${formatCount(target.policy.minimum)}`;
  const fixes: Record<string, string> = {
    near: "look at the cached tokens in one response's usage",
    'early-marker': 'move the marker to the end of all that repeats, such as the latest turn',
    shared:
      'move any other content that repeats ahead of the marker; if there is none, this prefix is too short to cache',
  };
  return {
    message:
      variant === 'near'
        ? `${subject} has ${about(figure)}, and may be below ${minimum}`
        : `${subject} has ${about(figure)}, below ${minimum}, so it is not cached`,
    fix:
      fixes[variant ?? ''] ??
      'expect no hits until the conversation grows past the minimum, or use a model with a lower one',
    notes: [target.policy.minimumDoubt?.reason],
  };
};
