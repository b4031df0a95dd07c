import { Generations } from '../generations.js';
import type { Block, Prompt, Segment } from '../prompt/prompt.js';
import { chain, hashText } from '../tokens/scan.js';

/** A request that later ones may follow. */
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
const SKETCH_CHARS = 64;
/** What a block with the same sketch is taken to share. */
const SKETCH_SHARE = 0.8;

const sketches = new WeakMap<Block, number[]>();

/** Hashes of a long text's start, middle line and end. One of them survives a changed value. */
function sketchOf(block: Block): number[] {
  let sketch = sketches.get(block);
  if (!sketch) {
    const text = block.parts[0]?.text ?? '';
    const middle = text.indexOf('\n', text.length >> 1) + 1;
    const starts = text.length < 4 * SKETCH_CHARS ? [] : [0, middle, text.length - SKETCH_CHARS];
    sketches.set(block, (sketch = starts.map((start) => hashText(text.slice(start, start + SKETCH_CHARS)))));
  }
  return sketch;
}

/** The largest block of the system prompt, and of the opening turn. */
function mainBlocks(segments: Segment[]): Block[] {
  const largest: Partial<Record<Segment['level'], Block>> = {};
  for (const { level, block } of segments) {
    if (block.role === 'assistant') break;
    if (level !== 'tools' && block.tokens > (largest[level]?.tokens ?? -1)) largest[level] = block;
  }
  return Object.values(largest);
}

/** Keys under which a request is found by one that shares its prompt but not its conversation. */
function promptKeys({ segments }: Prompt): number[] {
  const keys = mainBlocks(segments).flatMap((block) => [block.hash, ...sketchOf(block)]);
  let tools = 0;
  let head = 0;
  for (const { level, block, prefix } of segments) {
    if (level === 'messages') break;
    if (level === 'tools') tools = (tools + (block.hash | 0)) | 0;
    head = prefix;
  }
  return [head, tools && chain(tools, 1), ...keys].filter((key) => key !== 0);
}

function mostAlike(candidates: Sent[], next: Prompt): Sent | undefined {
  if (candidates.length < 2) return candidates[0];
  const hashes = new Set(next.segments.map(({ block }) => block.hash));
  const sketch = mainBlocks(next.segments).flatMap(sketchOf);
  const scoreOf = ({ prompt }: Sent): number => {
    let score = 0;
    for (const { block } of prompt.segments) if (hashes.has(block.hash)) score += block.tokens;
    for (const block of mainBlocks(prompt.segments)) {
      if (!hashes.has(block.hash) && sketchOf(block).some((key) => sketch.includes(key)))
        score += block.tokens * SKETCH_SHARE;
    }
    // Versions of one block differ a little in size, which must not outweigh being the latest.
    return Math.round(score / 4) + (prompt.target.name === next.target.name ? 0.5 : 0);
  };
  return candidates
    .map((sent) => ({ sent, score: scoreOf(sent) }))
    .sort((a, b) => b.score - a.score || b.sent.time - a.sent.time)[0]?.sent;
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
    const candidates = new Set<Sent>();
    let known = 0;
    for (
      let index = next.segments.length - 1;
      known < MOST_KNOWN_BLOCKS && candidates.size < MOST_TURN_CANDIDATES;
      index--
    ) {
      const segment = next.segments[index];
      if (segment?.level !== 'messages') break;
      const extended = this.#latest.get(segment.prefix);
      if (extended && known === 0) return extended;
      const holder = this.#latest.get(segment.block.hash);
      if (extended) candidates.add(extended);
      if (holder) candidates.add(holder);
      if (holder) known++;
    }
    for (const key of promptKeys(next)) {
      const holder = this.#latest.get(key);
      if (holder) candidates.add(holder);
    }
    return mostAlike([...candidates], next);
  }

  add(sent: Sent): void {
    const { segments } = sent.prompt;
    for (const { level, block } of segments) if (level === 'messages') this.#latest.set(block.hash, sent);
    for (const key of promptKeys(sent.prompt)) this.#latest.set(key, sent);
    this.#latest.set(segments.at(-1)?.prefix ?? 0, sent);
  }
}
