import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compare, render, stabilize } from '../src/index.js';
import { BUILDERS, RULEBOOK, tool, turns, valueAt } from './requests.js';

fc.configureGlobal({ seed: 20270104, numRuns: 40 });

const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 }).filter((value) => value.trim() !== '');
const SCHEMAS = ['input_schema', 'parameters', 'json'];

/** Reverses the keys of the envelope, and leaves schemas as they are. */
function respell(value) {
  if (Array.isArray(value)) return value.map(respell);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, member]) => [key, SCHEMAS.includes(key) ? member : respell(member)]),
  );
}

describe.each(Object.entries(BUILDERS))('%s', (api, build) => {
  it('is recognised without a flag', () => {
    expect(render(build()).api).toBe(api);
  });

  it('loses nothing when turns are appended', () => {
    fc.assert(
      fc.property(fc.array(text, { minLength: 5, maxLength: 9 }), fc.constantFrom(1, 3), (texts, count) => {
        const report = compare(build({ texts: texts.slice(0, count) }), build({ texts: texts.slice(0, count + 2) }));
        expect(report).toMatchObject({ stable: true, findings: [], divergence: null, tokens: { lost: 0 } });
        expect(report.tokens.read).toBeGreaterThan(4000);
      }),
    );
  });

  it('gives the same report for a respelled envelope', () => {
    fc.assert(
      fc.property(text, text, fc.double({ min: 0, max: 1, noNaN: true }), (first, second, temperature) => {
        const before = build({ system: `${first}\n${RULEBOOK}` });
        const after = build({ system: `${second}\n${RULEBOOK}`, texts: turns(5) });
        expect(compare(respell(before), { stream: true, ...respell(after), temperature })).toEqual(
          compare(before, after),
        );
      }),
    );
  });

  it('locates a planted edit exactly', () => {
    const lines = `größe 配送 😀\n${RULEBOOK}`.split('\n');
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: lines.length - 1 }),
        fc.nat(30),
        fc.constantFrom('§', '\t', '9', '\u200b', '😀'),
        (line, column, planted) => {
          const edited = lines.with(line, lines[line].slice(0, column) + planted + lines[line].slice(column));
          const after = build({ system: edited.join('\n'), texts: turns(5) });
          const { stable, divergence } = compare(build({ system: lines.join('\n') }), after);
          expect({ stable, ...divergence }).toMatchObject({ stable: false, line: line + 1, column: column + 1 });
          expect(valueAt(after, divergence.path)).toBe(edited.join('\n'));
          const rendered = Buffer.from(
            render(after)
              .segments.map((segment) => segment.text)
              .join('\n'),
          );
          expect(rendered.subarray(divergence.byteOffset).toString().startsWith(planted)).toBe(true);
        },
      ),
    );
  });

  it('is stable in any order of tools once stabilized', () => {
    const tools = ['zip', 'Alpha', 'beta', 'émit', 'b2', 'b10'].map((name) => tool(name));
    const order = fc.shuffledSubarray(tools, { minLength: tools.length });
    fc.assert(
      fc.property(order, order, (first, second) => {
        const after = build({ tools: second });
        const untouched = structuredClone(after);
        expect(compare(stabilize(build({ tools: first })), stabilize(after))).toMatchObject({
          stable: true,
          divergence: null,
        });
        expect(after).toEqual(untouched);
      }),
    );
  });
});
