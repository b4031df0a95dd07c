import type { Exposure } from '../prompt/exposure.js';
import { precedesCache } from '../prompt/loss.js';
import type { Segment } from '../prompt/segments.js';

/** An order that is settled once still differs between processes. A shuffle that is made once is meant to. */
export function losesToOrder(exposure: Exposure): boolean {
  const { rate, taint, request, segment } = exposure;
  if (rate !== 'request' && taint.origin.label.includes('shuffle')) return false;
  // The order of search results is not the fault: their being there is.
  const perTurn = (other: Segment): boolean =>
    other.kind === 'varying' && other.level === 'system' && other.taint.kind === 'turn' && !other.taint.via;
  if (segment.level !== 'tools' && request.segments.some(perTurn)) return false;
  return (
    precedesCache(exposure) &&
    !(request.assumed !== undefined && (taint.borderline === true || taint.origin.label.includes('query')))
  );
}
