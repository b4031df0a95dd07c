import { isSplice, itemsIn } from '../flow/combine.js';
import { anyField, contents, field, has, ownTaints, stringOf } from '../flow/inspect.js';
import { lineage, type Taint, type Value } from '../flow/values.js';
import { isHistory } from '../sources/names.js';
import type { Layout } from './layout.js';

/** The fields of a message or a block that reach the model. */
const SENT =
  'text content parts output value result input arguments toolResult tool_calls function append tool_use_id tool_call_id call_id toolCallId'.split(
    ' ',
  );
const OPAQUE = 'source image image_url data document file inlineData preset'.split(' ');
const UNSENT = /^(execute|handler|func|run|invoke|on[A-Z]\w*|cache_control|providerOptions|cachePoint|needsApproval)$/;

/** A value's own taints, as they count inside a message or a tool. */
function taintsInText({ context: { level } }: Layout, value: Value): readonly Taint[] {
  const taints = ownTaints(value);
  if (!has(taints, 'window', 'keys')) return taints;
  return taints.flatMap((taint): Taint[] => {
    if (taint.kind === 'keys') return level === 'tools' ? [{ ...taint, kind: 'order' }] : [];
    if (taint.kind !== 'window' || taint.via) return [taint];
    // A cut of text is no cut of the history. But the latest turns, quoted in the system prompt, are per-turn data.
    const quotesHistory =
      level === 'system' && [...contents(value, 20)].some((part) => part.kind === 'many' && isHistory(part));
    return quotesHistory ? [{ ...taint, kind: 'turn' }] : [];
  });
}

/** Deferred tools stay out of the prefix. */
const isDeferred = (tool: Value): boolean =>
  anyField(tool, 'defer_loading', 'providerOptions.anthropic.deferLoading') !== undefined;

function walk(layout: Layout, value: Value, visitLeaf: (leaf: Value) => void): void {
  if (value.kind === 'constant') {
    if (typeof value.value === 'string' && value.value !== '') layout.add({ kind: 'text', text: value.value });
    return;
  }
  const inner = (part: Value): void => {
    walk(layout, part, visitLeaf);
  };
  layout.within(undefined, () => {
    if (value.kind === 'text' || value.kind === 'items') value.parts.forEach(inner);
    else if (value.kind === 'list') inner(value.content.value);
    else if (value.kind === 'unknown' && value.content) inner(value.content.value);
    else if (value.kind === 'either') {
      const tools = layout.context.level === 'tools' && isSplice(value) ? itemsIn(value) : [];
      if (tools.length === 0 || !tools.every(isDeferred)) layout.choose(value, taintsInText(layout, value), inner);
    } else if (value.kind === 'many') {
      if (itemsIn(value.item).some(isDeferred)) return;
      layout.vary(taintsInText(layout, value));
      layout.repeating(layout.context.level === 'tools' ? { ...value, stored: undefined } : value, () => {
        inner(value.item);
      });
      layout.add({ kind: 'unknown', fixed: false });
    } else {
      layout.vary(taintsInText(layout, value));
      if (value.kind === 'unknown' && value.from !== 'zod')
        layout.add({ kind: 'unknown', fixed: value.path === 'template' || value.path === 'file' });
      visitLeaf(value);
    }
  });
}

/** Text, a block, or a list of either. */
export function layContent(layout: Layout, value: Value): void {
  walk(layout, value, (leaf) => {
    if (leaf.kind !== 'struct') return;
    // The id of a tool call is sent. That of a message is not.
    const isCall = leaf.fields.has('function') || stringOf(field(leaf, 'type')) === 'tool_use';
    const sent = [...SENT, ...(isCall ? ['id'] : [])].flatMap((key) => leaf.fields.get(key)?.value ?? []);
    if (anyField(leaf, ...OPAQUE)) layout.add({ kind: 'unknown', fixed: false });
    for (const part of sent.length > 0 ? sent : itemsIn(leaf.rest.value)) layContent(layout, part);
    layout.markerOf(leaf);
  });
}

/** Tool definitions, or the variables of a template: every field counts. */
export function layData(layout: Layout, value: Value): void {
  walk(layout, value, (leaf) => {
    // A schema is built by calls such as `z.string().describe(text)`.
    const isSchema = leaf.kind === 'unknown' && leaf.from === 'zod';
    for (const argument of isSchema ? lineage(leaf).flatMap(({ args = [] }) => args) : []) layData(layout, argument);
    if (leaf.kind !== 'struct') return;
    const isBuiltInTool = /_\d{8}$/.test(stringOf(field(leaf, 'type')) ?? '');
    if (leaf.inherit || isBuiltInTool) layout.add({ kind: 'unknown', fixed: false });
    for (const [key, cell] of leaf.fields) {
      if (UNSENT.test(key) || (leaf.inherit && key !== 'description')) continue;
      layout.add({ kind: 'text', text: `"${key}": ` });
      layData(layout, cell.value);
    }
    layData(layout, leaf.rest.value);
    layout.markerOf(leaf);
  });
}
