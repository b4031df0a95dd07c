import { describe, expect, it } from 'vitest';
import { MODELS } from '../../packages/core/src/index.js';
import { prefixlint, scratch } from '../support/cli.js';

const run = (line, options) => prefixlint(line.split(' '), options);
const cost = (line, options) => run(`cost --format json ${line}`, options).json();
const OPUS = '--model claude-opus-5-5';

describe('prefixlint cost', () => {
  it('prefers the long lifetime only for gaps that it alone bridges', () => {
    const cheapest = (gap) => cost(`${OPUS} --prefix 50k --gap ${gap}`).cheapest;
    expect(['299s', '5m', '59m', '1h'].map(cheapest)).toEqual(['5m', '1h', '1h', null]);
    expect(run(`cost ${OPUS} --prefix 1m --requests 2 --gap 2h`).stdout).toContain(
      'Caching costs $2.00 more than no cache',
    );
  });

  it('caches nothing below the minimum, and says so', () => {
    const { cached, notes } = cost('--model claude-haiku-4-5 --prefix 4095');
    expect([cached.saving, notes]).toEqual([0, [expect.stringContaining('minimum of 4096')]]);
  });

  it('rounds reads down where the provider does, and bills no writes', () => {
    expect(cost('--model gpt-5 --prefix 1200 --requests 2').cached.tokens).toMatchObject({ read: 1152, written: 0 });
  });

  it('reprices a loop from the request that crosses the tier', () => {
    const { tier, uncached } = cost('--model claude-haiku-5-5 --prefix 90k --grow 10k --requests 3');
    expect(tier.fromRequest).toBe(3);
    expect(uncached.usd.total).toBeCloseTo(0.009 + 0.01 + 0.055, 9);
  });

  it('halves a batch, and applies the price of a date', () => {
    const plain = cost(`${OPUS} --prefix 50k`);
    expect(cost(`${OPUS} --prefix 50k --batch`).cached.usd.total).toBe(plain.batchUsd);
    expect(plain.batchUsd).toBeCloseTo(plain.cached.usd.total / 2, 9);
    expect(cost('--model gpt-5.6-sol --prefix 50k --date 2026-08-20').rates.input).toBe(5);
  });

  it('prices an explicit cache: creation, hours and reads', () => {
    const line = '--model gemini-3.1-pro-preview --prefix 100k --requests 7 --gap 10m';
    expect(cost(line).storage.totalUsd).toBeCloseTo(0.2 + 0.45 + 7 * 0.02, 9);
    expect(run(`cost ${line}`).stdout).toContain('An explicit cache is cheapest: it saves $0.61 of $1.40.');
  });

  it('counts reads towards a limit where the provider does', () => {
    const tokens = (model, rate) =>
      cost(`--model ${model} --prefix 5k --tpm 1m --hit-rate ${rate}`).throughput.tokensPerMinute;
    expect(['claude-opus-5', 'claude-3-5-haiku', 'gpt-5'].map((model) => tokens(model, '50%'))).toEqual([
      2e6, 1e6, 1e6,
    ]);
    expect(tokens('claude-opus-5', '1')).toBeNull();
  });

  it("moves the cache's prices with your own input price", () => {
    expect(cost(`${OPUS} --prefix 5k --prices input=2,read=0.5`).rates).toEqual({
      input: 2,
      read: 0.5,
      write: 2.5,
      writeLong: 4,
      output: 20,
    });
  });

  it('prices a trillion requests without counting them', () => {
    expect(cost(`${OPUS} --prefix 1000 --requests 1,000,000,000,000 --pause 1h`).cached.tokens.written).toBe(2000);
  });

  it.each([
    ['--prefix 5k', 'name a model with --model'],
    [OPUS, '--prefix'],
    ['--model claude-opus-55 --prefix 5k', 'Did you mean claude-opus-5'],
    ['--model mine --prefix 5k --prices input=1', 'at least input and read'],
    [`${OPUS} --prefix 50.000`, 'a count such as'],
    [`${OPUS} --prefix 5k --gap 60`, 'a time such as'],
    [`${OPUS} --prefix 5k --requests 0`, 'above 0'],
    [`${OPUS} --prefix 5k --ttl 12h`, 'lasts 5m or 1h'],
    [`${OPUS} --prefix 5k --date 2026-02-30`, 'a date such as'],
    [`${OPUS} --prefix 5k --requests 1 --pause 1h`, 'between two requests'],
    [`${OPUS} --prefix 5k --grow 1 --requests 1m`, 'at most 100000'],
  ])('refuses %s', (line, message) => {
    expect(run(`cost ${line}`)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('prefixlint cost FILE', () => {
  const text = 'Answer from the handbook alone. '.repeat(400);
  const marked = (content, ttl) => [{ type: 'text', text: content, cache_control: { type: 'ephemeral', ttl } }];
  const question = { role: 'user', content: 'Where is my parcel?' };
  const claude = { model: 'claude-opus-5-5', system: marked(text, '1h'), messages: [question] };
  const priced = (request, flags = '') => cost(`r.json ${flags}`.trim(), { cwd: scratch({ 'r.json': request }) });

  it('takes the prefix, the lifetime and the billed counts from an exchange, and lets flags override them', () => {
    const exchange = { request: claude, response: { usage: { input_tokens: 3000, output_tokens: 80 } } };
    const { workload, cached, notes } = priced(exchange);
    expect(workload).toMatchObject({ breakpoints: 'prefix', outputTokens: 80, growTokens: 0 });
    expect(workload.prefixTokens).toBeGreaterThan(2950);
    expect([workload.prefixTokens + workload.newTokens, cached.ttl, notes]).toEqual([3000, '1h', []]);
    expect(priced(exchange, '--new 9 --ttl 5m --model claude-sonnet-5')).toMatchObject({
      model: 'claude-sonnet-5',
      workload: { newTokens: 9 },
      cached: { ttl: '5m' },
    });
  });

  it('shows what a breakpoint at the end alone costs, and what a second one would save', () => {
    const { cached, markedPrefixUsd, uncached } = priced({
      model: 'gpt-6.1-terra',
      messages: [{ role: 'system', content: text }, question],
    });
    expect(cached.saving).toBeCloseTo(-0.25, 2);
    expect(markedPrefixUsd).toBeLessThan(uncached.usd.total / 10);
  });

  it('takes a conversation for a loop that grows by its latest turn', () => {
    const messages = [question, { role: 'assistant', content: text }, { role: 'user', content: marked('And now?') }];
    const { workload, cached } = priced({ ...claude, messages });
    expect(workload).toMatchObject({ requests: 30, breakpoints: 'both' });
    expect(workload.growTokens / workload.prefixTokens).toBeCloseTo(1, 1);
    expect(cached.hitRate).toBeGreaterThan(0.9);
  });

  it('says that a request without a marker caches nothing yet', () => {
    expect(priced({ ...claude, system: text }).notes).toContainEqual(expect.stringContaining('no breakpoint'));
  });

  it('takes a plain-text prompt as all prefix', () => {
    const { workload, cached } = cost(`- ${OPUS}`, { input: text });
    expect(workload.newTokens).toBe(0);
    expect(cached.saving).toBeGreaterThan(0.9);
  });

  it('names the place of a fault', () => {
    const cwd = scratch({ 'r.json': '{\n"model": }' });
    expect(run('cost r.json', { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('r.json:2:') });
  });
});

describe('prefixlint models', () => {
  const models = (line, options) => run(`models --format json ${line}`.trim(), options).json().models;

  it('lists every model with dated sources', () => {
    const all = models('');
    expect(all.map(({ id }) => id)).toEqual(MODELS.map(({ id }) => id));
    for (const { sources } of all) expect(sources[0].date).toMatch(/^\d{4}/);
  });

  it("finds models by a word, a provider or a cloud's id", () => {
    const ids = (word) => models(word).map(({ id }) => id);
    expect(ids('TERRA')).toEqual(['gpt-6.1-terra', 'gpt-5.6-terra']);
    expect(ids('openai')).toContain('o3');
    expect(ids('us.anthropic.claude-haiku-4-5-20251001-v1:0')).toEqual(['claude-haiku-4-5']);
    expect(run('models claud-opus-5')).toMatchObject({ status: 2, stderr: expect.stringContaining('claude-opus-5?') });
  });

  it('shows the prices of a date, and the next change', () => {
    expect(run('models gemini-3.8-flash --date 2026-12-31').stdout).toMatch(/flash +0\.75 .*changes 2027-01-01/);
  });

  it("adds the config's models, which cost can price", () => {
    const cwd = scratch({ 'prefixlint.config.json': { models: { mine: { like: 'gpt-5', prices: { input: 7 } } } } });
    expect(models('mine', { cwd })).toMatchObject([{ id: 'mine', minimum: 1024, rates: { input: 7 } }]);
    expect(cost('--model mine --prefix 1m --requests 1', { cwd }).uncached.usd.total).toBe(7);
  });
});

it('gives no break-even for a prefix that stays under the minimum', () => {
  const small = '--model gpt-5.4 --prefix 100';
  expect(run(`cost ${small} --requests 1`).stdout).toMatch(/Break-even +none/);
  expect(cost(small).cached.breakEven.requests).toBeNull();
  expect(cost(`${small} --grow 2k`).cached.breakEven.requests).toBe(2);
});

it('names prices as the config does', () => {
  expect(cost(`${OPUS} --prefix 5k --prices writeLong=7`).rates.writeLong).toBe(7);
  expect(run(`cost ${OPUS} --prefix 5k --prices long=7`).stderr).toContain('writeLong=');
});

it('suggests a part of a name for a mistyped one', () => {
  expect(run('models opsu').stderr).toContain('Did you mean opus?');
});
