import type { Model, Pricing, Rates } from './model.js';

/** The day on which the figures below were last compared with their sources. */
export const CATALOGUE_DATE = '2027-01-04';

type Row = [input: number, read: number, output: number];
type Extra = Partial<Omit<Model, 'pricing'>> & { pricing?: Partial<Pricing> };

/** Write prices are multiples of the input price. */
function rates([input, read, output]: Row, write = 1, writeLong?: number): Rates {
  const times = (factor: number): number => Math.round(input * factor * 1e6) / 1e6;
  return { input, read, write: times(write), ...(writeLong && { writeLong: times(writeLong) }), output };
}

function models(ids: string, base: Omit<Model, 'id'> & { pricing: Pricing }, extra: Extra = {}): Model[] {
  return ids.split(' ').map((id) => ({ id, ...base, ...extra, pricing: { ...base.pricing, ...extra.pricing } }));
}

function claude(ids: string, row: Row, minimum: number, extra?: Extra): Model[] {
  const pricing = { periods: [{ rates: rates(row, 1.25, 2) }], batch: 0.5 };
  const sources = ['claude-caching', 'claude-pricing'];
  return models(ids, { vendor: 'anthropic', family: 'claude-new', minimum, pricing, sources }, extra);
}

function openai(ids: string, periods: Pricing['periods'], extra?: Extra): Model[] {
  const pricing = { periods, batch: 0.5 };
  const sources = ['openai-caching', 'openai-pricing', 'genai-prices'];
  return models(ids, { vendor: 'openai', family: 'gpt-5', minimum: 1024, pricing, sources }, extra);
}

function gemini(ids: string, periods: Pricing['periods'], extra?: Extra): Model[] {
  const sources = ['gemini-caching', 'genai-prices'];
  return models(
    ids,
    { vendor: 'gemini', family: 'gemini', minimum: 4096, pricing: { periods, batch: 0.5 }, sources },
    extra,
  );
}

function deepseek(ids: string, row: Row): Model[] {
  const peak: Pricing['peak'] = {
    hours: [
      [1, 4],
      [6, 10],
    ],
    otherwise: 0.5,
  };
  const pricing = { periods: [{ rates: rates(row) }], peak };
  return models(ids, { vendor: 'deepseek', family: 'deepseek', pricing, sources: ['deepseek-pricing'] });
}

function kimi(ids: string, row: Row, extra?: Extra): Model[] {
  const pricing = { periods: [{ rates: rates(row, 1, 2) }] };
  return models(ids, { vendor: 'kimi', family: 'gpt-4o', pricing, sources: ['kimi-caching'] }, extra);
}

const paidWrites = (row: Row, from?: string): Pricing['periods'] => [
  { ...(from && { from }), rates: rates(row, 1.25, 2.5) },
];
const always = (row: Row): Pricing['periods'] => [{ rates: rates(row) }];
const halfUntil = (day: string, [input, read, output]: Row): Pricing['periods'] => [
  { rates: rates([input / 2, read / 2, output / 2]) },
  { from: day, rates: rates([input, read, output]) },
];
const gemini4Writes = (row: Row): Pricing['periods'] => [
  { from: '2027-01-12', rates: rates(row, 1.25), unconfirmed: true },
];

const GPT_TIER: Extra = { pricing: { tier: { above: 272_000, input: 2, output: 1.5 } } };
const GEMINI_TIER: Pricing['tier'] = { above: 200_000, input: 2, output: 1.5 };
const GPT_4O: Extra = { family: 'gpt-4o' };
const CLAUDE_4: Extra = { family: 'claude-old', toolPreamble: [313, 315] };
const CLAUDE_4_5: Extra = { family: 'claude-old', toolPreamble: [496, 588] };
const CLAUDE_5_5: Extra = { defaultEffort: 'medium', editedThinking: 'may-be-refused' };
const CLAUDE_5_6: Extra = {
  defaultEffort: 'medium',
  editedThinking: 'refused',
  sources: ['claude-models'],
  doubt: 'its read price is second-hand, and its write prices and minimum are inferred',
};
const GEMINI_4: Extra = { sources: ['gemini-caching', 'genai-prices', 'gemini-4-reseller'] };
const GEMINI_4_REPORTED: Extra = { ...GEMINI_4, doubt: 'its prices are second-hand' };
const ARGON: Pricing['periods'] = [...halfUntil('2026-12-01', [4, 0.2, 20]), ...gemini4Writes([4, 0.2, 20])];

