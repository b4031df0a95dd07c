import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Cache } from '../../packages/core/src/cache/cache.js';
import { priceUsage, readUsage } from '../../packages/core/src/index.js';
import { Renderer } from '../../packages/core/src/prompt/renderer.js';
import { prefixlint, ROOT } from '../support/cli.js';

// Figures from the providers' caching guides and from articles of November 2026, recomputed without rounding.
const EXAMPLES = JSON.parse(readFileSync(`${ROOT}/fixtures/cost/worked-examples.json`, 'utf8'));
const named = (name) => EXAMPLES.find((example) => example.name === name);
const BREAKPOINTS = { 'after-prefix': 'prefix', 'end-only': 'end', 'after-prefix-and-end': 'both' };

function cost(flags) {
  const args = Object.entries(flags).flatMap(([name, value]) =>
    value == null ? [] : value === true ? `--${name}` : [`--${name}`, String(value)],
  );
  const { stderr, json } = prefixlint(['cost', '--format', 'json', ...args]);
  expect(stderr).toBe('');
  return json();
}

/** The catalogue gives the prices of a named model, but for DeepSeek, whose prices have changed since. */
function pricing({ model, pricesPerMTok }) {
  const own = !model || model.startsWith('deepseek');
  return {
    model,
    prices: own
      ? Object.entries(pricesPerMTok)
          .map((pair) => pair.join('='))
          .join()
      : undefined,
  };
}

const totals = ({ uncached, cached: { tokens, usd, saving } }) => ({
  totalInputTokens: tokens.total,
  writeTokens: tokens.written,
  readTokens: tokens.read,
  plainInputTokens: tokens.plain,
  writeUsd: usd.written,
  readUsd: usd.read,
  plainInputUsd: usd.plain,
  outputUsd: usd.output,
  uncachedUsd: uncached.usd.total,
  cachedUsd: usd.total,
  savingPct: 100 * saving,
  outputSharePct: (100 * usd.output) / usd.total,
});

const loop = (inputs, flags) =>
  cost({
    ...pricing(inputs),
    ttl: `${inputs.ttlSeconds / 60}m`,
    requests: inputs.turns,
    prefix: inputs.firstTurnTokens,
    grow: inputs.addedTokensPerTurn,
    gap: `${inputs.gapSeconds}s`,
    breakpoints: BREAKPOINTS[inputs.breakpoints],
    ...flags,
  });

const tiered = ({ model, requests, readTokens, newInputTokens }) =>
  cost({ model, requests, prefix: readTokens, new: newInputTokens, warm: true });

/** Five blocks of 1,000 tokens each, cut after the last marker. */
function gptPrompt(markers) {
  const ttls = new Map(markers.map(({ atTokens, ttl }) => [atTokens / 1000, ttl]));
  const content = Array.from({ length: Math.max(...ttls.keys()) }, (_, index) => ({
    type: 'input_text',
    text: `Part ${index}`,
    ...(ttls.has(index + 1) && { prompt_cache_breakpoint: { mode: 'explicit', ttl: ttls.get(index + 1) } }),
  }));
  const request = { model: 'gpt-6.1-terra', input: [{ role: 'user', content }] };
  const prompt = new Renderer({}).render({ request });
  return { ...prompt, segments: prompt.segments.map((segment, index) => ({ ...segment, end: 1000 * (index + 1) })) };
}

function claudePrompt(blocks) {
  const content = Array.from({ length: blocks }, (_, index) => ({
    type: 'text',
    text: `Part ${index}. ${'Some words. '.repeat(100)}`,
    ...(index === blocks - 1 && { cache_control: { type: 'ephemeral' } }),
  }));
  return new Renderer({}).render({ request: { model: 'claude-opus-5-5', messages: [{ role: 'user', content }] } });
}

