import { readUsage, type Usage } from '@prefixlint/core';
import { countOf } from './values.js';

type Figures = Partial<Record<'input' | 'read' | 'written' | 'writtenLong' | 'output' | 'total', unknown>>;

/**
 * Usage from a tracing tool's figures. Integrations disagree on whether the input count has the cached tokens
 * `within` it or `apart`, so the figures decide where they can, and the tool's `convention` where they cannot.
 */
export function tracedUsage(figures: Figures, convention: 'within' | 'apart'): Usage | undefined {
  const input = countOf(figures.input);
  if (input === undefined) return undefined;
  const [read = 0, written = 0, output = 0] = [figures.read, figures.written, figures.output].map(countOf);
  const cached = read + written;
  const total = countOf(figures.total);
  const summedApart = total === input + cached + output;
  const apart = input < cached || summedApart || (total !== input + output && convention === 'apart');
  // A tool writes zeros when the provider reported nothing.
  if (input + cached === 0) return undefined;
  return readUsage({
    prompt_tokens: apart ? input + cached : input,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written,
    cache_creation: { ephemeral_1h_input_tokens: countOf(figures.writtenLong) },
    completion_tokens: output,
  });
}
