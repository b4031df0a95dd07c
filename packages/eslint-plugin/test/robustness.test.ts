import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Analyser, LINT_RULES, problemsOf, readSettings } from '../src/index.js';
import { chat, lint } from './support.js';

const { expression, statement } = fc.letrec<{ expression: string; statement: string }>((tie) => {
  const [e, s] = [tie('expression'), tie('statement')];
  const fill = (shape: string) =>
    fc.tuple(e, e, e).map((parts) => shape.replace(/#(\d)/g, (_, index) => `(${parts[index]})`));
  const shapes = [
    '#0 + #1',
    '#0 - #1',
    '#0 / #1',
    '#0 < #1',
    '#0 ? #1 : #2',
    '#0 ?? #1',
    '#0 && #1',
    '[#0, ...#1]',
    '{ role: #0, content: #1, cache_control: #2 }',
    '{ ...#0 }',
    '#0[#1]',
    '#0.length',
    '#0.content',
    '`${#0}`',
    '#0(#1)',
    'new Date(#0)',
    'JSON.stringify(#0)',
    'Object.entries(#0)',
    'structuredClone(#0)',
    'await #0',
    '#0.map(async (a, b) => #1)',
    '#0.filter((a) => #1)',
    '#0.reduce((a, b) => #1, #2)',
    ...'push slice splice join replace split concat at sort padStart toFixed toString repeat format toLocaleString'
      .split(' ')
      .map((name) => `#0.${name}(#1, #2)`),
  ];
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        'a',
        'b',
        'messages',
        '-2',
        '0',
        '99',
        `'x'`,
        'null',
        '[]',
        '/T.*/',
        'new Date()',
        'Date.now()',
        'Math.random()',
      ),
      fc.constantFrom(...shapes).chain(fill),
      fc.constantFrom(...shapes).chain(fill),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('a = #0;', 'b += #0;', 'a.content = #0;', 'a[#0] = #1;', 'b.push(#0);', '#0;').chain(fill),
      fc.tuple(e, s, s).map(([test, yes, no]) => `if (${test}) { ${yes} } else { ${no} }`),
      fc.tuple(e, s).map(([list, body]) => `for (const c of ${list}) { ${body} }`),
    ),
  };
});

it('analyses any program without failing', () => {
  const analyser = new Analyser(readSettings({}));
  const property = fc.property(fc.array(statement, { maxLength: 5 }), expression, (statements, system) => {
    const module = analyser.project.open(
      '/nowhere/a.ts',
      chat(`[${system}, a, b]`, `let a = {}, b = []; ${statements.join(' ')}`),
    );
    const analysis = analyser.analyse(module);
    for (const rule of Object.values(LINT_RULES)) {
      for (const { at } of problemsOf(rule, analysis, true)) expect(module.source(at)).not.toBe('');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('ends on values that double at each step', () => {
  const doubling = Array.from(
    { length: 60 },
    (_, n) => `const a${n + 1} = [a${n}, a${n}, \`\${a${n}}\${a${n}}\`];`,
  ).join('');
  const branching = 'if (messages.x) { s = s.replace("a", s + s); l = l.concat(l, [s]); }'.repeat(100);
  expect(
    lint(chat('a60.flat().join() + s + l.join()', `const a0 = ['x']; ${doubling} let s = 'a', l = []; ${branching}`)),
  ).toEqual([]);
});
