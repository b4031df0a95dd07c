import type { Explain } from './cause.js';
import { markerName } from './wording.js';

export const explain: Explain = ({ figure = 0 }, prompt) => {
  const { options, target } = prompt;
  const reach = options.optOut
    ? 'explicit mode looks only at markers'
    : `a marker looks back over only ${(target.policy.lookback ?? 1) - 1} ${target.policy.implicitBreakpoint ? 'user turns and tool results' : 'positions'}`;
  return {
    message: `the earlier entry ends ${figure} blocks before this marker, and ${reach}`,
    fix: `keep ${markerName(prompt)} on the block that the earlier request marked, as well as on the newest one`,
  };
};
