import type { PlacedMarker, Prompt } from '../prompt/prompt.js';
import { missOf, type Explain, type Miss } from './cause.js';

type Refusal = [variant: string, path: string | undefined];

function claudeRefusals(
  { markers, options, breakpoints, segments, target: { policy } }: Prompt,
  most: number,
): Refusal[] {
  const { automatic } = options;
  const { short, long } = policy.lifetimes;
  const ttlOf = ({ ttl }: Pick<PlacedMarker, 'ttl'>): string => ttl ?? short.name;
  const all = automatic && breakpoints.at(-1)?.implicit ? [...markers, automatic] : markers;
  const firstShort = all.findIndex((marker) => ttlOf(marker) === short.name);
  const onLast = markers.find(({ segment }) => segment === segments.length - 1);
  const misplaced = markers.find(({ misplacedOn }) => misplacedOn);
  return [
    [misplaced?.misplacedOn ?? '', misplaced?.path],
    ['too-many', all[most]?.path],
    [
      'ttl-order',
      all.find((marker, index) => firstShort >= 0 && index > firstShort && marker.ttl === long?.name)?.path,
    ],
    ['automatic-ttl', automatic && onLast && ttlOf(onLast) !== ttlOf(automatic) ? automatic.path : undefined],
    ['automatic', policy.automatic === 'refused' ? automatic?.path : undefined],
    ['warm-up', options.warmUpConflict && '/max_tokens'],
  ];
}

/** Every way in which the API would refuse a request for its markers. */
export function findInvalidBreakpoints(prompt: Prompt): Miss[] {
  const { markers, options, target, api } = prompt;
  if (markers.length === 0 && !options.automatic && !options.ttl && !options.warmUpConflict) return [];
  const { maxMarkers, refusesBreakpointField, implicitBreakpoint, lifetimes, kind } = target.policy;
  const refusals = maxMarkers === undefined || kind !== 'markers' ? [] : claudeRefusals(prompt, maxMarkers);
  if (refusesBreakpointField)
    refusals.push(['unsupported', markers.find(({ field }) => field === 'prompt_cache_breakpoint')?.path]);
  // OpenRouter translates markers, and drops a lifetime that the model does not have.
  if (kind === 'markers' && target.provider !== 'openrouter') {
    const long = implicitBreakpoint && api === 'openai-chat' ? undefined : lifetimes.long?.name;
    refusals.push(['malformed', [...markers, options.automatic].find((marker) => marker?.malformed)?.path]);
    const asked = [...markers, options.automatic, options.ttl && { path: options.ttl.path, ttl: options.ttl.name }];
    refusals.push([
      'ttl',
      asked.find((marker) => marker?.ttl && marker.ttl !== lifetimes.short.name && marker.ttl !== long)?.path,
    ]);
  }
  return refusals.flatMap(([variant, path]) => (path ? missOf('invalid-breakpoint', 'error', path, { variant }) : []));
}

export const explain: Explain = ({ variant = '' }, { target: { policy }, options, api }) => {
  const { short, long } = policy.lifetimes;
  const cases: Record<string, [reason: string, fix: string]> = {
    'too-many': [
      `it has more than ${policy.maxMarkers ?? 0} markers${options.automatic ? ', the top-level one included' : ''}`,
      'remove the markers of earlier turns before you mark the newest one',
    ],
    'ttl-order': [
      `a ${long?.name ?? ''} marker follows a ${short.name} one`,
      `give the earlier markers the ${long?.name ?? ''} lifetime too, or this one the short lifetime`,
    ],
    'automatic-ttl': [
      'the top-level marker and the marker on the last block differ in lifetime',
      'remove one of the two',
    ],
    automatic: ['this endpoint has no top-level cache_control', 'put cache_control on the last block instead'],
    'warm-up': [
      `max_tokens: 0 cannot be combined with ${options.warmUpConflict ?? ''}`,
      'leave that out of the request that warms the cache',
    ],
    malformed: [
      'a marker is of no known kind',
      `write it as ${policy.implicitBreakpoint ? '{ mode: "explicit" }' : `{ type: "${api === 'converse' ? 'default' : 'ephemeral'}" }`}`,
    ],
    unsupported: [
      'this model does not take prompt_cache_breakpoint',
      'remove the marker: this model caches any shared prefix without one',
    ],
    ttl: [`this lifetime is not offered for this model on ${api}`, `leave the lifetime out, or use "${short.name}"`],
  };
  const [reason, fix] = cases[variant] ?? [
    `a marker stands on ${variant}`,
    'move the marker to the nearest block before it that can be cached',
  ];
  return { message: `the API refuses this request: ${reason}`, fix };
};
