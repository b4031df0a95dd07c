import { dirname, relative, sep } from 'node:path';
import type { Node, Span } from 'oxc-parser';
import type { Analysis } from '../analysis.js';
import type { Place, Taint } from '../flow/values.js';
import type { Exposure } from '../prompt/exposure.js';
import { describeLoss } from '../prompt/loss.js';
import type { Request } from '../sinks/request.js';
import type { Problem } from './rule.js';

/** `file:line`, from the linted file's folder, so that it reads the same wherever the linter is started. */
export function cite({ module }: Analysis, place: Place): string {
  const path = relative(dirname(module.path), place.module.path).replaceAll(sep, '/');
  return `${path}:${place.module.position(place.node.start).line}`;
}

/** An underline of a whole loop or a long call would hide the code, so only its first line is marked. */
function shortSpan({ module }: Analysis, node: Node): Span {
  const lineBreak = module.source(node).search(/[\r\n]/);
  return { start: node.start, end: lineBreak > 0 ? node.start + lineBreak : node.end };
}

/**
 * Where to report something that stands at one of `places`, the best first. Undefined when both it and the request
 * lie behind one call out of this file, and so are another file's finding.
 */
export function locate(analysis: Analysis, request: Request, ...places: (Place | undefined)[]): Span | undefined {
  const known = places.filter((place) => place !== undefined);
  const own = known.find(({ module }) => module === analysis.module);
  if (own) return shortSpan(analysis, own === request.place && 'callee' in own.node ? own.node.callee : own.node);
  const [first] = known;
  if (!first || request.adopted) return undefined;
  const apart = request.place.module === analysis.module || first.anchor !== request.place.anchor;
  return apart ? shortSpan(analysis, first.anchor) : undefined;
}

/** The condition inside an expression that makes it vary, or else the whole of it. */
export function narrowed(place: Place, { condition }: Taint): Place {
  const isInside =
    condition?.module === place.module &&
    condition.node.start >= place.node.start &&
    condition.node.end <= place.node.end;
  return isInside ? condition : place;
}

export function describeRequest(analysis: Analysis, { place, assumed }: Request): string {
  const isPrompt = assumed !== undefined && /system/i.test(assumed);
  return `${isPrompt ? `the prompt \`${assumed}\`` : 'the request'} at ${cite(analysis, place)}`;
}

/** The problem for a varying value, with the data that all such messages use: `value`, `request` and `lost`. */
export function problemFor<MessageId extends string>(
  analysis: Analysis,
  exposure: Exposure,
  messageId: MessageId,
  options: { borderline?: boolean; places?: (Place | undefined)[] } = {},
): Problem<MessageId>[] {
  const { request, taint } = exposure;
  const { origin, entry } = taint;
  const at = locate(analysis, request, ...(options.places ?? [origin.place, entry]));
  if (!at) return [];
  const here = analysis.module.position(at.start).line;
  const elsewhere = (place: Place | undefined): string | undefined =>
    place && (place.module !== analysis.module || place.module.position(place.node.start).line !== here)
      ? cite(analysis, place)
      : undefined;
  const [from, into] = [elsewhere(origin.place), elsewhere(entry)];
  const trail = [from && `from ${from}`, into && into !== from && `written at ${into}`].filter(Boolean).join(', ');
  const value = trail ? `${origin.label} (${trail})` : origin.label;
  const data = {
    value,
    Value: value.charAt(0).toUpperCase() + value.slice(1),
    request: describeRequest(analysis, request),
    lost: describeLoss(exposure),
  };
  return [{ at, messageId, data, cause: origin.place.node, borderline: options.borderline ?? taint.borderline }];
}
