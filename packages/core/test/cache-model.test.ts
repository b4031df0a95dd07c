import { describe, expect, it } from 'vitest';
import { check, compare, InputError, render, stabilize } from '../src/index.js';
import { BUILDERS, chat, claude, errorsOf, MARK, prose, responses, RULEBOOK, tool, TOOLS, turns } from './requests.js';

const T = turns(40);
const next = (parts = {}) => claude({ texts: T.slice(0, 5), ...parts });
const withClock = (time: string, parts = {}) => ({ system: `Now: ${time}\n${RULEBOOK}`, ...parts });

describe('what is lost', () => {
  it('counts what a fixed request would read, and prices it as a write in place of a read', () => {
    const fixed = compare(claude(withClock('09:14')), next(withClock('09:14')));
    const broken = compare(claude(withClock('09:14')), next(withClock('09:15')));
    expect(broken.tokens).toEqual({ total: fixed.tokens.total, read: 0, lost: fixed.tokens.read });
    expect(broken.lostUsd).toBeCloseTo((broken.tokens.lost * (5 - 0.2)) / 1e6, 4);
  });

  it.each(Object.entries(BUILDERS))('%s: a new conversation, a rewind and a retry lose nothing', (_, build) => {
    const before = build({ texts: T.slice(0, 7) });
    for (const texts of [
      turns(1, 'cedar'),
      turns(5, 'cedar'),
      T.slice(0, 3),
      [...T.slice(0, 4), 'Something else?'],
      T.slice(0, 7),
    ]) {
      expect(compare(before, build({ texts }))).toMatchObject({ stable: true, tokens: { lost: 0 } });
    }
  });

  it.each(Object.entries(BUILDERS))('%s: a summary in place of earlier turns is an error', (_, build) => {
    const report = compare(
      build({ texts: T.slice(0, 9) }),
      build({ texts: ['Summary of the conversation so far: a tent.'] }),
    );
    expect(errorsOf(report)).toEqual(['history-rewrite']);
  });

  it('does not blame a time at the very end of a system prompt until history follows it', () => {
    const ending = (time: string, texts: string[]) => chat({ system: `${RULEBOOK}\nNow: ${time}`, texts });
    expect(compare(ending('09:14', ['Hello?']), ending('09:15', ['Bye?'])).stable).toBe(true);
    expect(errorsOf(compare(ending('09:14', T.slice(0, 1)), ending('09:15', T.slice(0, 3))))).toEqual(['timestamp']);
  });

  it('does not count the varying content itself as lost', () => {
    const withPassages = (topic: string, count: number) =>
      chat({ system: `${topic}\n`.repeat(900) + RULEBOOK, texts: T.slice(0, count) });
    const { lost } = compare(withPassages('Cedar trees grow', 1), withPassages('Boats will float', 3)).tokens;
    expect(lost).toBeLessThan(render(chat({ texts: T.slice(0, 1) })).tokens.total * 1.1);
    expect(lost).toBeGreaterThan(4500);
  });

  it('lets a prefill give way to the answer', () => {
    expect(compare(chat({ texts: [T[0], '{'] }), chat({ texts: [T[0], '{"a": 1}', T[2], '{'] })).findings).toEqual([]);
  });

  it("compares a completion's prompt as text", () => {
    const [first, second] = ['09:14', '09:15'].map((time) => ({
      model: 'llama-4',
      prompt: `Now: ${time}\n${RULEBOOK}`,
    }));
    expect(compare(first, second).findings).toMatchObject([{ rule: 'timestamp', path: '/prompt' }]);
  });

  it('compares plain text', () => {
    expect(compare(`${RULEBOOK}\nQ: tents?\nA:`, `${RULEBOOK}\nQ: boots?\nA:`).stable).toBe(true);
    expect(
      compare('You help.\nTime: 09:14\nBe kind and brief.', 'You help.\nTime: 09:15\nBe kind and brief.'),
    ).toMatchObject({
      findings: [{ rule: 'timestamp', severity: 'error' }],
      divergence: { path: '', line: 2, column: 11, byteOffset: 20 },
    });
  });
});