export const MODELS: readonly Model[] = [
  claude('claude-fable-5-2 claude-mythos-5-2', [8, 0.2, 40], 512, { editedThinking: 'refused' }),
  claude('claude-fable-5-1', [10, 0.25, 50], 512, { defaultEffort: 'high', editedThinking: 'may-be-refused' }),
  claude('claude-mythos-5-1', [10, 0.25, 50], 512, { editedThinking: 'refused' }),
  claude('claude-fable-5 claude-mythos-5', [10, 1, 50], 512),
  claude('claude-opus-5-6', [4, 0.2, 20], 512, {
    ...CLAUDE_5_6,
    doubt: 'its prices are second-hand, and its minimum and its check of replayed thinking are inferred',
  }),
  claude('claude-opus-5-5', [4, 0.2, 20], 512, CLAUDE_5_5),
  claude('claude-opus-5', [5, 0.5, 25], 512, { defaultEffort: 'high' }),
  claude('claude-opus-4-8', [5, 0.5, 25], 1024),
  claude('claude-opus-4-7', [5, 0.5, 25], 2048, { toolPreamble: [675, 804] }),
  claude('claude-opus-4-6 claude-opus-4-5', [5, 0.5, 25], 4096, CLAUDE_4_5),
  claude('claude-opus-4-1 claude-opus-4-0', [15, 1.5, 75], 1024, CLAUDE_4),
  claude('claude-sonnet-5-6', [2, 0.1, 10], 512, { ...CLAUDE_5_6, toolPreamble: [354, 474] }),
  claude('claude-sonnet-5-5', [2, 0.1, 10], 512, { ...CLAUDE_5_5, defaultEffort: 'high', toolPreamble: [354, 474] }),
  claude('claude-sonnet-5', [2, 0.2, 10], 1024, { defaultEffort: 'high', toolPreamble: [354, 474] }),
  claude('claude-sonnet-4-6 claude-sonnet-4-5', [3, 0.3, 15], 1024, CLAUDE_4_5),
  claude('claude-sonnet-4-0', [3, 0.3, 15], 1024, CLAUDE_4),
  claude('claude-haiku-5-5', [0.1, 0.01, 0.5], 512, {
    ...CLAUDE_5_5,
    pricing: { tier: { above: 100_000, input: 5, output: 5 } },
  }),
  claude('claude-haiku-4-5', [1, 0.1, 5], 4096, CLAUDE_4_5),
  claude('claude-3-5-haiku', [0.8, 0.08, 4], 2048, { family: 'claude-old', toolPreamble: [264, 355] }),

  openai('gpt-6.3-astra gpt-6.2-astra', paidWrites([8, 0.4, 40]), GPT_TIER),
  openai('gpt-6.2-sol gpt-6.1-sol', paidWrites([2, 0.1, 10]), GPT_TIER),
  openai('gpt-6.1-terra', paidWrites([1, 0.05, 5]), GPT_TIER),
  openai('gpt-6-astra', paidWrites([10, 1, 50]), GPT_TIER),
  openai('gpt-6-sol', paidWrites([2, 0.2, 10]), GPT_TIER),
  openai('gpt-6-luna', paidWrites([0.1, 0.01, 0.5]), GPT_TIER),
  openai('gpt-5.6-sol', [...paidWrites([5, 0.5, 30]), ...paidWrites([4, 0.4, 20], '2026-08-21')], GPT_TIER),
  openai('gpt-5.6-terra', paidWrites([2, 0.2, 12], '2026-07-30'), GPT_TIER),
  openai('gpt-5.6-luna', paidWrites([0.2, 0.02, 1.2], '2026-07-30'), GPT_TIER),
  openai('gpt-5.5', always([5, 0.5, 30]), GPT_TIER),
  openai('gpt-5.4', always([2.5, 0.25, 15]), GPT_TIER),
  openai('gpt-5.4-mini', always([0.75, 0.075, 4.5])),
  openai('gpt-5.2', always([1.75, 0.175, 14])),
  openai('gpt-5.1 gpt-5', always([1.25, 0.125, 10])),
  openai('gpt-5-mini', always([0.25, 0.025, 2])),
  openai('o3', always([2, 0.5, 8])),
  openai('gpt-4.1', always([2, 0.5, 8]), GPT_4O),
  openai('gpt-4.1-mini', always([0.4, 0.1, 1.6]), GPT_4O),
  openai('gpt-4o', always([2.5, 1.25, 10]), GPT_4O),
  openai('gpt-4o-mini', always([0.15, 0.075, 0.6]), GPT_4O),

  gemini('gemini-4-argon', ARGON, GEMINI_4),
  gemini('gemini-4-carbon', ARGON, GEMINI_4_REPORTED),
  gemini('gemini-4-neon', [...always([3, 0.15, 15]), ...gemini4Writes([3, 0.15, 15])], GEMINI_4_REPORTED),
  gemini('gemini-4-hydrogen', [...always([1.5, 0.075, 7.5]), ...gemini4Writes([1.5, 0.075, 7.5])], GEMINI_4_REPORTED),
  gemini('gemini-3.8-flash gemini-3.7-flash gemini-3.6-flash', halfUntil('2027-01-01', [1.5, 0.15, 7.5])),
  gemini('gemini-3.5-flash', always([1.5, 0.15, 9])),
  gemini('gemini-3.1-pro-preview', always([2, 0.2, 12]), { pricing: { tier: GEMINI_TIER, storagePerHour: 4.5 } }),
  gemini('gemini-2.5-pro', always([1.25, 0.125, 10]), { minimum: 2048, pricing: { tier: GEMINI_TIER } }),
  gemini('gemini-2.5-flash', always([0.3, 0.03, 2.5]), { minimum: 2048 }),

  deepseek('deepseek-flash deepseek-v4-flash', [0.3, 0.006, 1.2]),
  deepseek('deepseek-v4-pro', [1.32, 0.044, 3.96]),
  kimi('kimi-k3.1-pro', [2, 0.2, 10], { doubt: 'its output price is second-hand' }),
  kimi('kimi-k3.1-pro-highspeed', [4, 0.2, 20], { doubt: 'its output price is second-hand' }),
  kimi('kimi-k3', [3, 0.3, 15]),
].flat();
