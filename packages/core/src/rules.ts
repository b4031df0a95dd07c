/** Every request rule, with the reason for which the cache is lost. */
export const RULES = {
  timestamp: 'a time changed inside the prefix',
  'random-id': 'an id changed inside the prefix',
  counter: 'a running number changed inside the prefix',
  'tool-order': 'the tools were reordered',
  'tool-set': 'tools were added or removed',
  'tool-definition': 'a tool was edited',
  'key-order': 'the same JSON was written with its keys in another order',
  whitespace: 'the same text was written with other white space',
  'content-order': 'the same content was sent in another order',
  'history-rewrite': 'earlier turns were edited, dropped or summarised',
  'model-change': 'the model changed',
  'setting-change': 'a setting in the cache key changed',
  'cache-key': 'the routing key changed',
  'attribution-header': "Claude Code's billing block changed on an endpoint that does not strip it",
  'content-change': 'varying content stands above stable content',
  'below-minimum': "the prefix is shorter than the model's minimum",
  'no-breakpoint': 'nothing is marked for caching',
  'invalid-breakpoint': 'the API would refuse the markers',
  'breakpoint-placement': 'no marker ends the stable part',
  lookback: 'the stored entry is out of reach of the markers',
  'ttl-expired': 'the entry expired',
  unknown: 'usage shows a miss that nothing explains',
} as const;

export type RuleId = keyof typeof RULES;
