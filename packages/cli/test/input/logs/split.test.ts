import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JsonSplitter } from '../../../src/input/logs/split/json.js';
import { RecordLists } from '../../../src/input/logs/split/lists.js';

const lists = new RecordLists(['log.entries[]', 'a[].b[]']);

function split(text, size) {
  const found = { records: [], skipped: [] };
  const bytes = Buffer.from(text);
  const record = (part, line, offset) => {
    expect(part.equals(bytes.subarray(offset, offset + part.length))).toBe(true);
    if (part.toString().trim()) found.records.push({ text: part.toString().trim(), line });
  };
  const splitter = new JsonSplitter({ record, skip: (line) => found.skipped.push(line) }, lists);
  const reused = Buffer.alloc(size);
  for (let at = 0; at < bytes.length; at += size)
    splitter.push(reused.subarray(0, bytes.copy(reused, 0, at, at + size)));
  splitter.end();
  return found;
}

const tricky = fc.string({ unit: fc.constantFrom('"', '\\', '{', '}', '[', ']', ',', '\n', 'é', 'x') });
const records = fc.array(fc.record({ text: tricky, value: fc.jsonValue({ maxDepth: 3 }) }), { minLength: 1 });
const LAYOUTS = {
  'one after another': (list, indent) => list.map((item) => JSON.stringify(item, null, indent)).join('\n'),
  'glued together': (list) => list.map((item) => JSON.stringify(item)).join(''),
  'an array': (list, indent) => JSON.stringify(list, null, indent),
  'a nested list': (list, indent) => JSON.stringify({ x: list, log: { y: '[', entries: list, z: list } }, null, indent),
  'lists in a list': (list, indent) =>
    JSON.stringify({ a: list.map((item) => ({ x: item, b: [item] })) }, null, indent),
};

describe('JsonSplitter', () => {
  it.each(Object.entries(LAYOUTS))('finds what JSON.parse finds in %s, however it is chunked', (_, layOut) => {
    const property = fc.property(
      records,
      fc.constantFrom(0, 2, '\t'),
      fc.boolean(),
      fc.integer({ min: 1, max: 90 }),
      (list, indent, crlf, size) => {
        const text = layOut(list, indent).replaceAll('\n', crlf ? '\r\n' : '\n');
        const found = split(text, size);
        expect(found.skipped).toEqual([]);
        expect(found.records.map((record) => JSON.parse(record.text))).toEqual(JSON.parse(JSON.stringify(list)));
        for (const record of found.records)
          expect(text.split('\n')[record.line - 1]).toContain(record.text.split(/\r?\n/)[0]);
      },
    );
    fc.assert(property, { seed: 4 });
  });

  const line = '{"text":"a \\" b","list":[{"n":1},2]}';

  it.each([
    ['JSONL', '', '', ''],
    ['an array with a record on each line', '[\n', ',', ']'],
  ])('loses only the cut-off line of %s, wherever it is cut', (_, before, comma, after) => {
    for (let broken = 0; broken < 3; broken++) {
      for (let length = 1; length < line.length; length++) {
        const rows = [0, 1, 2, 3].map((index) => (index === broken ? line.slice(0, length) : line + comma));
        const found = split(`${before}${rows.join('\n')}\n${after}`, 4096);
        const whole = found.records.filter(({ text }) => text === line).map((record) => record.line);
        const first = before ? 2 : 1;
        expect(whole).toEqual([0, 1, 2, 3].filter((index) => index !== broken).map((index) => index + first));
        expect(found.skipped.length + found.records.length).toBe(4);
      }
    }
  });

  it('ends on any bytes', () => {
    fc.assert(
      fc.property(
        tricky,
        fc.integer({ min: 1, max: 5 }),
        (text, size) => split(text, size).records.length <= text.length,
      ),
      { seed: 4, numRuns: 2000 },
    );
  });
});
