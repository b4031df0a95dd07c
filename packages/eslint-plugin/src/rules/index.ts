import appendOnlyHistory from './append-only-history.js';
import minPrefixLength from './min-prefix-length.js';
import noRandomId from './no-random-id.js';
import noRequestData from './no-request-data.js';
import noTimestamp from './no-timestamp.js';
import stableJson from './stable-json.js';
import stableOrder from './stable-order.js';
import stableSettings from './stable-settings.js';
import stableTools from './stable-tools.js';
import validBreakpoints from './valid-breakpoints.js';
import type { Rule } from './rule.js';

export const LINT_RULES: Record<string, Rule> = {
  'no-timestamp': noTimestamp,
  'no-random-id': noRandomId,
  'no-request-data': noRequestData,
  'stable-tools': stableTools,
  'stable-order': stableOrder,
  'stable-json': stableJson,
  'min-prefix-length': minPrefixLength,
  'valid-breakpoints': validBreakpoints,
  'append-only-history': appendOnlyHistory,
  'stable-settings': stableSettings,
};
