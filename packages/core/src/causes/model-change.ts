import type { Explain } from './cause.js';

export const explain: Explain = ({ variant }) => ({
  message: `the ${variant ?? 'model'} changed, and each has a cache of its own`,
  fix: `keep one ${variant ?? 'model'} for the whole conversation; hand work for another to a separate, short one`,
});
