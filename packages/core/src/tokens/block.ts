import { isList, isObject } from '../json.js';
import type { TokenFamily } from '../models/model.js';
import { NO_MARKERS, type Block, type BlockSpec, type Part } from '../prompt/prompt.js';
import { chain, hashText, scan, type Scan } from './scan.js';
import { FRAME_WEIGHTS } from './weights.js';

/** A stand-in for an image or a document, whose size the body does not show. */
const MEDIA_TOKENS = 1000;
/** Server tools return encrypted text, which a scan would count far too high. */
const CHARS_PER_UNSIZED_TOKEN = 4;

const names = new Map<string, number>();

/** The hash of a short text that recurs. */
export function hashName(name: string): number {
  let hash = names.get(name);
  if (hash === undefined) {
    hash = hashText(name);
    if (names.size < 1000 && name.length < 200) names.set(name, hash);
  }
  return hash;
}

const LONG_TEXT = 512;
const recent = new Array<(Scan & { text: string; family: TokenFamily }) | undefined>(256);

/** A turn comes twice in other bytes, with its marker and then without, and its text is the same. */
function scanOnce(text: string, family: TokenFamily): Scan {
  if (text.length < LONG_TEXT || text.length > LONG_TEXT * 64) return scan(text, family);
  const slot = text.length % recent.length;
  const known = recent[slot];
  if (known?.family === family && known.text === text) return known;
  const { tokens, hash } = scan(text, family);
  recent[slot] = { tokens, hash, text, family };
  return { tokens, hash };
}

/** Counts a schema's properties, and collects the words that a model reads of it. */
function digest(schema: unknown, words: string[] | undefined): number {
  let properties = 0;
  if (isList(schema)) for (const item of schema) properties += digest(item, words);
  if (!isObject(schema)) return properties;
  for (const key in schema) {
    const value = schema[key];
    if (key === 'properties' && isObject(value)) {
      for (const name in value) {
        words?.push(name);
        properties += 1 + digest(value[name], words);
      }
    } else if (key === 'description' && typeof value === 'string') words?.push(value);
    else if (key === 'enum' && isList(value)) words?.push(JSON.stringify(value));
    else if (typeof value === 'object') properties += digest(value, words);
  }
  return properties;
}

function schemaTokens({ value }: Part, asJson: number, family: TokenFamily): number {
  const { toolsAsJson, property } = FRAME_WEIGHTS[family];
  const words = toolsAsJson ? undefined : [];
  const properties = digest(value, words) * property;
  return properties + (words ? scan(words.join(' '), family).tokens : asJson);
}

/** Gives a block its hash and its estimated tokens. */
export function measure(spec: BlockSpec, family: TokenFamily): Block {
  const { kind, role, at, parts, markers = NO_MARKERS, unsized = false, image = false, cites = false } = spec;
  const weights = FRAME_WEIGHTS[family];
  let hash = chain(hashName(kind), hashName(role));
  let tokens = kind === 'tool' ? weights.tool : kind === 'tool-call' ? weights.toolCall : 0;
  for (const part of parts) {
    const scanned = scanOnce(part.text, family);
    hash = chain(chain(hash, hashName(part.label)), scanned.hash);
    if (kind === 'media' || part.kind === 'id' || part.kind === 'opaque') continue;
    if (part.label === 'schema') tokens += schemaTokens(part, scanned.tokens, family);
    else tokens += unsized ? Math.min(scanned.tokens, part.text.length / CHARS_PER_UNSIZED_TOKEN) : scanned.tokens;
  }
  if (kind === 'media' || image) tokens += MEDIA_TOKENS;
  return { kind, role, at, parts, markers, unsized, image, cites, hash, tokens, sketch: undefined };
}
