import { escapeControls, formatCount, type RenderedSegment, type Rendering } from '@prefixlint/core';
import { readablePath, tokenCount } from './pretty.js';
import { shortHash } from './redact.js';
import { paint } from './style.js';

/** Encoded images and documents are cut, since nobody reads them. */
const MEDIA_CHARS = 200;

export const redactRendering = (rendering: Rendering): Rendering => ({
  ...rendering,
  settings: rendering.settings.map((setting) => ({ ...setting, value: shortHash(setting.value) })),
  segments: rendering.segments.map((segment) => ({ ...segment, text: '', hash: shortHash(segment.hash) })),
});

function segmentLines(segment: RenderedSegment, { estimated, minimum }: Rendering): string[] {
  const { path, role, kind, text, hash, tokens, runningTokens, breakpoint } = segment;
  const what = kind === 'text' ? role : kind.replace('-', ' ');
  const counts = `${tokenCount(tokens, estimated)} tokens, ${tokenCount(runningTokens, estimated)} so far`;
  const lines = [
    `${paint('cyan', readablePath(path) || 'text')}  ${what}  ${paint('dim', text ? counts : `${counts}  #${hash}`)}`,
  ];
  const shown =
    kind === 'media' && text.length > MEDIA_CHARS
      ? `${text.slice(0, MEDIA_CHARS)}… (${formatCount(text.length)} characters)`
      : text;
  const rail = `  ${paint('dim', '│')} `;
  if (shown) lines.push(rail + shown.split('\n').map(escapeControls).join(`\n${rail}`));
  if (breakpoint) {
    const stored = breakpoint.cached
      ? `stores ${tokenCount(runningTokens, estimated)} tokens for ${breakpoint.lifetime}`
      : `stores nothing: the minimum is ${formatCount(minimum)} tokens`;
    lines.push(
      paint(
        [breakpoint.cached ? 'green' : 'yellow', 'bold'],
        `── ${breakpoint.implicit ? 'automatic ' : ''}breakpoint: ${stored} ──`,
      ),
    );
  }
  return lines;
}

const CACHING = { markers: 'cached up to breakpoints', prefix: 'any shared prefix is eligible', none: 'not cached' };

export function formatRendering(rendering: Rendering): string {
  const { api, provider, model, minimum, caching, settings, segments, tokens, estimated, notes } = rendering;
  const from = minimum > 0 && caching !== 'none' ? `, from ${formatCount(minimum)} tokens` : '';
  const lines = [
    paint(
      'bold',
      `${escapeControls(model ?? 'no model')} (${api === provider ? api : `${api} at ${provider}`}): ${tokenCount(tokens.total, estimated)} tokens; ${CACHING[caching]}${from}`,
    ),
    ...settings.map(
      ({ path, value, level }) =>
        `${paint('cyan', readablePath(path))}  ${escapeControls(value.slice(0, MEDIA_CHARS))}  ${paint('dim', `keys the cache from ${level} on`)}`,
    ),
    '',
    ...segments.flatMap((segment) => segmentLines(segment, rendering)),
    ...notes.map((note) => paint('dim', `note: ${escapeControls(note)}`)),
  ];
  return `${lines.join('\n')}\n`;
}
