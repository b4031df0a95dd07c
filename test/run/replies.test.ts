import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { cannedReply } from '../../packages/cli/src/capture/replies/index.js';
import { sampleOf } from '../../packages/cli/src/capture/replies/schema.js';

const Tree = z.object({
  name: z.string(),
  get children() {
    return z.array(Tree);
  },
  get parent() {
    return Tree.nullable();
  },
});

test.each(
  Object.entries({
    formats: z.object({ a: z.email(), b: z.uuid(), c: z.iso.datetime(), d: z.url(), e: z.iso.date(), f: z.ipv4() }),
    patterns: z.object({
      a: z.string().regex(/^[A-Z]{3}-\d{4}$/),
      b: z
        .string()
        .regex(/^(ab|c)+[^a-z]$/)
        .min(9),
    }),
    numbers: z.object({
      a: z.number().gt(0).lt(1),
      b: z.int().min(18).multipleOf(5),
      c: z.int().negative(),
      d: z.int(),
    }),
    unions: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('a'), n: z.number() }),
      z.object({ kind: z.literal('b') }),
    ]),
    lists: z.object({
      a: z.array(z.enum(['x', 'y'])).min(2),
      b: z.tuple([z.string(), z.boolean()]),
      c: z.record(z.string(), z.int()),
    }),
    recursion: Tree,
  }),
)('a sample fits a schema with %s', (_, schema) => {
  expect(schema.safeParse(sampleOf(z.toJSONSchema(schema))).error).toBeUndefined();
});

test('a sample fits any generated schema', () => {
  const range = fc.tuple(fc.integer({ min: -50, max: 50 }), fc.nat(20));
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 4 },
      range.map(([low, span]) => ({ type: 'integer', minimum: low, maximum: low + span })),
      range.map(([low, span]) => ({ type: 'number', exclusiveMinimum: low, exclusiveMaximum: low + span + 0.5 })),
      range.map(([low, span]) => ({
        type: ['string', 'null'],
        minLength: Math.abs(low),
        maxLength: Math.abs(low) + span,
      })),
      fc.tuple(tie('schema'), fc.nat(3)).map(([items, minItems]) => ({ type: 'array', items, minItems })),
      fc.array(tie('schema'), { minLength: 1, maxLength: 3 }).map((anyOf) => ({ anyOf })),
      fc.dictionary(fc.constantFrom('a', 'b', '1'), tie('schema')).map((properties) => ({
        type: 'object',
        properties,
        required: Object.keys(properties),
        additionalProperties: false,
      })),
    ),
  }));
  const ajv = new Ajv2020({ strict: false });
  fc.assert(
    fc.property(schema, (each) => ajv.validate(each, sampleOf(each))),
    { seed: 1 },
  );
});

test('a schema that never ends still gets a reply', () => {
  const wide = { type: 'object', required: [...'abcdef'], additionalProperties: { $ref: '#' } };
  expect(JSON.stringify(sampleOf(wide)).length).toBeLessThan(1e6);
});

test('no tool is called unless it is asked for or is the only reply that the request allows', () => {
  const tools = ['send_mail', 'extract'].map((name) => ({ name, input_schema: { type: 'object' } }));
  const called = (tool_choice, toolTurns = 0) => {
    const body = { tools, tool_choice, messages: [{ role: 'user', content: 'Hello' }] };
    return JSON.parse(cannedReply('anthropic', new URL('http://127.0.0.1/v1/messages'), body, toolTurns).body)
      .content[0].name;
  };
  expect(called({ type: 'auto' })).toBeUndefined();
  expect(called({ type: 'any' })).toBeUndefined();
  expect(called({ type: 'none' }, 3)).toBeUndefined();
  expect(called({ type: 'tool', name: 'extract' })).toBe('extract');
  expect(called({ type: 'auto' }, 1)).toBe('extract');
});
