// The package's `prefixlint/vitest` entry. Its declarations ship, so it names core's types by a relative path.
import type {} from 'vitest';
import type { RenderOptions } from '../../core/src/api.js';
import { toHaveStablePrefix, toReusePrefixOf } from './matchers/matchers.js';

/** The wire format, model, provider and config, where the request does not tell. */
export type PrefixOptions = RenderOptions;

export interface PrefixMatchers<Result = void> {
  /** Calls the function twice, the second time with a moved clock, and fails if the cached prefix differs. */
  toHaveStablePrefix(options?: PrefixOptions): Promise<void>;
  /** Fails if this request loses any of what the earlier one cached. */
  toReusePrefixOf(before: object | string, options?: PrefixOptions): Result;
}

interface MatcherResult {
  pass: boolean;
  message: () => string;
}

/** For `expect.extend(matchers)`, in Vitest or Jest. */
export const matchers: {
  toHaveStablePrefix: (build: unknown, options?: PrefixOptions) => Promise<MatcherResult>;
  toReusePrefixOf: (after: unknown, before: object | string, options?: PrefixOptions) => MatcherResult;
} = { toHaveStablePrefix, toReusePrefixOf };

declare module 'vitest' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars -- must repeat Vitest's own declaration
  interface Matchers<T = any> extends PrefixMatchers {}
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Jest's types are extended through this namespace
  namespace jest {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface Matchers<R> extends PrefixMatchers<R> {}
  }
}
