import { lifetimeFor } from '../models/policy.js';
import { blockText, mayReachMinimum, segmentPath, type BlockKind, type Role } from '../prompt/prompt.js';
import { Renderer, type RenderOptions } from '../prompt/renderer.js';
import type { Level } from '../report.js';
import { maskCredentials } from '../text/credentials.js';
import { utf8Length } from '../text/utf8.js';
import type { RequestInput } from './compare.js';
import { modelNotes } from './report.js';
import { unwrap } from './source.js';

export interface RenderedSegment {
  path: string;
  level: Level;
  role: Role;
  kind: BlockKind;
  /** Credentials are masked. The rendered prompt is these texts joined by line breaks. */
  text: string;
  /** Stands for the unmasked content. It tells versions apart, and keeps no secret from someone who can guess it. */
  hash: string;
  byteOffset: number;
  tokens: number;
  runningTokens: number;
  /** `cached` is false for a prefix under the model's minimum. */
  breakpoint?: { lifetime: string; implicit: boolean; cached: boolean };
}

export interface Rendering {
  api: string;
  provider: string;
  model: string | null;
  minimum: number;
  /** Whether the cache needs breakpoints, reads any shared prefix, or does not exist. */
  caching: 'markers' | 'prefix' | 'none';
  /** The settings that key the cache, where they differ from the default. */
  settings: { name: string; path: string; value: string; level: Level }[];
  segments: RenderedSegment[];
  tokens: { total: number };
  estimated: boolean;
  notes: string[];
}

/** A request as the provider's cache sees it. */
export function render(request: RequestInput, options: RenderOptions = {}): Rendering {
  const source = unwrap(request);
  const prompt = new Renderer(options).render(source);
  const { policy, provider, name } = prompt.target;
  const breakpoints = new Map(prompt.breakpoints.map((breakpoint) => [breakpoint.segment, breakpoint]));
  let bytes = 0;
  let tokens = 0;
  const segments = [...prompt.segments, ...prompt.trailing].map((segment, index): RenderedSegment => {
    const { block, level } = segment;
    const text = blockText(block);
    const breakpoint = breakpoints.get(index);
    const lifetime = lifetimeFor(policy, breakpoint?.long ?? false).name;
    const rendered = {
      path: segmentPath(segment),
      level,
      role: block.role,
      kind: block.kind,
      text: maskCredentials(text),
      hash: block.hash.toString(16).padStart(14, '0'),
      byteOffset: bytes,
      tokens: Math.round(segment.end) - tokens,
      runningTokens: Math.round(segment.end),
      ...(breakpoint && {
        breakpoint: { lifetime, implicit: breakpoint.implicit, cached: mayReachMinimum(prompt, index) },
      }),
    };
    bytes += utf8Length(text) + 1;
    tokens = rendered.runningTokens;
    return rendered;
  });
  const settings = prompt.settings.flatMap((setting) => {
    const level = policy.settings[setting.name]?.level;
    return level && setting.value && setting.name !== 'model'
      ? { ...setting, value: maskCredentials(setting.value), level }
      : [];
  });
  return {
    api: prompt.api,
    provider,
    model: name ?? null,
    minimum: policy.minimum,
    caching: policy.kind,
    settings,
    segments,
    tokens: { total: Math.round(prompt.total) },
    estimated: prompt.estimated,
    notes: modelNotes(prompt, source.time),
  };
}
