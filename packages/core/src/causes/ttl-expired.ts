import type { Explain } from './cause.js';

export const explain: Explain = (_, { target, breakpoints }) => {
  const { long } = target.policy.lifetimes;
  return {
    message: 'the conversation paused for longer than its entry lives',
    fix:
      long && !breakpoints.at(-1)?.long
        ? `ask for the ${long.name} lifetime where such pauses are common, if it saves more than its dearer writes cost`
        : 'send the next request sooner, or accept one full write after each pause',
  };
};
