import { expect, it } from 'vitest';
import { table } from '../src/formats/table.js';

it('aligns more rows than a call takes arguments', () => {
  const lines = table(Array.from({ length: 300_000 }, (_, index) => ['row', String(index)]));
  expect([lines[0], lines.at(-1)]).toEqual(['row       0', 'row  299999']);
});
