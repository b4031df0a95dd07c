import { expect, it } from 'vitest';
import { compare } from '../src/index.js';
import { chat, errorsOf, RULEBOOK, turns } from './requests.js';

const pair = (first: string, second: string, options = {}) =>
  compare(
    chat({ system: `You help.\n${first}\n${RULEBOOK}` }),
    chat({ system: `You help.\n${second}\n${RULEBOOK}`, texts: turns(5) }),
    options,
  );

const MOMENTS = [
  Date.UTC(2026, 11, 31, 22, 59, 58, 120),
  Date.UTC(2026, 11, 31, 22, 59, 59, 980),
  Date.UTC(2027, 0, 2, 1, 7, 3),
];
const LOCALES = [
  'en-US',
  'en-GB',
  'de',
  'fr',
  'es',
  'pt-BR',
  'it',
  'nl',
  'ru',
  'pl',
  'tr',
  'fi',
  'ja',
  'zh',
  'ko',
  'vi',
  'hi',
  'ar-EG',
  'id',
];

it.each(LOCALES)('names dates and times in %s', (locale) => {
  for (const style of ['short', 'medium', 'long', 'full'] as const) {
    const write = (moment: number, timeStyle?) =>
      `Info: ${new Date(moment).toLocaleString(locale, { dateStyle: style, timeStyle, timeZone: 'UTC' })}`;
    for (const [first, second] of [
      [write(MOMENTS[0], 'medium'), write(MOMENTS[1], 'medium')],
      [write(MOMENTS[0], 'medium'), write(MOMENTS[2], 'medium')],
      [write(MOMENTS[0]), write(MOMENTS[2])],
    ]) {
      expect(errorsOf(pair(first, second)), `${first} -> ${second}`).toEqual(['timestamp']);
    }
  }
});

