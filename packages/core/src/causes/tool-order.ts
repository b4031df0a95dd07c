import type { Explain } from './cause.js';

export const explain: Explain = ({ variant }) => ({
  message:
    variant === 'unsorted'
      ? 'the tools are not sorted by name, so the cache depends on the order in which they were collected'
      : 'the cache ends where the tools were reordered',
  fix: "sort the tools by name before each request, as prefixlint's stabilize() does",
});
