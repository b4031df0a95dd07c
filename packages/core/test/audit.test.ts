import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Audit } from '../src/index.js';
import { BUILDERS, chat, claude, prose, RULEBOOK, tool, TOOLS, turns } from './requests.js';

const START = Date.parse('2026-12-01T09:00:00Z');
const MINUTE = 60_000;

function audit(entries: object[], options = {}) {
  const replay = new Audit({ each: true, ...options });
  entries.forEach((entry, index) => replay.add({ file: 'log', line: index + 1, time: START + index * 5000, ...entry }));
  return replay.report();
}

const causesOf = ({ causes }) => Object.fromEntries(causes.map(({ rule, requests }) => [rule, requests]));
const conversation = (build, topic: string, count: number, parts: (step: number) => object = () => ({})) =>
  Array.from({ length: count }, (_, step) => ({
    request: build({ texts: turns(2 * step + 1, topic), ...parts(step) }),
  }));
const usage = (total: number, read: number, written = 0) => ({ total, read, written, writtenLong: 0, output: 0 });

it.each(Object.entries(BUILDERS))('%s: finds each predecessor however conversations interleave', (_, build) => {
  const talks = ['elm', 'fir', 'oak'].map((topic) => conversation(build, topic, 4));
  const order = fc.shuffledSubarray([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2], { minLength: 12 });
  fc.assert(
    fc.property(order, (owners) => {
      const report = audit(
        owners.map((owner, index) => talks[owner][owners.slice(0, index).filter((other) => other === owner).length]),
      );
      expect(report.causes).toEqual([]);
      expect(report.prompts).toHaveLength(1);
      owners.forEach((owner, index) => {
        const earlier = owners.slice(0, index).lastIndexOf(owner);
        if (earlier >= 0) expect(report.each[index].predecessor.line).toBe(earlier + 1);
      });
    }),
    { seed: 4, numRuns: 8 },
  );
});

it('does not take a conversation from the same script for a rewrite of another', () => {
  let tick = 10;
  const scripted = (order: number) =>
    conversation(claude, 'elm', 3, (step) => ({
      system: `Now: 09:14:${tick++}\n${RULEBOOK}`,
      texts: turns(2 * step + 1).with(0, `Where is order ${order}?`),
    }));
  expect(causesOf(audit([...scripted(70412), ...scripted(70449)]))).toEqual({ timestamp: 5 });
});

it('keeps side calls and subagents apart', () => {
  const [first, second, third] = conversation(claude, 'elm', 3);
  const title = { request: claude({ system: prose(200, 'yew'), tools: [], texts: turns(3, 'elm') }) };
  const subagent = { request: claude({ system: prose(200, 'ash'), tools: TOOLS.slice(1), texts: turns(1, 'fir') }) };
  const cheaper = { request: { ...claude({ texts: turns(1, 'oak') }), model: 'claude-haiku-5-5' } };
  const report = audit([first, second, title, subagent, cheaper, third, third, first]);
  expect(report.causes).toEqual([]);
  expect(report.each[5].predecessor.line).toBe(2);
});

it('keeps two apps apart that have a tool in common', () => {
  const other = claude({
    system: prose(200, 'ash'),
    tools: [TOOLS[0], tool('find', 'Finds a flight.')],
    texts: turns(1, 'elm'),
  });
  expect(audit([...conversation(claude, 'elm', 2), { request: other }]).causes).toEqual([]);
});

it('counts a changed prefix in new conversations too, and no token under two causes', () => {
  let tick = 10;
  const faulty = () => ({ system: `Now: 09:14:${tick++}\n${RULEBOOK}`, tools: tick % 2 ? TOOLS : TOOLS.toReversed() });
  const report = audit([...conversation(claude, 'elm', 3, faulty), ...conversation(claude, 'fir', 3, faulty)]);
  expect(report.causes.find(({ rule }) => rule === 'timestamp').requests).toBe(5);
  expect(report.causes.map(({ rule }) => rule).sort()).toEqual(['timestamp', 'tool-order']);
  expect(report.causes[0].lostTokens + report.causes[1].lostTokens).toBeCloseTo(report.tokens.lost, -1);
  expect(report.notes[0]).toMatch(/costs more than it saves/);
});

it('predicts the cost that the fixed app then has', () => {
  const broken = audit(conversation(claude, 'elm', 6, (step) => ({ system: `Now: 09:14:1${step}\n${RULEBOOK}` })));
  const fixed = audit(conversation(claude, 'elm', 6, () => ({ system: `Now: 09:14:10\n${RULEBOOK}` })));
  expect(broken.usd.fixed).toBeCloseTo(fixed.usd.billed, 4);
  expect(broken.fixedHitRate).toBeCloseTo(fixed.hitRate, 3);
});

