import type { SettingName } from '../models/policy.js';
import type { ApiId, Target } from '../models/target.js';
import type { Level } from '../report.js';

/** One field of a block, as the model gets it. */
export interface Part {
  /** A JSON Pointer from the list element that holds the block. */
  at: string;
  /** The same for every spelling of the field. */
  label: string;
  text: string;
  /** `id` pairs a call with its result. `opaque` is a signature or encoded data, whose length is not its cost. */
  kind: 'text' | 'json' | 'id' | 'opaque';
  /** The value behind a `json` part. */
  value?: unknown;
}

export interface Marker {
  at: string;
  field: 'cache_control' | 'cachePoint' | 'prompt_cache_breakpoint';
  ttl: string | undefined;
  /** Its `type` or `mode` is not the one that the API knows. */
  malformed: boolean;
}

export const NO_MARKERS: readonly Marker[] = [];

export type BlockKind =
  'tool' | 'deferred-tool' | 'text' | 'tool-call' | 'tool-result' | 'thinking' | 'media' | 'other' | 'marker';
export type Role = 'system' | 'user' | 'assistant' | 'tool';

/** What a wire format makes of a tool or a piece of content, wherever it stands. */
export interface BlockSpec {
  kind: BlockKind;
  role: Role;
  at: string;
  parts: Part[];
  markers?: readonly Marker[];
  /** It brings tokens that the body does not show. */
  unsized?: boolean;
  image?: boolean;
  cites?: boolean;
}

export interface Block extends Required<BlockSpec> {
  /** Stands for the role and the content, markers aside. */
  hash: number;
  tokens: number;
  /** Hashes of a few samples of the text, once an audit has needed them. */
  sketch: number[] | undefined;
}

/** A block in its place. */
export interface Segment {
  block: Block;
  level: Level;
  /** The pointer of the list that holds it, and its element's index there, or -1 when that is no list. */
  list: string;
  index: number;
  /** Whether it is the first block of its message. */
  opens: boolean;
  /** Stands for everything up to and including this block, settings too. */
  prefix: number;
  /** Tokens up to and including this block. */
  end: number;
}

export interface Setting {
  name: SettingName;
  path: string;
  /** Empty for the default. */
  value: string;
}

export interface PlacedMarker extends Omit<Marker, 'at'> {
  path: string;
  /** The last segment that it covers. */
  segment: number;
  /** What it stands on, where that cannot be cached. */
  misplacedOn?: 'a thinking block' | 'an empty text block' | 'a deferred tool';
}

/** A point at which an entry is written. */
export interface Breakpoint {
  segment: number;
  path: string;
  long: boolean;
  /** Placed by the provider, not by a marker on the block. */
  implicit: boolean;
}

/** What a request says about caching outside its blocks. */
export interface CacheOptions {
  /** A top-level marker. */
  automatic?: { path: string; ttl: string | undefined; malformed: boolean };
  /** The pointer of a setting that turns off implicit writes. */
  optOut?: string;
  ttl?: { path: string; name: string };
  /** What the server holds and the body leaves out: earlier turns, or the tools and system prompt too. */
  held?: 'history' | 'everything';
  /** Why a request that only warms the cache would be refused. */
  warmUpConflict?: string;
  dropsEditedThinking?: boolean;
  /** The request asks that entries stay in memory only, which shortens their life. */
  briefRetention?: boolean;
  surcharge?: number;
}

/** A request as the provider's cache sees it. */
export interface Prompt {
  api: ApiId;
  target: Target;
  segments: Segment[];
  /** Rendered after everything that can be cached. */
  trailing: Segment[];
  settings: Setting[];
  markers: PlacedMarker[];
  breakpoints: Breakpoint[];
  options: CacheOptions;
  total: number;
  /** False once the counts are scaled to the provider's own total. */
  estimated: boolean;
  /** The first segment from which the count may be far too low, or Infinity. */
  unsizedFrom: number;
}

export const elementPath = ({ list, index }: Segment): string => (index < 0 ? list : `${list}/${index}`);
export const segmentPath = (segment: Segment): string => elementPath(segment) + segment.block.at;
export const blockText = ({ parts }: Block): string => parts.map(({ text }) => text).join('\n');
export const toolName = ({ parts }: Block): string => parts[0]?.text ?? '';

/** The tokens ahead of the segment at `index`. */
export const tokensBefore = ({ segments }: Prompt, index: number): number =>
  segments[Math.min(index, segments.length) - 1]?.end ?? 0;

export const isAnswer = ({ block }: Segment): boolean => block.role === 'assistant';

/** How far an estimate may fall short of the true count, as a share of that count. */
const ESTIMATE_FLOOR = 0.8;

/** Whether a prefix of so many tokens, which ends at a segment, may be long enough to be cached. */
export function mayReachMinimum(prompt: Prompt, segment: number, tokens = tokensBefore(prompt, segment + 1)): boolean {
  return (
    segment >= prompt.unsizedFrom || tokens >= prompt.target.policy.minimum * (prompt.estimated ? ESTIMATE_FLOOR : 0.95)
  );
}

/** Whether the later prompt holds the whole earlier one, and repeats it or adds turns to it. */
export function isExtension({ segments }: Prompt, next: Prompt): boolean {
  const last = segments.at(-1);
  return last?.level === 'messages' && last.prefix === next.segments[segments.length - 1]?.prefix;
}

/** The first segment of the model's latest turn, or -1. The request before this one ended just ahead of it. */
export function lastAnswerStart({ segments }: Prompt): number {
  let start = segments.findLastIndex(isAnswer);
  while (start > 0 && segments[start - 1]?.block.role === 'assistant') start--;
  return start;
}