describe('Claude', () => {
  it('reaches an entry 19 positions back, and not 20', () => {
    const before = claude({ texts: T.slice(0, 1) });
    expect(errorsOf(compare(before, claude({ texts: T.slice(0, 20) })))).toEqual([]);
    expect(errorsOf(compare(before, claude({ texts: T.slice(0, 21) })))).toEqual(['lookback']);
  });

  it('keeps the system prompt when the tool choice changes, and nothing when the model does', () => {
    expect(compare(claude(), { ...next(), tool_choice: { type: 'any' } }).levels.map(({ lost }) => lost > 0)).toEqual([
      false,
      false,
      true,
    ]);
    expect(compare(claude(), { ...next(), model: 'claude-opus-5' }).tokens.read).toBe(0);
  });

  it('takes a default that is spelled out for the default', () => {
    expect(
      compare(claude(), { ...next(), output_config: { effort: 'medium' }, tool_choice: { type: 'auto' } }).findings,
    ).toEqual([]);
  });

  it.each([
    ['claude-fable-5-2', /will refuse/],
    ['claude-opus-5-5', /may refuse/],
  ])('says that %s checks replayed thinking', (model, warning) => {
    const after = { ...next(withClock('09:15')), model };
    after.messages[3].content.unshift({ type: 'thinking', thinking: 'Hm.', signature: 'abc' });
    expect(compare({ ...claude(withClock('09:14')), model }, after).findings[0].message).toMatch(warning);
  });

  it.each([
    [
      'a top-level marker on Bedrock',
      { ...claude(), anthropic_version: 'bedrock-2023-05-31', ...MARK },
      '/cache_control',
    ],
    [
      'a top-level lifetime that differs',
      { ...claude(), cache_control: { type: 'ephemeral', ttl: '1h' } },
      '/cache_control',
    ],
    ['a marker on a deferred tool', claude({ tools: [{ ...tool('rare'), defer_loading: true, ...MARK }] }), '/tools/0'],
    [
      'a lifetime that does not exist',
      claude({ tools: [{ ...tool('a'), cache_control: { type: 'ephemeral', ttl: '2h' } }] }),
      '/tools/0',
    ],
    ['a mistyped marker', claude({ tools: [{ ...tool('a'), cache_control: { type: 'ephemral' } }] }), '/tools/0'],
    ['a streamed warm-up', { ...claude(), max_tokens: 0, stream: true }, '/max_tokens'],
    ['a breakpoint before GPT-5.6', { ...responses(), model: 'gpt-5.4' }, '/input/0/content/0'],
  ])('refuses %s', (_, request, path) => {
    expect(check(request).findings[0]).toMatchObject({ rule: 'invalid-breakpoint', severity: 'error', path });
  });

  it("warns, and no more, where an older model's server strips earlier thinking", () => {
    const loop = [
      { role: 'user', content: T[0] },
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: T[1], signature: 's' },
          { type: 'tool_use', id: 'a', name: 'find', input: {} },
        ],
      },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: T[2] }] },
    ];
    const later = [...loop, { role: 'assistant', content: T[3] }, { role: 'user', content: T[4] }];
    const on = (model: string) =>
      compare(...[loop, later].map((messages) => ({ ...claude(), ...MARK, model, messages })));
    expect(on('claude-sonnet-4-5')).toMatchObject({
      stable: true,
      findings: [{ rule: 'history-rewrite', severity: 'warning' }],
    });
    expect(on('claude-sonnet-4-6').findings).toEqual([]);
  });

  it('names the same text in two blocks once', () => {
    const after = next();
    after.system = [
      { type: 'text', text: RULEBOOK.slice(0, 900) },
      { type: 'text', text: RULEBOOK.slice(900), ...MARK },
    ];
    expect(compare(claude(), after).findings).toMatchObject([
      { message: expect.stringContaining('split into blocks') },
    ]);
  });

  it('does not call a prefix too short when a document may fill it', () => {
    const document = { type: 'document', source: { type: 'url', url: 'https://example.com/a.pdf' }, ...MARK };
    expect(check({ model: 'claude-haiku-4-5', messages: [{ role: 'user', content: [document] }] }).findings).toEqual(
      [],
    );
  });

  it('only warns near the minimum', () => {
    const request = { ...claude({ system: prose(62), tools: [], texts: ['Hi'] }), model: 'claude-sonnet-4-6' };
    expect(check(request).findings).toMatchObject([
      { rule: 'below-minimum', severity: 'warning', message: expect.stringContaining('may be below') },
    ]);
  });
});

