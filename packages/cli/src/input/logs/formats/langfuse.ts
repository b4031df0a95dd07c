import { dig, type JsonObject, type Usage } from '@prefixlint/core';
import { viewAsRequest } from '../chat-view.js';
import type { LogFormat } from '../format.js';
import { spanUsage, spanView } from '../span-attributes.js';
import { tracedUsage } from '../traced-usage.js';
import { countOf, listOf, objectOf, textOf } from '../values.js';

const READ = /cache_?read|cached/i;
const WRITTEN = /cache_?(?:creation|write)/i;
const LONG = /\d+h/;

/** Each integration names the cache's figures in its own way, such as `input_cache_read` or `input_cached_tokens`. */
function usageOf(details: JsonObject): Usage | undefined {
  const counts = (test: (name: string) => boolean): number[] =>
    Object.keys(details).flatMap((name) => (test(name) ? (countOf(details[name]) ?? []) : []));
  const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
  const writtenLong = sum(counts((name) => WRITTEN.test(name) && LONG.test(name)));
  const byLifetime = sum(counts((name) => WRITTEN.test(name) && /\d+[mh]/.test(name)));
  const input = details.input ?? details.input_tokens ?? details.prompt_tokens;
  const output = countOf(details.output ?? details.output_tokens ?? details.completion_tokens) ?? 0;
  const total = countOf(details.total ?? details.total_tokens);
  // Reasoning and audio are counted apart from the output, unless the total says otherwise.
  const outputParts = total === Number(input) + output ? [] : counts((name) => /^output_(?!tokens$)/.test(name));
  const figures = {
    input,
    read: Math.max(0, ...counts((name) => READ.test(name))),
    written: Math.max(byLifetime, ...counts((name) => WRITTEN.test(name))),
    writtenLong,
    output: output + sum(outputParts),
    total,
  };
  return tracedUsage(figures, 'apart');
}

export const langfuse: LogFormat = {
  lists: ['observations[]', 'data[]'],
  recognises: (record) => typeof record.type === 'string' && ('traceId' in record || 'trace_id' in record),
  read(record, context) {
    const spanId = textOf(record.id);
    const parent = textOf(record.parentObservationId ?? record.parent_observation_id);
    if (spanId && parent) context.nest(spanId, parent);
    if (record.type !== 'GENERATION' || record.level === 'ERROR') return undefined;

    const metadata = context.unquote(record.metadata);
    const attributes = objectOf(context.unquote(dig(metadata, 'attributes')));
    const traced = spanView(attributes, context);
    const model = textOf(record.model ?? record.providedModelName ?? record.provided_model_name) ?? traced.model;
    if (model?.includes('embed')) return undefined;
    const input = context.unquote(record.input) ?? traced.input;
    const tools = traced.tools?.length ? traced.tools : listOf(dig(metadata, 'tools'));
    const settings = context.unquote(record.modelParameters ?? record.model_parameters);
    const own = usageOf(objectOf(context.unquote(record.usageDetails ?? record.usage_details ?? record.usage)));
    const original = spanUsage(attributes);
    return {
      id: spanId,
      spanId,
      time: record.startTime ?? record.start_time,
      model,
      request: viewAsRequest({ model, input, system: traced.system, tools, settings }),
      // The span's own attributes say more surely whether the input count includes the cached tokens.
      usage: original && original.read + original.written > 0 ? original : (own ?? original),
      reconstructed: true,
    };
  },
};
