import { InputError } from '@prefixlint/core';
import { parseDocument, visit, type ScalarTag } from 'yaml';
import { Cursor, type Splitter } from './cursor.js';

export interface CassetteSink {
  interaction(value: unknown, line: number, bytes: number): void;
  skip(line: number, reason: string): void;
}

/** The YAML parser needs some 40 times a text's size in memory. */
const MAX_ITEM_BYTES = 16 * 2 ** 20;
const MAX_ALIASES = 1000;
const TOO_MANY_ALIASES = 'the interaction has too many YAML aliases';
const SECTION = /^\uFEFF?(\w+):/;
const ITEM = /^ *-(?:\s|$)/;
const LISTS = ['interactions', 'http_interactions', 'requests', 'responses'];
const RUBY_BINARY: ScalarTag = { tag: '!binary', resolve: (text) => Buffer.from(text, 'base64') };

function parseItem(text: string): unknown {
  const document = parseDocument(text, { customTags: [RUBY_BINARY], uniqueKeys: false, prettyErrors: false });
  if (document.errors.length > 0) throw new InputError('the interaction is cut off or is not valid YAML');
  // Recorders use aliases for repeated headers, whose anchor can stand in an earlier interaction.
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source }) {
      if (++aliases > MAX_ALIASES) throw new InputError(TOO_MANY_ALIASES);
      return anchors.has(source) ? undefined : document.createNode(null);
    },
  });
  try {
    return (document.toJS() as unknown[])[0];
  } catch {
    throw new InputError(TOO_MANY_ALIASES);
  }
}

/** Parses a VCR cassette one interaction at a time, so that a bad one costs only itself. */
export class CassetteSplitter implements Splitter {
  readonly #cursor: Cursor;
  #section = '';
  #indent: number | undefined;
  #item: { lines: string[]; line: number; bytes: number } | undefined;
  /** LangChain's cassettes list all requests, then all responses. */
  readonly #requests: { request: unknown; line: number; bytes: number }[] = [];
  #answered = 0;

  constructor(private readonly sink: CassetteSink) {
    this.#cursor = new Cursor({
      record: (bytes, line) => {
        this.#takeLine(bytes.toString(), line);
      },
      skip: (line, reason) => {
        sink.skip(line, reason);
      },
    });
  }

  get line(): number {
    return this.#cursor.line;
  }

  push(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) at = this.#cursor.takeLine(chunk, at);
    this.#cursor.leave(chunk);
  }

  end(): void {
    this.#cursor.endLine();
    this.#closeItem();
    while (this.#answered < this.#requests.length) this.#answer(undefined);
  }

  #takeLine(text: string, line: number): void {
    const section = SECTION.exec(text)?.[1];
    if (section !== undefined || text.startsWith('---') || text.startsWith('...')) {
      this.#closeItem();
      this.#section = section ?? '';
      this.#indent = undefined;
      return;
    }
    if (!LISTS.includes(this.#section)) return;
    const indent = ITEM.test(text) ? text.indexOf('-') : undefined;
    if (indent !== undefined && indent === (this.#indent ??= indent)) {
      this.#closeItem();
      this.#item = { lines: [], line, bytes: 0 };
    }
    const item = this.#item;
    if (!item || (item.bytes += text.length + 1) > MAX_ITEM_BYTES) return;
    // libyaml leaves the quote that closes a text with a final line break unindented, which YAML 1.2 forbids.
    item.lines.push(text.startsWith("'") ? `${' '.repeat(32)}${text}` : text);
  }

  #closeItem(): void {
    if (!this.#item) return;
    const { lines, line, bytes } = this.#item;
    this.#item = undefined;
    let value: unknown;
    try {
      if (bytes > MAX_ITEM_BYTES) {
        throw new InputError(`the interaction is over the limit of ${MAX_ITEM_BYTES / 2 ** 20} MB`);
      }
      value = parseItem(`${lines.join('\n')}\n`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.sink.skip(line, error.message);
    }
    if (this.#section === 'requests') this.#requests.push({ request: value, line, bytes });
    else if (this.#section === 'responses') this.#answer(value);
    else if (value !== undefined) this.sink.interaction(value, line, bytes);
  }

  #answer(response: unknown): void {
    const asked = this.#requests[this.#answered++];
    if (asked?.request !== undefined)
      this.sink.interaction({ request: asked.request, response }, asked.line, asked.bytes);
  }
}
