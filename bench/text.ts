/** Seeded prose, code and tools for generated requests. */
export class Writer {
  readonly #random: () => number;
  readonly #words: string[];

  constructor(random: () => number, ascii = true) {
    this.#random = random;
    const words = `the a of to and in for with when before after only never always each should must parcel refund
      invoice ledger cursor buffer socket tenant quota weekday courier depot pallet schema column migration reviewer
      deadline estimate warranty supplier contract shipment receipt balance gateway timeout rollback changelog`;
    this.#words = `${words}${ascii ? '' : ' größe déjà 配送'}`.split(/\s+/);
  }

  between(low: number, high: number): number {
    return low + Math.floor(this.#random() * (high - low + 1));
  }

  word(): string {
    return this.#words[this.between(0, this.#words.length - 1)] ?? '';
  }

  lines(
    count: number,
    line: () => string = () => Array.from({ length: this.between(7, 15) }, () => this.word()).join(' '),
  ): string {
    return Array.from({ length: count }, line).join('\n');
  }

  code(count: number): string {
    return this.lines(
      count,
      () => `  if (${this.word()}.${this.word()} > ${this.between(0, 999)}) log("${this.word()}", ${this.word()});`,
    );
  }

  id(): string {
    return Array.from({ length: 24 }, () => this.between(0, 15).toString(16)).join('');
  }

  shuffled<Item>(items: Item[]): Item[] {
    return items
      .map((item) => ({ item, key: this.#random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }

  tools(count: number): object[] {
    const property = (_: unknown, index: number): [string, object] => [
      `${this.word()}_${index}`,
      { type: 'string', description: this.lines(1) },
    ];
    return Array.from({ length: count }, (_, index) => ({
      name: `${this.word()}_${index}`,
      description: this.lines(this.between(3, 10)),
      input_schema: {
        type: 'object',
        properties: Object.fromEntries(Array.from({ length: this.between(2, 5) }, property)),
      },
    }));
  }

  /** A tool call and its result. */
  step(resultLines: number): object[] {
    const id = `toolu_${this.id()}`;
    return [
      { role: 'assistant', content: [{ type: 'tool_use', id, name: this.word(), input: { query: this.lines(1) } }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: this.code(resultLines) }] },
    ];
  }
}

const MARKER = { cache_control: { type: 'ephemeral' } };

/** A request with a marker on its system prompt and one on its last block. */
export function agentRequest(tools: object[], system: string, messages: object[]): object {
  const last = messages.at(-1) as { content: object[] };
  const marked = { ...last, content: last.content.map((block) => ({ ...block, ...MARKER })) };
  return {
    model: 'claude-opus-5-5',
    max_tokens: 4096,
    tools,
    system: [{ type: 'text', text: system, ...MARKER }],
    messages: [...messages.slice(0, -1), marked],
  };
}

export const userTurn = (text: string): object => ({ role: 'user', content: [{ type: 'text', text }] });
