import { Generations } from '../generations.js';
import { isExtension, lastAnswerStart, type Block, type Prompt, type Segment } from '../prompt/prompt.js';
import { chain, hashText, smallKey } from '../tokens/scan.js';

/** The latest request of a conversation. */
export interface Sent {
  prompt: Prompt;
  file: string;
  line: number;
  time: number;
  expires: number;
  /** The same for all requests that are built on one prompt. */
  promptId: number;
  /** Whether it rewrote its own predecessor's history. */
  rewrote: boolean;
}

const MOST_TURN_CANDIDATES = 4;
const MOST_KNOWN_BLOCKS = 12;
const UNIQUE_ID_CHARS = 20;
const SKETCH_CHARS = 64;
/** What a block with the same sketch is taken to share. */
const SKETCH_SHARE = 0.8;

/** Hashes of a long text's start, middle line and end. One of them survives a changed value. */
function sketchOf(block: Block): number[] {
  const text = block.parts[0]?.text ?? '';
  if (text.length < 4 * SKETCH_CHARS) return [];
  const middle = text.indexOf('\n', text.length >> 1) + 1;
  return (block.sketch ??= [0, middle, text.length - SKETCH_CHARS].map((start) =>
    hashText(text.slice(start, start + SKETCH_CHARS)),
  ));
}

/** The largest block of the system prompt, and of the opening turn. */
function mainBlocks(segments: Segment[]): Block[] {
  let system: Block | undefined;
  let opening: Block | undefined;
  for (const { level, block } of segments) {
    if (block.role === 'assistant') break;
    if (level === 'system' && block.tokens >= (system?.tokens ?? 0)) system = block;
    if (level === 'messages' && block.tokens >= (opening?.tokens ?? 0)) opening = block;
  }
  return [system, opening].filter((block) => block !== undefined);
}

/** Keys under which a request is found by one that shares its prompt but not its conversation. */
function promptKeys({ segments }: Prompt): number[] {
  let tools = 0;
  let head = 0;
  for (const { level, block, prefix } of segments) {
    if (level === 'messages') break;
    if (level === 'tools') tools = (tools + (block.hash | 0)) | 0;
    head = prefix;
  }
  const keys = tools === 0 ? [] : [chain(tools, 1)];
  if (head !== 0) keys.push(head);
  for (const block of mainBlocks(segments)) keys.push(block.hash, ...sketchOf(block));
  return keys;
}

/** Stands for the messages ahead of a segment, whatever the prompt above them. */
function turnsKey({ segments }: Prompt, until: number): number {
  let key = 1;
  for (let index = 0; index < until; index++) {
    const { level, block } = segments[index] as Segment;
    if (level === 'messages') key = Math.imul(key ^ (block.hash | 0), 0x9e3779b1) ^ (key >>> 15);
  }
  return smallKey(key);
}

/** `asked` is the request whose messages are those that the model last answered. */
function mostAlike(candidates: Sent[], next: Prompt, asked: Sent | undefined): Sent | undefined {
  if (candidates.length === 0) return undefined;
  const hashes = new Set(next.segments.map(({ block }) => smallKey(block.hash)));
  const sketch = mainBlocks(next.segments).flatMap(sketchOf);
  const scoreOf = (sent: Sent): number => {
    const { prompt } = sent;
    // Another conversation may have more turns in common, but it is not this one.
    let score = sent === asked ? 8 : 0;
    for (const { level, block } of sent === asked ? next.segments : []) if (level === 'messages') score += block.tokens;
    for (const { level, block } of prompt.segments) {
      if (hashes.has(smallKey(block.hash)) && !(sent === asked && level === 'messages')) score += block.tokens;
    }
    for (const block of mainBlocks(prompt.segments)) {
      if (!hashes.has(smallKey(block.hash)) && sketchOf(block).some((key) => sketch.includes(key)))
        score += block.tokens * SKETCH_SHARE;
    }
    // Versions of one block differ a little in size, which must not outweigh being the latest.
    return Math.round(score / 4) + (prompt.target.name === next.target.name ? 0.5 : 0);
  };
  return (
    candidates
      .map((sent) => ({ sent, score: scoreOf(sent) }))
      // Keys are short, so now and then one leads to a request that shares nothing.
      .filter(({ score }) => score >= 1)
      .sort((a, b) => b.score - a.score || b.sent.time - a.sent.time)[0]?.sent
  );
}

/** Finds the request that a new one follows, by the content that they share. */
export class Predecessors {
  /** The latest request that held a block, or had a key. */
  readonly #latest = new Generations<number, Sent>();

  /** Forgets what was not used since the call before. Returns whether any of it could still have been read. */
  age(time: number): boolean {
    return this.#latest.age(({ expires }) => expires >= time);
  }

  find(next: Prompt): Sent | undefined {
    const answer = lastAnswerStart(next);
    const extended = this.#latest.get(smallKey(next.segments[answer - 1]?.prefix ?? 0));
    if (extended?.prompt.segments.length === answer && isExtension(extended.prompt, next)) return extended;

    const named = answer > 0 ? this.#latest.get(turnsKey(next, answer)) : undefined;
    const asked =
      named?.prompt.segments.at(-1)?.block.hash === next.segments[answer - 1]?.block.hash ? named : undefined;
    const candidates = new Set<Sent>(asked && [asked]);
    let known = 0;
    for (
      let index = next.segments.length - 1;
      known < MOST_KNOWN_BLOCKS && candidates.size < MOST_TURN_CANDIDATES;
      index--
    ) {
      const segment = next.segments[index];
      if (segment?.level !== 'messages') break;
      const shorter = this.#latest.get(smallKey(segment.prefix));
      if (shorter && known === 0 && isExtension(shorter.prompt, next)) return shorter;
      if (shorter) candidates.add(shorter);
      const holder = this.#latest.get(smallKey(segment.block.hash));
      if (!holder) continue;
      // Call ids are unique, so a request that ended in this result is the one before.
      const endsHere = holder.prompt.segments.at(-1)?.block.hash === segment.block.hash;
      if (
        known++ === 0 &&
        endsHere &&
        segment.block.parts[0]?.kind === 'id' &&
        segment.block.parts[0].text.length >= UNIQUE_ID_CHARS
      )
        return holder;
      candidates.add(holder);
    }
    for (const key of promptKeys(next)) {
      const holder = this.#latest.get(smallKey(key));
      if (holder) candidates.add(holder);
    }
    return mostAlike([...candidates], next, asked);
  }

  /** A request that only adds turns to `previous` takes its place, so that old turns need no new look. */
  add(sent: Sent, previous: Sent | undefined): void {
    const { segments } = sent.prompt;
    const extended = previous && isExtension(previous.prompt, sent.prompt) ? previous : undefined;
    const from = Math.max(0, (extended?.prompt.segments.length ?? 0) - 1);
    const latest = extended ? Object.assign(extended, sent) : sent;
    for (let index = segments.length - 1; index >= from && segments[index]?.level === 'messages'; index--) {
      this.#latest.set(smallKey(segments[index]?.block.hash ?? 0), latest);
    }
    for (const key of promptKeys(sent.prompt)) this.#latest.set(smallKey(key), latest);
    this.#latest.set(turnsKey(sent.prompt, segments.length), latest);
    this.#latest.set(smallKey(segments.at(-1)?.prefix ?? 0), latest);
  }
}
