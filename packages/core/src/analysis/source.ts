import { readUsage } from '../apis/usage.js';
import { InputError } from '../errors.js';
import { readTime, type Usage } from '../exchange.js';
import { asString, dig, isObject } from '../json.js';
import type { Source } from '../prompt/renderer.js';

export interface Unwrapped extends Source {
  time?: number;
  usage?: Usage;
}

export const isExchange = (input: unknown): boolean => isObject(input) && 'request' in input && !('messages' in input);

/** Takes a body, an exchange or a text. */
export function unwrap(input: unknown): Unwrapped {
  if (!isObject(input) || !isExchange(input)) return { request: input };
  const { url, request, response, time } = input;
  if (url !== undefined && url !== null && typeof url !== 'string')
    throw new InputError('the "url" of an exchange must be a string');
  if (typeof request === 'string' && /^\s*\{\s*"/.test(request)) {
    throw new InputError('the "request" of an exchange must be the body itself, not JSON inside a string', '');
  }
  const usage = readUsage(dig(response, 'usage') ?? dig(response, 'usageMetadata'));
  return {
    request,
    url: url ?? undefined,
    model: asString(dig(response, 'model')),
    time: readTime(time),
    usage,
    billedTokens: usage?.total,
  };
}

/** Says in an error which of two requests the work was on. */
export function blame<Result>(input: 'before' | 'after', work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) error.input = input;
    throw error;
  }
}
