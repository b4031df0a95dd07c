import type { ExternalCall } from '../flow/calls.js';
import type { Value } from '../flow/values.js';
import { clockSource } from './clock.js';
import { fileSource } from './files.js';
import { historySource } from './history.js';
import { orderSource } from './order.js';
import { randomSource } from './random.js';
import { requestSource } from './request-data.js';

/** Each gives the result of the calls that it knows, with what varies in it. The first to answer wins. */
export const SOURCES: ((call: ExternalCall) => Value | undefined)[] = [
  clockSource,
  randomSource,
  fileSource,
  historySource,
  orderSource,
  requestSource,
];
