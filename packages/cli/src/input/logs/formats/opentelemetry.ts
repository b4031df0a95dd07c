import { dig, isList, isObject, type JsonObject } from '@prefixlint/core';
import { viewAsRequest } from '../chat-view.js';
import type { LogFormat } from '../format.js';
import { spanUsage, spanView } from '../span-attributes.js';
import { countOf, listOf, objectOf, textOf } from '../values.js';

const MODEL_CALL = /^(?:chat|completion|text_completion|generate_content|responses?|LLM)$/;
const ERROR_CODES: unknown[] = [2, 'STATUS_CODE_ERROR', 'ERROR'];

function plainValue(typed: unknown): unknown {
  const { arrayValue, kvlistValue, ...scalar } = objectOf(typed);
  if (arrayValue) return listOf(dig(arrayValue, 'values')).map(plainValue);
  return kvlistValue ? plainAttributes(dig(kvlistValue, 'values')) : Object.values(scalar)[0];
}

/** OTLP lists attributes as typed pairs, and the SDKs' console exporters as an object. */
function plainAttributes(attributes: unknown): JsonObject {
  if (!isList(attributes)) return objectOf(attributes);
  return Object.fromEntries(attributes.filter(isObject).map(({ key, value }) => [String(key), plainValue(value)]));
}

export const openTelemetry: LogFormat = {
  lists: ['resourceSpans[]', 'batches[]'].flatMap((resources) => [
    `${resources}.scopeSpans[].spans[]`,
    `${resources}.instrumentationLibrarySpans[].spans[]`,
  ]),
  recognises: (record) => 'startTimeUnixNano' in record || ('attributes' in record && 'name' in record),
  read(span, context) {
    const trace = textOf(span.traceId ?? dig(span, 'context', 'trace_id')) ?? '';
    const own = textOf(span.spanId ?? dig(span, 'context', 'span_id'));
    const parent = textOf(span.parentSpanId ?? span.parent_id);
    const spanId = own && trace + own;
    if (spanId && parent) context.nest(spanId, trace + parent);

    const attributes = plainAttributes(span.attributes);
    const kind = textOf(
      attributes['openinference.span.kind'] ?? attributes['gen_ai.operation.name'] ?? attributes['llm.request.type'],
    );
    const failed = ERROR_CODES.includes(dig(span, 'status', 'code') ?? dig(span, 'status', 'status_code'));
    if (failed || (kind !== undefined && !MODEL_CALL.test(kind))) return undefined;
    const view = spanView(attributes, context);
    const usage = spanUsage(attributes);
    if (view.model === undefined && !usage) return undefined;
    // Past its limit on attributes, an SDK drops whole messages without a trace.
    const request = countOf(span.droppedAttributesCount) ? undefined : viewAsRequest(view);
    const time = span.startTimeUnixNano ?? span.start_time;
    return { id: spanId, spanId, time, model: view.model, request, usage, reconstructed: true };
  },
};
