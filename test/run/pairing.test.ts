import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairUp } from '../../packages/cli/src/run/pairing.js';

const RULES = 'Answer from the handbook and name the section that you used';

test('each request finds its twin in any order, whatever varies in it', () => {
  const ids = Array.from({ length: 12 }, (_, id) => id);
  const request = (id: number, run: number) => ({
    id,
    texts: [
      ...(run ? ['tool b', 'tool a'] : ['tool a', 'tool b']),
      `${RULES} ${[``, `at 1${run}:00:0${id % 2}`, `be ${['calm', 'brief'][(id + run) % 2]}`][id % 3]}`,
      `Question ${id}`,
    ],
  });
  fc.assert(
    fc.property(fc.shuffledSubarray(ids, { minLength: ids.length }), (order) => {
      const pairs = pairUp(
        ids.map((id) => request(id, 0)),
        order.map((id) => request(id, 1)),
        ({ texts }) => texts,
      );
      expect(pairs.size).toBe(ids.length);
      for (const [first, second] of pairs) expect(second.id).toBe(first.id);
    }),
    { seed: 1 },
  );
});

test('unrelated requests stay single', () => {
  expect(pairUp([[RULES]], [['Translate this poem into French']], (texts) => texts).size).toBe(0);
});
