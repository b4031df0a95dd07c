import type { ElementReader } from '../apis/api.js';
import { Generations } from '../generations.js';
import type { TokenFamily } from '../models/model.js';
import { measure } from '../tokens/block.js';
import type { Block } from './prompt.js';

interface Rendered {
  element: unknown;
  read: ElementReader;
  family: TokenFamily;
  blocks: Block[];
}

const SAME_LENGTH_KEPT = 4;
const GENERATION_CHARS = 4 << 20;

/** Renders and measures each tool or message once, however many requests repeat it. */
export class BlockMemo {
  readonly #objects = new WeakMap<object, Rendered>();
  // Keyed by length: engines hash long strings by their length alone, so a map of them would degrade to a list.
  readonly #strings = new Generations<number, Rendered[]>();
  #stringChars = 0;

  /** The characters of all that was rendered afresh, which is what retained prompts can hold. */
  freshChars = 0;

  blocksOf(element: unknown, read: ElementReader, family: TokenFamily): Block[] {
    const isString = typeof element === 'string';
    const alike = isString ? (this.#strings.get(element.length) ?? []) : undefined;
    const known = alike ? alike.find((other) => other.element === element) : this.#objects.get(element as object);
    if (known?.read === read && known.family === family) return known.blocks;

    const blocks = read(element).map((spec) => measure(spec, family));
    for (const { parts } of blocks) for (const { text } of parts) this.freshChars += text.length + 100;
    if (isString) {
      if ((this.#stringChars += element.length + 100) > GENERATION_CHARS) {
        this.#strings.age();
        this.#stringChars = 0;
      }
      this.#strings.set(element.length, [
        { element, read, family, blocks },
        ...(alike ?? []).slice(0, SAME_LENGTH_KEPT - 1),
      ]);
    } else this.#objects.set(element as object, { element: undefined, read, family, blocks });
    return blocks;
  }
}
