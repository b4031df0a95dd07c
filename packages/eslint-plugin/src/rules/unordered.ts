import type { Exposure } from '../prompt/exposure.js';
import { precedesCache } from '../prompt/loss.js';

/** An order that is settled once still differs between processes. A shuffle that is made once is meant to. */
export function losesToOrder(exposure: Exposure): boolean {
  const { rate, taint, request } = exposure;
  if (rate !== 'request' && taint.origin.label.includes('shuffle')) return false;
  return precedesCache(exposure) && !(request.assumed !== undefined && taint.borderline);
}
