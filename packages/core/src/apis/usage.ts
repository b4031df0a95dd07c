import type { Usage } from '../exchange.js';
import { dig, isList, isObject, type JsonObject } from '../json.js';

function count(usage: unknown, ...keys: string[]): number | undefined {
  const value = dig(usage, ...keys);
  return typeof value === 'number' && value >= 0 && Number.isFinite(value) ? value : undefined;
}

type Counts = Partial<Usage> & { uncached?: number };

function converseLongWrites(details: unknown): number | undefined {
  return isList(details)
    ? count(
        details.find((detail) => dig(detail, 'ttl') === '1h'),
        'inputTokens',
      )
    : undefined;
}

/** The first dialect that finds its input count reads the rest. `uncached` leaves the cached tokens out. */
const DIALECTS: ((usage: JsonObject) => Counts)[] = [
  (chat) => ({
    total: count(chat, 'prompt_tokens'),
    read:
      count(chat, 'prompt_cache_hit_tokens') ??
      count(chat, 'prompt_tokens_details', 'cached_tokens') ??
      count(chat, 'cache_read_input_tokens') ??
      count(chat, 'cached_tokens'),
    written: count(chat, 'prompt_tokens_details', 'cache_write_tokens') ?? count(chat, 'cache_creation_input_tokens'),
    writtenLong: count(chat, 'cache_creation', 'ephemeral_1h_input_tokens'),
    output: count(chat, 'completion_tokens'),
  }),
  (responses) => ({
    total:
      'input_tokens_details' in responses || 'cached_input_tokens' in responses
        ? count(responses, 'input_tokens')
        : undefined,
    read: count(responses, 'input_tokens_details', 'cached_tokens') ?? count(responses, 'cached_input_tokens'),
    written:
      count(responses, 'input_tokens_details', 'cache_write_tokens') ?? count(responses, 'cache_write_input_tokens'),
    writtenLong: count(responses, 'input_tokens_details', 'cache_write_tokens_details', 'ttl_12h_tokens'),
    output: count(responses, 'output_tokens'),
  }),
  (anthropic) => ({
    uncached: count(anthropic, 'input_tokens'),
    read: count(anthropic, 'cache_read_input_tokens'),
    written: count(anthropic, 'cache_creation_input_tokens'),
    writtenLong: count(anthropic, 'cache_creation', 'ephemeral_1h_input_tokens'),
    output: count(anthropic, 'output_tokens'),
  }),
  (aiSdk) => ({
    total: 'inputTokenDetails' in aiSdk ? count(aiSdk, 'inputTokens') : undefined,
    read: count(aiSdk, 'inputTokenDetails', 'cacheReadTokens'),
    written: count(aiSdk, 'inputTokenDetails', 'cacheWriteTokens'),
    output: count(aiSdk, 'outputTokens'),
  }),
  (converse) => ({
    uncached: count(converse, 'inputTokens'),
    read: count(converse, 'cacheReadInputTokens'),
    written: count(converse, 'cacheWriteInputTokens'),
    writtenLong: converseLongWrites(converse.cacheDetails),
    output: count(converse, 'outputTokens'),
  }),
  (gemini) => ({
    total: count(gemini, 'promptTokenCount') ?? count(gemini, 'prompt_token_count'),
    read: count(gemini, 'cachedContentTokenCount') ?? count(gemini, 'cached_content_token_count'),
    output:
      (count(gemini, 'candidatesTokenCount') ?? count(gemini, 'candidates_token_count') ?? 0) +
      (count(gemini, 'thoughtsTokenCount') ?? 0),
  }),
  (interactions) => ({
    total: count(interactions, 'total_input_tokens'),
    read: count(interactions, 'total_cached_tokens'),
    output: count(interactions, 'total_output_tokens'),
  }),
  (llamaCpp) => ({
    uncached: count(llamaCpp, 'prompt_n'),
    read: count(llamaCpp, 'cache_n'),
    output: count(llamaCpp, 'predicted_n'),
  }),
];

/** Reads any API's usage object, or returns undefined when it holds no input count. */
export function readUsage(usage: unknown): Usage | undefined {
  if (!isObject(usage)) return undefined;
  for (const dialect of DIALECTS) {
    const { uncached, read = 0, written = 0, writtenLong = 0, output = 0, ...counts } = dialect(usage);
    const total = uncached === undefined ? counts.total : uncached + read + written;
    if (total === undefined) continue;
    // OpenRouter can report the same tokens as both read and written.
    const fresh = Math.max(0, Math.min(written, total - read));
    return { total, read: Math.min(read, total), written: fresh, writtenLong: Math.min(writtenLong, fresh), output };
  }
  return undefined;
}
