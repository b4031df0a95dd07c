import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { matchers } from '../../dist/vitest.js';
import { prefixlint, scratch } from '../support/cli.js';
import { HANDBOOK, request } from './support.js';

expect.extend(matchers);

const stamped = () => request(`Now: ${new Date().toISOString()}\n${HANDBOOK}`);

test('toHaveStablePrefix passes the advised fixes, with two calls', async () => {
  const build = vi.fn(async () =>
    request(`Today is ${new Date().toISOString().slice(0, 10)}.\n${HANDBOOK}`, {
      cache_control: { type: 'ephemeral' },
      messages: [{ role: 'user', content: `${new Date().toISOString()} Where is my parcel?` }],
    }),
  );
  await expect(build).toHaveStablePrefix();
  expect(build).toHaveBeenCalledTimes(2);
});

test('it fails on a time, under fake timers too', async () => {
  await expect(expect(stamped).toHaveStablePrefix()).rejects.toThrow('timestamp');
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  await expect(stamped).not.toHaveStablePrefix();
  expect(Date.now()).toBe(0);
});

test('it sees a list that the builder reorders in place', async () => {
  const tools = ['a', 'b'].map((name) => ({ name, input_schema: { type: 'object' } }));
  await expect(expect(() => request(HANDBOOK, { tools: tools.reverse() })).toHaveStablePrefix()).rejects.toThrow(
    'tool-order',
  );
});

test('only the builder sees the moved clock, and a builder that throws leaves no hook', async () => {
  const [RealDate, now, start] = [Date, Date.now, Date.now()];
  const pending = expect(() => sleep(30, request(HANDBOOK))).toHaveStablePrefix();
  await sleep(45);
  expect(Date.now() - start).toBeLessThan(3_600_000);
  await pending;
  await expect(expect(() => Promise.reject(new Error('no database'))).toHaveStablePrefix()).rejects.toThrow(
    'no database',
  );
  expect([Date, Date.now]).toEqual([RealDate, now]);
});

test('a misuse throws, with or without not', async () => {
  await expect(expect(request(HANDBOOK)).not.toHaveStablePrefix()).rejects.toThrow('a function');
  await expect(expect(() => []).not.toHaveStablePrefix()).rejects.toThrow('no request');
  expect(() => expect({}).not.toReusePrefixOf({})).toThrow('not a request');
});

test('toReusePrefixOf fails with the findings that diff prints', () => {
  const [before, after] = ['14:03:27', '14:03:41'].map((time) => request(`Now: 2026-11-10 ${time}\n${HANDBOOK}`));
  expect({ ...before, messages: [{ role: 'user', content: 'Another question' }] }).toReusePrefixOf(before);
  const printed = prefixlint(['diff', 'a.json', 'b.json'], {
    cwd: scratch({ 'a.json': before, 'b.json': after }),
  }).stdout;
  const lines = printed.split('\n').filter((line) => line && !line.includes('b.json'));
  expect(lines.length).toBeGreaterThan(4);
  for (const line of lines) expect(() => expect(after).toReusePrefixOf(before)).toThrow(line);
});