const KINDS = {
  'mixed-lifetimes'({ cachedBefore, breakpoints }) {
    const cache = new Cache();
    const earlier = cachedBefore ? [{ atTokens: cachedBefore.tokens, ttl: cachedBefore.ttl }] : [];
    if (cachedBefore) cache.send(gptPrompt(earlier), 0);
    // The earlier marker stays, so that the entry is looked up.
    const { read, written, writtenLong } = cache.send(gptPrompt([...earlier, ...breakpoints]), 1000);
    return { readTokens: read, write30mTokens: written - writtenLong, write12hTokens: writtenLong };
  },

  lookback({ writtenAtPosition, breakpointAtPosition }) {
    const cache = new Cache();
    cache.send(claudePrompt(writtenAtPosition), 0);
    return { hit: cache.send(claudePrompt(breakpointAtPosition), 1000).read > 0 };
  },

  'repeated-prefix': (inputs) =>
    totals(cost({ ...pricing(inputs), ttl: inputs.ttl, prefix: inputs.prefixTokens, requests: inputs.requests })),

  'break-even'(inputs) {
    const { ratio, requests, minHitRate } = cost({ ...pricing(inputs), ttl: inputs.ttl, prefix: 5000 }).cached
      .breakEven;
    return { ratio, requestsToSave: requests, minHitRatePct: 100 * minHitRate };
  },

  'max-read-multiple': ({ writeMultiple, requests }) =>
    cost({ prices: `input=1,read=0.1,write=${writeMultiple}`, prefix: 5000, requests }).cached.breakEven,

  'read-discount'(inputs) {
    const { saving } = cost({ ...pricing(inputs), prefix: 8192, warm: true }).cached;
    return { discountPct: 100 * saving, inputToReadRatio: 1 / (1 - saving) };
  },

  'fixed-prefix': (inputs) =>
    totals(
      cost({
        ...pricing(inputs),
        requests: inputs.requests,
        prefix: inputs.prefixTokens,
        new: inputs.newInputTokens,
        output: inputs.outputTokens,
        gap: `${inputs.gapSeconds}s`,
        breakpoints: BREAKPOINTS[inputs.breakpoints],
      }),
    ),

  'price-tier'(inputs) {
    const { tier, cached } = tiered(inputs);
    return {
      tier: `${tier.fromRequest === null ? 'upTo' : 'over'}${tier.above}`,
      inputUsd: cached.usd.total,
      ratioToBelow: cached.usd.total / tiered(named('haiku-tier-below').inputs).cached.usd.total,
    };
  },

  'growing-conversation'(inputs) {
    const steady = loop(inputs);
    if (!inputs.pause) return totals(steady);
    const paused = loop(inputs, { pause: `${inputs.pause.seconds}s`, 'pause-before': inputs.pause.beforeTurn });
    return {
      ...totals(paused),
      pausedTurnTokens: paused.cached.afterPause.tokens,
      pausedTurnUsd: paused.cached.afterPause.usd,
      sameTurnWithoutPauseUsd: paused.cached.afterPause.usdWithoutPause,
      increasePct: 100 * (paused.cached.usd.total / steady.cached.usd.total - 1),
      writeToReadRatio: paused.rates.write / paused.rates.read,
    };
  },

  scale: ({ base, conversations }) => totals(loop(named(base).inputs, { conversations })),

  'storage-break-even'({ model, cachedTokens, pricesPerMTok }) {
    // One example prices a million tokens at the short prompts' rate, which takes ten caches of a tenth the size.
    const caches = pricesPerMTok.input === 2 ? 10 : 1;
    const { storage } = cost({ model, prefix: cachedTokens / caches });
    return {
      savingPerReadUsd: storage.savingPerReadUsd * caches,
      storagePerHourUsd: storage.usdPerHour * caches,
      readsPerHourToCoverStorage: storage.readsPerHour,
    };
  },

  'rate-limit'({ itpmLimit, hitRate }) {
    const { throughput } = cost({ model: 'claude-opus-5-5', prefix: 5000, tpm: itpmLimit, 'hit-rate': hitRate });
    return { totalTokensPerMinute: throughput.tokensPerMinute, readTokensPerMinute: throughput.readTokensPerMinute };
  },

  usage({ usage, pricesPerMTok: prices }) {
    const billed = readUsage(usage);
    return {
      totalInputTokens: billed.total,
      plainInputTokens: billed.total - billed.read - billed.written,
      inputUsd: prices && priceUsage(billed, { ...prices, writeLong: prices.longWrite, output: 0 }),
    };
  },
};

function reproduce({ kind, inputs, expected }) {
  const close = Object.entries(expected).map(([name, value]) => [
    name,
    typeof value === 'number' ? expect.closeTo(value, 6) : value,
  ]);
  expect(KINDS[kind](inputs)).toMatchObject(Object.fromEntries(close));
}

it.each(EXAMPLES)('reproduces $name', reproduce);