it.each([
  ['timestamp', '2027-01-04T09:14:52.120Z', '2027-01-04T09:14:52.981Z'],
  ['timestamp', 'Mon, 04 Jan 2027 23:59:52 GMT', 'Tue, 05 Jan 2027 00:00:31 GMT'],
  ['timestamp', 'generated: 1799054092', 'generated: 1799054131'],
  ['timestamp', 'ts=1799054092.123456', 'ts=1799054131.99'],
  ['timestamp', 'log_20270104_091452.txt', 'log_20270104_091531.txt'],
  ['timestamp', 'run-2027-01-04T09-14-52', 'run-2027-01-04T09-15-31'],
  ['timestamp', 'Synced 3 minutes ago', 'Synced 4 minutes ago'],
  ['timestamp', 'Synced 59 minutes ago', 'Synced 1 hour ago'],
  ['timestamp', 'Synced just now', 'Synced 2 minutes ago'],
  ['timestamp', 'Token expires in 14m 20s', 'Token expires in 13m 2s'],
  ['timestamp', 'It is Monday morning.', 'It is Monday afternoon.'],
  ['timestamp', 'It is 9 AM', 'It is 10 AM'],
  ['timestamp', 'Today is January 4th', 'Today is January 5th'],
  ['timestamp', 'datetime.datetime(2027, 1, 4, 9, 14, 52)', 'datetime.datetime(2027, 1, 4, 9, 15, 3)'],
  [
    'timestamp',
    'https://x.test/a.pdf?Expires=1799054092&Signature=aB3dE5fG7h',
    'https://x.test/a.pdf?Expires=1799054131&Signature=Zy9xW7vU5t',
  ],
  ['random-id', 'id 3f2b8c1e-7a4d-4e9b-b1c2-5d6e7f8a9b0c', 'id 9c1d2e3f-2026-4112-8a2b-1799054092ab'],
  ['random-id', 'msg 01JGQ8Z3X4M5N6P7Q8R9S0T1V2', 'msg 01JGQ8Z9K2A7B3C4D5E6F7G8H9'],
  ['random-id', '<doc-xKpQwmZrTnBvLcHsYdGfa>', '<doc-uJeRt_NoPaMiWqXzCbVk7>'],
  ['random-id', 'cuid tz4a98xxat96iws9zmbrgj3a', 'cuid pfh0haxfpzowht3oi213cqos'],
  ['random-id', 'HEAD is at 3fa9c1d', 'HEAD is at b71e024'],
  ['random-id', 'Work in /tmp/agent-Xk3Fq9/', 'Work in /tmp/agent-pLmNoQ/'],
  [
    'random-id',
    'Work in C:\\Users\\a\\AppData\\Local\\Temp\\tmpab_cd',
    'Work in C:\\Users\\a\\AppData\\Local\\Temp\\tmpxyzuv',
  ],
  ['random-id', 'nonce q83vEjRWeJq8/3+Az7s5Cg==', 'nonce Zm9vYmFy+mF6cXV4MTIzNA=='],
  ['random-id', 'seed 0.8237461928374', 'seed 0.1192837465012'],
  ['random-id', 'Process pid 48213', 'Process pid 51877'],
  ['random-id', 'requestId: req_8fk2', 'requestId: req_x91m'],
  ['random-id', 'Host api-7d9f8b6c5-xkqpz', 'Host api-7d9f8b6c5-m2wvt'],
  ['counter', 'Step 9 of 20', 'Step 10 of 20'],
  ['counter', 'Used 9,870 tokens (4.9%)', 'Used 12,345 tokens (6.2%)'],
  ['counter', 'You have 1 unread message', 'You have 2 unread messages'],
  ['counter', 'Spent $0.42 so far', 'Spent $1.07 so far'],
  ['counter', 'Tokens used: 1998', 'Tokens used: 2027'],
  ['whitespace', 'Be brief.', 'Be brief. '],
  ['whitespace', 'Be brief.', 'Be\u00a0brief.'],
  ['whitespace', 'Be brief.', '\ufeffBe brief.'],
  ['whitespace', 'caf\u00e9', 'cafe\u0301'],
  ['whitespace', 'Data: {"a":1,"b":2}', 'Data: {"a": 1, "b": 2}'],
  ['key-order', "User: {'name': 'Ann', 'plan': 'pro'}", "User: {'plan': 'pro', 'name': 'Ann'}"],
  ['key-order', 'User: {\n  "name": "Ann",\n  "plan": "pro"\n}', 'User: {\n  "plan": "pro",\n  "name": "Ann"\n}'],
  ['content-order', '1. maps\n2. charts\n3. mail', '1. mail\n2. maps\n3. charts'],
  ['content-order', 'Items: [{"id":1},{"id":2}]', 'Items: [{"id":2},{"id":1}]'],
  ['content-change', 'Cut at \ud83d', 'Cut at \ud83e'],
  ['content-change', 'Open file: utf8Decoder2.ts', 'Open file: base64Encoder.ts'],
  ['content-change', 'The user is Ann.', 'The user is Bartholomew.'],
  ['content-change', 'Open file: useAuthStore.ts', 'Open file: getUserData2.ts'],
  ['content-change', 'Region: us-east-1', 'Region: eu-west-2'],
  ['content-change', 'Branch: feature/login', 'Branch: bugfix/header'],
  ['content-change', '[09:14] Ann: where is my parcel, please?', '[09:15] Bob: the tent leaks at every seam'],
])('names %s: %j to %j', (rule, first, second) => {
  expect(errorsOf(pair(first, second))).toEqual([rule]);
});

it('reports every killer in a pair, in order', () => {
  const middle = RULEBOOK.slice(0, 2000);
  const report = pair(
    `At 09:14:52\n${middle}\nRun 3fa9c1d07b\n${middle}\nmaps, mail, charts`,
    `At 09:15:31\n${middle}\nRun b71e0249ce\n${middle}\ncharts, maps, mail`,
  );
  expect(errorsOf(report)).toEqual(['timestamp', 'random-id', 'content-order']);
});

it('takes a date for a note in a whole app, and a time of day for an error', () => {
  expect(pair('Today is 2027-01-04', 'Today is 2027-01-05', { scope: 'app' })).toMatchObject({
    stable: true,
    findings: [{ severity: 'info' }],
  });
  expect(pair('Monday 2027-01-04, 09:14', 'Tuesday 2027-01-05, 11:15', { scope: 'app' }).stable).toBe(false);
});
