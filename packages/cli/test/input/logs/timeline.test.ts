import { symlinkSync } from 'node:fs';
import { constants, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../../../test/support/cli.js';
import { exchange, jsonl, lines, readFolder, readPaths, readText, seconds } from './support.js';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const log = (times, text) => times.map((second) => jsonl(exchange(second, text))).join('');
const clean = log([0, 1, 2], 'café 注文');

describe('files as people save them', () => {
  const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le');

  it.each([
    ['a byte order mark', `\uFEFF${clean}`],
    ['a mark on every line', clean.replaceAll('{"time', '\uFEFF{"time')],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['no last line break', clean.trimEnd()],
    ['commas after lines', clean.replaceAll('\n', ',\n')],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['gzip', gzipSync(clean)],
    ['gzip in several members', Buffer.concat([gzipSync(clean.slice(0, 30)), gzipSync(clean.slice(30))])],
    ['gzip with padding', Buffer.concat([gzipSync(clean), Buffer.alloc(200_000)])],
    ['gzipped UTF-16', gzipSync(utf16)],
  ])('reads %s like a clean file', async (_, content) => {
    const { entries, skipped } = await readText(content);
    expect(skipped).toEqual([]);
    expect(entries).toEqual((await readText(clean)).entries);
  });

  it.each([[''], [gzipSync('')], ['[]']])('finds nothing in an empty log', async (content) => {
    expect(await readText(content)).toMatchObject({ entries: [], skipped: [] });
  });

  it('reads counts that were saved as text, and a page of records in any key order', async () => {
    const usage = { input_tokens: '5', cache_read_input_tokens: '95' };
    const { entries } = await readText({ meta: { page: 1 }, data: [{ response: { usage } }] });
    expect(entries).toMatchObject([{ usage: { total: 100, read: 95 } }]);
  });

  it('counts blank lines', async () => {
    const { entries, skipped } = await readText(`\n \n${clean.replaceAll('\n', '\n\t\r\n')}`);
    expect([lines(entries), skipped]).toEqual([[3, 5, 7], []]);
  });
});

describe('bad input', () => {
  it('reports each bad line with its place, never its text, and goes on', async () => {
    const { entries, skipped } = await readText(
      `SECRET"}]}\n${log([0])}{"a":SECRET}\n{"SECRET":1}\n7\n${log([1])}{"request":"SECRET`,
    );
    expect([lines(entries), lines(skipped)]).toEqual([
      [2, 6],
      [1, 3, 4, 5, 7],
    ]);
    expect(JSON.stringify(skipped)).not.toContain('SECRET');
  });

  it('keeps the whole records of a cut-off array', async () => {
    const text = JSON.stringify(
      range(3).map((second) => exchange(second)),
      null,
      2,
    );
    expect(await readText(text.slice(0, -30))).toMatchObject({
      entries: [{ line: 2 }, { line: 14 }],
      skipped: [{ line: 26 }],
    });
    expect(await readText(text.slice(0, -1))).toMatchObject({
      entries: { length: 3 },
      skipped: [{ reason: 'the file is cut off' }],
    });
  });

  it.each([3, 30_000])('keeps the %i whole lines of a cut-off gzip', async (count) => {
    const { entries, skipped } = await readText(
      gzipSync(`${log(range(count))}{"ti`, { finishFlush: constants.Z_SYNC_FLUSH }),
    );
    expect(entries).toHaveLength(count);
    expect(skipped).toEqual([{ file: 'log', line: count + 1, reason: expect.stringContaining('gzip') }]);
  });

  it.each([
    ['CSV', 'id,model,prompt_tokens,time\n1,gpt-5,7,0\n', /CSV/],
    ['an archive', Buffer.from('PK\x03\x04\0\0\n\n\n'), /not a text file/],
    ['a bare gzip header', Buffer.from([0x1f, 0x8b]), /gzip/],
    ['endless nesting', `{"request":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, /nested/],
  ])('refuses %s in one message', async (_, content, reason) => {
    expect((await readText(content)).skipped).toEqual([
      { file: 'log', line: 1, reason: expect.stringMatching(reason) },
    ]);
  });

  it('refuses a missing path and a folder without logs', async () => {
    await expect(readPaths(['no such log'])).rejects.toThrow('no such log: no such file or folder.');
    await expect(readFolder({ 'notes.txt': '' })).rejects.toThrow('no .jsonl');
  });
});

describe('one timeline', () => {
  it('searches folders, reads each file once and names what it leaves out', async () => {
    const folder = scratch({
      'a/b/requests.jsonl.1.gz': gzipSync(log([1])),
      'requests.jsonl': log([0, 2]),
      'package.json': { name: 'app' },
      'node_modules/x.jsonl': log([3]),
    });
    symlinkSync(folder, `${folder}/a/loop`);
    const read = await readPaths([folder, `${folder}/requests.jsonl`]);
    expect([seconds(read), read.skipped]).toEqual([[0, 1, 2], []]);
    expect(read.notes).toEqual([expect.stringContaining('package.json')]);
    expect(read.progress[0]).toBe(read.progress[1]);
  });

  it('keeps the order of files and lines that have no time', async () => {
    const bare = jsonl({ messages: [] }, { messages: [] });
    const { entries } = await readFolder({ '10.jsonl': bare, '2.jsonl': bare });
    expect(entries.map(({ file, line }) => `${file}:${line}`)).toEqual([
      '2.jsonl:1',
      '2.jsonl:2',
      '10.jsonl:1',
      '10.jsonl:2',
    ]);
  });

  it('sorts any small files', async () => {
    const property = fc.asyncProperty(fc.array(fc.array(fc.nat(50)), { minLength: 1 }), async (files) => {
      const read = await readFolder(Object.fromEntries(files.map((times, index) => [`${index}.jsonl`, log(times)])));
      expect(seconds(read)).toEqual(files.flat().sort((a, b) => a - b));
    });
    await fc.assert(property, { seed: 4, numRuns: 30 });
  });

  it('merges thousands of files that overlap in time and outgrow the window', async () => {
    const text = 'x'.repeat(8000);
    const file = (index) => log([index, 2000 + index, 4000 + index], text);
    const read = await readFolder(
      Object.fromEntries(
        range(2000).map((index) => [`${2000 - index}.log`, index % 4 ? file(index) : gzipSync(file(index))]),
      ),
    );
    expect([seconds(read), read.notes]).toEqual([range(6000), []]);
  });

  const large = 'x'.repeat(100_000);

  it('reorders neighbours in a large file, and is not stalled by a wrong clock', async () => {
    const swapped = range(504).map((index) => 2 * (index ^ 7));
    const odd = range(504).map((index) => 2 * index + 1);
    const read = await readFolder({ 'a.jsonl': log(swapped, large), 'b.jsonl': log(odd.toSpliced(5, 0, 1e6), large) });
    expect([seconds(read), read.notes]).toEqual([[...range(1008), 1e6], []]);
  });

  it('reads a large export that lists the newest call first', async () => {
    const read = await readText(
      JSON.stringify(
        range(500).map((index) => exchange(499 - index, large)),
        null,
        1,
      ),
    );
    expect([seconds(read), read.notes, read.entries.at(-1).line]).toEqual([range(500), [], 2]);
    expect(read.progress[0]).toBe(read.progress[1]);
  });

  it('says so when lines are too far out of order', async () => {
    const read = await readText(log([...range(500).slice(1), 0], large));
    expect([read.entries.length, read.notes]).toEqual([500, [expect.stringMatching(/^1 of the requests/)]]);
  });
});
