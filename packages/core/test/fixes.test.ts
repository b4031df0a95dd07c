import stableStringify from 'fast-json-stable-stringify';
import { expect, it } from 'vitest';
import { compare, RULES, stabilize } from '../src/index.js';
import { chat, claude, errorsOf, MARK, prose, RULEBOOK, tool, TOOLS, turns } from './requests.js';

type Pair = [object, object];
const T = turns(31);

const grown = (build, first = {}, second = {}): Pair => [
  build({ texts: T.slice(0, 3), ...first }),
  build({ texts: T.slice(0, 5), ...second }),
];
const inSystem = (first: string, second: string) =>
  grown(claude, { system: `${first}\n${RULEBOOK}` }, { system: `${second}\n${RULEBOOK}` });
/** Each value stands in the user's turn of its request, and that turn is replayed unchanged. */
const inTurns = (first: string, second: string) =>
  grown(claude, { texts: [T[0], T[1], first + T[2]] }, { texts: [T[0], T[1], first + T[2], T[3], second + T[4]] });
const withFields = ([before, after]: Pair, first: object, second: object): Pair => [
  { ...before, ...first },
  { ...after, ...second },
];
const unmarked = (request) =>
  JSON.parse(JSON.stringify(request, (key, value) => (key === 'cache_control' ? undefined : value)));
function marked(request, ...indices: number[]) {
  const copy = structuredClone(request);
  for (const index of indices) Object.assign(copy.messages[index].content[0], MARK);
  return copy;
}
const billed = (hash: string) => (request) => ({
  url: 'http://localhost:8000/v1/messages',
  request: {
    ...request,
    system: [...(hash ? [{ type: 'text', text: `x-anthropic-billing-header: cch=${hash};` }] : []), ...request.system],
  },
});
const valueCase = (first: string, second: string) => ({
  broken: inSystem(first, second),
  advice: /into the user's turn/,
  fixed: inTurns(first, second),
});
const [before, after] = grown(claude);
const systemOnly = (count: number) => ({ ...unmarked(claude({ texts: T.slice(0, count) })), system: before.system });

const CASES: Record<string, { broken: Pair; advice: RegExp; fixed: Pair }> = {
  timestamp: valueCase('Now: 14:03:27', 'Now: 14:03:41'),
  'random-id': valueCase('Trace V1StGXR8_Z5jdHi6B-myT', 'Trace 3kTMd9aQ2x_LpW8vRz0Yb'),
  counter: valueCase('Step 3 of 20', 'Step 4 of 20'),
  'content-change': valueCase('The user has a tent open in the editor.', 'Nobody is looking at anything much.'),
  'tool-order': {
    broken: grown(claude, {}, { tools: TOOLS.toReversed() }),
    advice: /stabilize/,
    fixed: grown(claude, {}, { tools: TOOLS.toReversed() }).map((request) => stabilize(request)),
  },
  'tool-set': {
    broken: grown(chat, {}, { tools: TOOLS.slice(1) }),
    advice: /allowed_tools/,
    fixed: withFields(
      grown(chat),
      {},
      { tool_choice: { type: 'allowed_tools', tools: [{ type: 'function', name: 'find' }] } },
    ),
  },
  'tool-definition': {
    broken: grown(claude, { tools: [tool('skill', 'Skills: none yet')] }, { tools: [tool('skill', 'Skills: charts')] }),
    advice: /in a message/,
    fixed: inTurns('Skills: none yet', 'Skills: charts'),
  },
  'key-order': {
    broken: inSystem('{"plan":"pro","seats":3}', '{"seats":3,"plan":"pro"}'),
    advice: /stable stringify/,
    fixed: inSystem(stableStringify({ plan: 'pro', seats: 3 }), stableStringify({ seats: 3, plan: 'pro' })),
  },
  whitespace: {
    broken: grown(claude, {}, { system: RULEBOOK.replaceAll('\n', '\r\n') }),
    advice: /line ends/,
    fixed: grown(claude, {}, { system: RULEBOOK.replaceAll('\n', '\r\n').replaceAll('\r\n', '\n') }),
  },
  'content-order': {
    broken: inSystem(['maps', 'charts', 'mail'].join(), ['mail', 'maps', 'charts'].join()),
    advice: /sort/,
    fixed: inSystem(['maps', 'charts', 'mail'].sort().join(), ['mail', 'maps', 'charts'].sort().join()),
  },
  'history-rewrite': {
    broken: [claude({ texts: T.slice(2, 7) }), claude({ texts: T.slice(4, 9) })],
    advice: /keep that start/,
    fixed: [claude({ texts: T.slice(2, 7) }), claude({ texts: T.slice(2, 9) })],
  },
  'model-change': {
    broken: [before, { ...after, model: 'claude-haiku-5-5' }],
    advice: /one model/,
    fixed: [before, after],
  },
  'setting-change': {
    broken: withFields([before, after], { output_config: { effort: 'low' } }, { output_config: { effort: 'high' } }),
    advice: /once/,
    fixed: withFields([before, after], { output_config: { effort: 'low' } }, { output_config: { effort: 'low' } }),
  },
  'cache-key': {
    broken: withFields(grown(chat), { prompt_cache_key: 'a1' }, { prompt_cache_key: 'b2' }),
    advice: /same prompt_cache_key/,
    fixed: withFields(grown(chat), { prompt_cache_key: 'support' }, { prompt_cache_key: 'support' }),
  },
  'attribution-header': {
    broken: [billed('1a2b3')(before), billed('9f8e7')(after)],
    advice: /CLAUDE_CODE_ATTRIBUTION_HEADER=0/,
    fixed: [billed('')(before), billed('')(after)],
  },
  'below-minimum': {
    broken: withFields(
      grown(claude, { system: prose(60) }, { system: prose(60) }),
      { model: 'claude-haiku-4-5' },
      { model: 'claude-haiku-4-5' },
    ),
    advice: /a lower one/,
    fixed: grown(claude, { system: prose(60) }, { system: prose(60) }),
  },
  'no-breakpoint': {
    broken: [unmarked(before), unmarked(after)],
    advice: /system prompt and at the end of the latest turn/,
    fixed: [before, after],
  },
  'invalid-breakpoint': {
    broken: [before, marked(after, 0, 1, 2)],
    advice: /remove the markers of earlier turns/,
    fixed: [before, after],
  },
  'breakpoint-placement': {
    broken: [systemOnly(21), systemOnly(23)],
    advice: /end of the latest turn/,
    fixed: [marked(systemOnly(21), 20), marked(systemOnly(23), 22)],
  },
  lookback: {
    broken: [before, claude({ texts: T })],
    advice: /that the earlier request marked/,
    fixed: [before, marked(claude({ texts: T }), 2)],
  },
};

it.each(Object.entries(CASES))('%s: following the fix gives a stable pair', (rule, { broken, advice, fixed }) => {
  const report = compare(...broken);
  expect(errorsOf(report)).toEqual([rule]);
  expect(report.findings[0].fix).toMatch(advice);
  expect(compare(...fixed)).toMatchObject({ stable: true, findings: [], tokens: { lost: 0 } });
});

it('has a case for every rule that a pair can show', () => {
  expect([...Object.keys(CASES), 'ttl-expired', 'unknown'].sort()).toEqual(Object.keys(RULES).sort());
});