describe('OpenAI', () => {
  it('renders instructions last from GPT-6.2 on', () => {
    const at = (model: string, time: string, count: number) => ({
      ...responses({ texts: T.slice(0, count) }),
      model,
      instructions: `Now: ${time}`,
    });
    expect(errorsOf(compare(at('gpt-6.1-sol', '09:14', 1), at('gpt-6.1-sol', '09:15', 3)))).toEqual(['timestamp']);
    expect(errorsOf(compare(at('gpt-6.2-sol', '09:14', 1), at('gpt-6.2-sol', '09:15', 3)))).toEqual([]);
  });

  it('compares the instructions, and not the history, when the server holds that', () => {
    const before = { model: 'gpt-5.4', instructions: `Now: 09:14\n${RULEBOOK}`, input: T[0] };
    expect(compare(before, { ...before, previous_response_id: 'resp_1', input: T[2] }).findings).toEqual([]);
    expect(
      errorsOf(
        compare(before, {
          ...before,
          instructions: `Now: 09:15\n${RULEBOOK}`,
          previous_response_id: 'resp_1',
          input: T[2],
        }),
      ),
    ).toEqual(['timestamp']);
  });

  it('tells two snapshots apart, and not an alias from its snapshot', () => {
    const from = (model: string) =>
      errorsOf(compare({ ...chat(), model }, { ...chat({ texts: turns(5) }), model: 'gpt-4o-2024-08-06' }));
    expect([from('gpt-4o'), from('gpt-4o-2024-11-20')]).toEqual([[], ['model-change']]);
  });

  it('rounds a read down to 128 tokens before GPT-5.6', () => {
    expect(compare(chat(), chat({ texts: turns(5) })).tokens.read % 128).toBe(0);
  });
});

describe('check', () => {
  const rulesOf = (request, options?) =>
    check(request, options).findings.map(({ rule, severity }) => `${severity} ${rule}`);

  it('warns of a time or an id in the prefix, and of neither in a turn or an example', () => {
    const system = `Current time: 09:14\nSession 3f2b8c1e-7a4d-4e9b-b1c2-5d6e7f8a9b0c\n${RULEBOOK}`;
    expect(rulesOf(claude({ system }))).toEqual(['warning timestamp', 'warning random-id']);
    expect(rulesOf(claude({ texts: ['Current time: 09:14', 'Yes.', 'Now?'] }))).toEqual([]);
    expect(rulesOf(claude({ system: `We open at 9:00. Dates look like 2024-05-01T10:20:30Z.\n${RULEBOOK}` }))).toEqual(
      [],
    );
  });

  it('finds a time wherever it stands among other numbers', () => {
    for (let gap = 0; gap < 600; gap += 13) {
      const system = `${RULEBOOK}\n7${' '.repeat(gap)}\nCurrent time: 09:14\n${RULEBOOK}`;
      expect(check(claude({ system })).findings).toMatchObject([{ position: { offset: system.indexOf('09:14') } }]);
    }
  });

  it('flags unsorted tools and keys only when strict', () => {
    const request = claude({ tools: TOOLS.toReversed() });
    expect(rulesOf(request)).toEqual([]);
    expect(rulesOf(request, { strict: true })).toEqual(['warning tool-order', 'warning key-order']);
  });
});

describe('stabilize', () => {
  it('leaves the marker on the last tool, and schema properties in their order', () => {
    const { tools } = stabilize(claude({ tools: [tool('c'), tool('b'), { ...tool('a'), ...MARK }] }));
    expect(tools).toEqual([tool('a'), tool('b'), { ...tool('c'), ...MARK }]);
    expect(Object.keys(tools[0].input_schema.properties)).toEqual(['query', 'limit']);
  });

  it('keeps a cache point in its place', () => {
    const [b, a, point] = [
      { toolSpec: { name: 'b' } },
      { toolSpec: { name: 'a' } },
      { cachePoint: { type: 'default' } },
    ];
    expect(stabilize({ toolConfig: { tools: [b, a, point] } })).toEqual({ toolConfig: { tools: [a, b, point] } });
  });

  it('sorts schema keys only when asked', () => {
    expect(Object.keys(stabilize(claude(), { sortSchemaKeys: true }).tools[0].input_schema.properties)).toEqual([
      'limit',
      'query',
    ]);
  });
});

it('renders a block that it does not know, and sees it change', () => {
  const withBlock = (size: number, count: number) => {
    const request = claude({ texts: T.slice(0, count) });
    request.messages[0].content.unshift({ type: 'hologram', shape: { size } });
    return request;
  };
  expect(render(withBlock(1, 3)).segments[4].text).toBe('hologram\n{"size":1}');
  expect(compare(withBlock(1, 3), withBlock(2, 5)).stable).toBe(false);
});

it('says which request is malformed, and where', () => {
  const attempt = () => compare(claude(), { ...claude(), messages: [{ role: 'user', content: 5 }] });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(expect.objectContaining({ input: 'after', path: '/messages/0/content' }));
});
