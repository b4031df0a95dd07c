import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compare } from '../src/index.js';

const PAIRS = new URL('../../../fixtures/pairs/', import.meta.url);

it.each(readdirSync(PAIRS).filter((name) => !name.endsWith('.md')))('judges %s', (name) => {
  const [before, after, expected] = ['before', 'after', 'expected'].map((file) =>
    JSON.parse(readFileSync(new URL(`${name}/${file}.json`, PAIRS), 'utf8')),
  );
  const { stable, findings, tokens } = compare(before, after);
  expect(stable).toBe(expected.verdict === 'stable');
  expect(tokens.read + tokens.lost).toBeLessThanOrEqual(tokens.total);
  if (stable) return expect(tokens.lost).toBe(0);
  expect([expected.rule, ...expected.alsoAccept]).toContain(findings[0].rule);
  expect(`${findings[0].path}/`.startsWith(`${expected.path ?? ''}/`)).toBe(true);
});