it('tells a pause from a cold start, and the long lifetime cures the pause', () => {
  const paused = (entries: object[]) => entries.map((entry, index) => ({ ...entry, time: START + index * 7 * MINUTE }));
  const talk = conversation(claude, 'elm', 4);
  const report = audit(paused([...talk, ...conversation(claude, 'fir', 1)]));
  expect(causesOf(report)).toEqual({ 'ttl-expired': 3 });
  expect(report.coldStarts.requests).toBe(1);
  const long = JSON.parse(
    JSON.stringify([...talk, ...conversation(claude, 'fir', 1)]).replaceAll('"ephemeral"', '"ephemeral","ttl":"1h"'),
  );
  const cured = audit(paused(long));
  expect(cured.causes).toEqual([]);
  expect(report.whatIf.find(({ scenario }) => scenario === 'long-lifetime').usd).toBeCloseTo(cured.usd.billed, 6);
});

it('does not blame expiry for the old entry that a sliding window falls back on', () => {
  const T = turns(11);
  const texts = [T.slice(0, 1), T.slice(0, 3), T.slice(0, 5), T.slice(0, 7), [T[0], ...T.slice(3, 9)]];
  const report = audit(
    texts.map((each, index) => ({ request: claude({ texts: each }), time: START + index * 3 * MINUTE })),
  );
  expect(causesOf(report)).toEqual({ 'history-rewrite': 1 });
});

it('renews an entry with each read', () => {
  expect(
    audit(conversation(claude, 'elm', 4).map((entry, index) => ({ ...entry, time: START + index * 4 * MINUTE })))
      .causes,
  ).toEqual([]);
});

it('takes usage for the truth, and calls a miss with no cause unknown', () => {
  const [first, second, third] = conversation(chat, 'elm', 3);
  const report = audit([
    { ...first, usage: usage(6000, 0) },
    { ...second, usage: usage(6080, 5888) },
    { ...third, usage: usage(6160, 0) },
  ]);
  expect(report.tokens).toMatchObject({ total: 18_240, read: 5888 });
  expect(report.usd.billed).toBeCloseTo((12_352 * 2.5 + 5888 * 0.25) / 1e6, 9);
  expect(causesOf(report)).toEqual({ unknown: 1 });
});

it('does not hold the usage of a server tool against the replay', () => {
  const [first, second] = conversation(claude, 'elm', 2, () => ({
    tools: [{ type: 'web_search_20250305', name: 'web_search' }],
  }));
  expect(
    audit([
      { ...first, usage: usage(30_000, 0, 9000) },
      { ...second, usage: usage(45_000, 9000) },
    ]).causes,
  ).toEqual([]);
});

it('makes a sliding window an error, and one compaction a warning', () => {
  const window = (from: number, to: number) => ({ request: claude({ texts: turns(21).slice(from, to) }) });
  expect(audit([window(0, 7), window(2, 9), window(4, 11)]).causes).toMatchObject([
    { rule: 'history-rewrite', severity: 'error', requests: 2 },
  ]);
  expect(audit([window(0, 9), window(6, 11), window(6, 13)]).causes).toMatchObject([
    { rule: 'history-rewrite', severity: 'warning', requests: 1 },
  ]);
});

it('prices missing markers, and what better ones would save', () => {
  const bare = JSON.parse(
    JSON.stringify(conversation(claude, 'elm', 5), (key, value) => (key === 'cache_control' ? undefined : value)),
  );
  const report = audit(bare);
  expect(causesOf(report)).toEqual({ 'no-breakpoint': 4 });
  expect(report.whatIf.find(({ scenario }) => scenario === 'better-breakpoints').usd).toBeCloseTo(
    audit(conversation(claude, 'elm', 5)).usd.billed,
    6,
  );
});

it('tells expiry from usage alone, and says what it cannot tell', () => {
  const call = (minute: number, billed) => ({
    model: 'claude-opus-5-5',
    thread: 'a',
    time: START + minute * MINUTE,
    usage: billed,
  });
  const report = audit([
    call(0, usage(9000, 0, 9000)),
    call(1, usage(9500, 9000, 500)),
    call(20, usage(9900, 0, 9900)),
  ]);
  expect(report.causes).toMatchObject([{ rule: 'ttl-expired', requests: 1, lostTokens: 9500 }]);
  expect(report.notes.join()).toMatch(/cannot tell which text changed/);
});

it('skips a malformed request, and honours the config', () => {
  const entries = [
    ...conversation(claude, 'elm', 2, (step) => ({ tools: [tool('a', `Version ${'ab'[step]}`)] })),
    { request: { messages: 5 } },
  ];
  expect(audit(entries)).toMatchObject({
    requests: 2,
    skipped: [{ line: 3, reason: 'expected a list, found a number at /messages' }],
    causes: [{ rule: 'tool-definition' }],
  });
  expect(audit(entries, { config: { ignore: [{ rule: 'tool-definition', path: '/tools/*' }] } }).causes).toEqual([]);
});
