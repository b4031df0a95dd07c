import { dig } from '@prefixlint/core';

export interface Tool {
  name: string;
  schema: unknown;
}

/** What a request asks of its reply. */
export interface Demand {
  turns: ('user' | 'tool-result' | 'other')[];
  tools: Tool[];
  choice: 'auto' | 'none' | 'any' | { name: string };
  /** The JSON schema that the reply's text must fit. */
  schema?: unknown;
  /** The id of the stored reply that this request continues. */
  previousId?: unknown;
}

interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

/** A reply holds the call if there is one, and the text otherwise. */
export interface Answer {
  id: string;
  model: string;
  text: string;
  call?: ToolCall;
}

export interface StreamEvent {
  name?: string;
  data: unknown;
}

/** How one API asks for a reply, and how it spells one. */
export interface Dialect {
  demand: (body: unknown) => Demand;
  whole: (answer: Answer) => object;
  stream: (answer: Answer) => StreamEvent[];
}

export const CANNED_TEXT = 'This is a canned reply from prefixlint.';
/** Part of every id in a reply. */
export const CANNED_ID = 'prefixlint_';
export const INPUT_TOKENS = 10;
export const OUTPUT_TOKENS = 5;
export const TOTAL_TOKENS = INPUT_TOKENS + OUTPUT_TOKENS;
/** Replies never depend on the clock, since an app may put any part of one into its next prompt. */
export const CREATED = 1_735_689_600;

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Each named declaration, with the first of these fields as its schema. */
export function toolsOf(declarations: unknown[], ...schemaKeys: string[]): Tool[] {
  return declarations.flatMap((tool) => {
    const name = dig(tool, 'name');
    const schema = schemaKeys.map((key) => dig(tool, key)).find(Boolean);
    return typeof name === 'string' ? [{ name, schema }] : [];
  });
}

export function choiceOf(mode: unknown, name?: unknown): Demand['choice'] {
  if (typeof name === 'string') return { name };
  const word = typeof mode === 'string' ? mode.toLowerCase() : '';
  if (word === 'any' || word === 'required') return 'any';
  return word === 'none' ? 'none' : 'auto';
}

export function turnOf(isToolResult: boolean, isUser: boolean): Demand['turns'][number] {
  if (isToolResult) return 'tool-result';
  return isUser ? 'user' : 'other';
}

/** The schema that an OpenAI-style format asks for: its own, or any object. */
export function schemaOf(format: unknown): unknown {
  if (dig(format, 'type') === 'json_object') return { type: 'object' };
  return dig(format, 'json_schema', 'schema') ?? dig(format, 'schema');
}

/** An event that repeats its name in the field `key`. */
export const named = (name: string, fields: object = {}, key = 'type'): StreamEvent => ({
  name,
  data: { [key]: name, ...fields },
});
