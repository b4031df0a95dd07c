import { asSent, InputError } from '@prefixlint/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { locate } from '../src/input/json/locate.js';
import { JsonReader } from '../src/input/json/reader.js';

fc.configureGlobal({ seed: 11, numRuns: 400 });

const value = fc.jsonValue({ stringUnit: 'grapheme', maxDepth: 3 });
const document = fc
  .tuple(fc.array(value, { maxLength: 4 }), value, fc.constantFrom('', ' ', '\t'))
  .map(([messages, system, indent]) =>
    JSON.stringify({ request: { system, messages, input: system }, other: messages }, null, indent),
  );

it('reads what JSON.parse reads, whatever it has read before', () => {
  const reader = new JsonReader();
  fc.assert(
    fc.property(
      document,
      (text) => void expect(JSON.stringify(reader.read(Buffer.from(text)))).toBe(JSON.stringify(JSON.parse(text))),
    ),
  );
});

it('refuses exactly what JSON.parse refuses', () => {
  const reader = new JsonReader();
  const damage = fc.constantFrom('', '"', '\\', ',', ':', '{', '}', '[', ']', '0', '-', 'e', '\n', 'x');
  fc.assert(
    fc.property(document, fc.nat(), fc.nat(2), damage, (text, place, cut, inserted) => {
      reader.read(Buffer.from(text));
      const at = place % text.length;
      const bytes = Buffer.from(text.slice(0, at) + inserted + text.slice(at + cut));
      let expected;
      try {
        expected = JSON.parse(bytes.toString());
      } catch {
        expect(() => reader.read(bytes)).toThrow(InputError);
        return;
      }
      expect(JSON.stringify(reader.read(bytes))).toBe(JSON.stringify(expected));
    }),
    { numRuns: 3000 },
  );
});

it('keeps integer-like keys and numbers as they were sent', () => {
  const { tools } = new JsonReader().read(
    Buffer.from('{"tools": [{"b": 1.0, "10": 12345678901234567890, "2": "\\u00e9"}]}'),
  );
  expect(asSent.get(tools[0])).toBe('{"b":1.0,"10":12345678901234567890,"2":"é"}');
});

it('returns the same object for a message that it has seen', () => {
  const reader = new JsonReader();
  const message = JSON.stringify({ role: 'user', content: 'x'.repeat(200) });
  const [first, second] = [`{"messages":[${message}]}`, `{"a":1,"messages":[${message},{}]}`].map((text) =>
    reader.read(Buffer.from(text)),
  );
  expect(second.messages[0]).toBe(first.messages[0]);
});

it('stays exact while it forgets and reuses its memory', () => {
  const reader = new JsonReader();
  const message = (id: number) => ({ role: 'user', content: `${'x'.repeat(20_000)}${String(id).padStart(5)}` });
  for (let step = 0; step < 1500; step++) {
    const messages = [step % 7, step, step >> 1].map(message);
    expect(
      reader.read(Buffer.from(JSON.stringify({ messages }))).messages.map(({ content }) => content.slice(-5)),
    ).toEqual(messages.map(({ content }) => content.slice(-5)));
  }
});

it('locates a character of a decoded string in the file', () => {
  const bytes = Buffer.from('{"a/b": [0, {"text": "é\\n\\u00e9😀\\"X"}]}');
  expect(bytes.toString('utf8', locate(bytes, '/a~1b/1/text', 6))).toBe('X"}]}');
});
