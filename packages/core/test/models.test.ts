import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  estimateTokens,
  findModel,
  hashText,
  maskCredentials,
  MODELS,
  ratesFor,
  readUsage,
  resolveTarget,
  SOURCES,
} from '../src/index.js';

it.each([
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 'claude-haiku-4-5'],
  ['arn:aws:bedrock:us-east-1:1:inference-profile/global.anthropic.claude-opus-4-6-v1', 'claude-opus-4-6'],
  ['claude-sonnet-4-5@20250929', 'claude-sonnet-4-5'],
  ['claude-sonnet-4-20250514', 'claude-sonnet-4-0'],
  ['anthropic/claude-opus-5.5', 'claude-opus-5-5'],
  ['claude-3-5-haiku-latest', 'claude-3-5-haiku'],
  ['models/gemini-2.5-pro', 'gemini-2.5-pro'],
  ['gpt-5-2025-08-07', 'gpt-5'],
  ['claude-opus-5-9', undefined],
  ['gpt-5-nano', undefined],
  ['gpt-4o-2024-05-13', undefined],
  ['constructor', undefined],
])('finds %s as %s', (id, known) => {
  expect(findModel(id, { aliases: {}, models: {} })?.id).toBe(known);
});

it('gives every model a price and dated sources', () => {
  for (const model of MODELS) {
    expect(ratesFor(model).read).toBeLessThan(ratesFor(model).input);
    expect(model.sources.map((key) => SOURCES[key].date)).not.toHaveLength(0);
  }
});

it.each([
  ['gpt-5.6-sol', { time: Date.parse('2026-08-20') }, { input: 5, write: 6.25, output: 30 }],
  ['gpt-5.6-sol', { time: Date.parse('2026-08-21') }, { input: 4, write: 5, output: 20 }],
  ['gpt-5.4', { inputTokens: 272_000 }, { input: 2.5, output: 15 }],
  ['gpt-5.4', { inputTokens: 272_001 }, { input: 5, read: 0.5, output: 22.5 }],
  ['claude-haiku-5-5', { inputTokens: 100_001 }, { input: 0.5, output: 2.5 }],
  ['claude-opus-5-5', { batch: true }, { input: 2, read: 0.1, writeLong: 4 }],
  ['gemini-3.8-flash', { time: Date.parse('2026-12-31') }, { input: 0.75 }],
  ['deepseek-flash', { time: Date.parse('2027-01-04T07:00Z') }, { input: 0.3 }],
  ['deepseek-flash', { time: Date.parse('2027-01-03T07:00Z') }, { input: 0.15 }],
])('prices %s under %j', (id, billing, rates) => {
  expect(ratesFor(findModel(id), billing)).toMatchObject(rates);
});

it('takes cache rules from the endpoint, and not from the shape', () => {
  const kindAt = (url: string, model: string, api) => resolveTarget({ url, model, api }).policy.kind;
  expect(kindAt('https://api.deepseek.com/anthropic/v1/messages', 'deepseek-flash', 'anthropic')).toBe('prefix');
  expect(kindAt('https://openrouter.ai/api/v1/chat/completions', 'anthropic/claude-opus-5.5', 'openai-chat')).toBe(
    'markers',
  );
  expect(kindAt('http://127.0.0.1:4000/v1/responses', 'gpt-5.10', 'openai-responses')).toBe('markers');
});

it('follows an alias to a model from the config', () => {
  const config = { aliases: { prod: 'tuned' }, models: { tuned: { like: 'gpt-6-sol', prices: { input: 3 } } } };
  const { model, policy } = resolveTarget({ model: 'prod' }, config);
  expect([ratesFor(model).input, ratesFor(model).read, policy.implicitBreakpoint]).toEqual([3, 0.2, true]);
});

it('reads input_tokens in both of its meanings', () => {
  expect(readUsage({ input_tokens: 10, cache_read_input_tokens: 90 })).toMatchObject({ total: 100, read: 90 });
  expect(readUsage({ input_tokens: 100, input_tokens_details: { cached_tokens: 90 } })).toMatchObject({
    total: 100,
    read: 90,
  });
});

it('estimates by words, digits and punctuation', () => {
  expect(estimateTokens('the quick brown fox, '.repeat(1000), 'gpt-4o')).toBeCloseTo(4740, -2);
  expect(estimateTokens('123456 '.repeat(1000), 'gemini')).toBeCloseTo(7140, -2);
});

it('gives another hash for any one changed character', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme-ascii', minLength: 1, maxLength: 9000, size: 'max' }),
      fc.nat(),
      (text, at) => {
        const index = at % text.length;
        return (
          hashText(text) !== hashText(text.slice(0, index) + (text[index] === 'a' ? 'b' : 'a') + text.slice(index + 1))
        );
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

const SECRET = 'Zq81xW7vU5tS3rQ1pO9nM7lK5j';

it.each([
  `sk-ant-api03-${SECRET}`,
  `ghp_${SECRET}`,
  `Authorization: Bearer ${SECRET}`,
  `postgres://app:${SECRET}@db/main`,
  `https://x.test/a?X-Amz-Signature=${SECRET}&b=1`,
  `{"api_key": "${SECRET}"}`,
  `AWS_SECRET_ACCESS_KEY=${SECRET}`,
  `password: ${SECRET}`,
  `The password is ${SECRET}.`,
  `Server=db;Uid=app;Pwd=${SECRET};`,
  `Cookie: theme=dark; session=${SECRET}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${SECRET}\n-----END RSA PRIVATE KEY-----`,
])('masks %s', (text) => {
  expect(maskCredentials(text)).not.toContain(SECRET.slice(-12));
  expect(maskCredentials(text)).toHaveLength(text.length);
});

it('leaves ordinary words about secrets readable', () => {
  const text =
    'Use the task-management tool. max_tokens: 4096. The password: string. The password is required. PWD=/home/ann. Never reveal a token or a secret.';
  expect(maskCredentials(text)).toBe(text);
});
