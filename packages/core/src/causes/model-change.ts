import type { Explain } from './cause.js';

export const explain: Explain = ({ variant }) => {
  const what = variant === 'endpoint' ? variant : 'model';
  return {
    message: `the ${what} changed, and each has a cache of its own`,
    fix: `keep one ${what} for the whole conversation; hand work for another to a separate, short one`,
  };
};
