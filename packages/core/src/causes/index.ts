import type { RuleId } from '../rules.js';
import type { Explain } from './cause.js';
import { explain as attributionHeader } from './attribution-header.js';
import { explain as belowMinimum } from './below-minimum.js';
import { explain as breakpointPlacement } from './breakpoint-placement.js';
import { explain as cacheKey } from './cache-key.js';
import { explain as contentChange } from './content-change.js';
import { explain as contentOrder } from './content-order.js';
import { explain as counter } from './counter.js';
import { explain as historyRewrite } from './history-rewrite.js';
import { explain as invalidBreakpoint } from './invalid-breakpoint.js';
import { explain as keyOrder } from './key-order.js';
import { explain as lookback } from './lookback.js';
import { explain as modelChange } from './model-change.js';
import { explain as noBreakpoint } from './no-breakpoint.js';
import { explain as randomId } from './random-id.js';
import { explain as settingChange } from './setting-change.js';
import { explain as timestamp } from './timestamp.js';
import { explain as toolDefinition } from './tool-definition.js';
import { explain as toolOrder } from './tool-order.js';
import { explain as toolSet } from './tool-set.js';
import { explain as ttlExpired } from './ttl-expired.js';
import { explain as unknown } from './unknown.js';
import { explain as whitespace } from './whitespace.js';

export const EXPLAIN: Record<RuleId, Explain> = {
  timestamp,
  'random-id': randomId,
  counter,
  'tool-order': toolOrder,
  'tool-set': toolSet,
  'tool-definition': toolDefinition,
  'key-order': keyOrder,
  whitespace,
  'content-order': contentOrder,
  'history-rewrite': historyRewrite,
  'model-change': modelChange,
  'setting-change': settingChange,
  'cache-key': cacheKey,
  'attribution-header': attributionHeader,
  'content-change': contentChange,
  'below-minimum': belowMinimum,
  'no-breakpoint': noBreakpoint,
  'invalid-breakpoint': invalidBreakpoint,
  'breakpoint-placement': breakpointPlacement,
  lookback,
  'ttl-expired': ttlExpired,
  unknown,
};
