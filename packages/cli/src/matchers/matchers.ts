import {
  compare,
  InputError,
  isExchange,
  type CompareOptions,
  type Exchange,
  type RequestInput,
} from '@prefixlint/core';
import { TWIN_CONDITIONS, type Natural } from '../capture/plan.js';
import { formatListing, isStable } from '../formats/listing.js';
import { formatReport } from '../formats/pretty.js';
import { plain, plural } from '../formats/style.js';
import { distinctSuspects, mergeFindings } from '../run/identity.js';
import { compareInOrder } from '../run/sequence.js';
import { compareTwins } from '../run/twins.js';
import { callUnder } from './moved-world.js';

interface Outcome {
  pass: boolean;
  message: () => string;
}

/** A copy, as it would be sent: the next call may change the builder's own lists. */
function asSent(value: unknown): Exchange {
  const copy = JSON.parse(JSON.stringify(value ?? null)) as unknown;
  return isExchange(copy) ? (copy as Exchange) : { request: copy };
}

async function requestsOf(build: () => unknown, conditions: Natural): Promise<Exchange[]> {
  const built = await callUnder(conditions, async () =>
    Promise.all([(await build()) ?? []].flat() as Promise<unknown>[]),
  );
  if (built.length === 0) throw new InputError('toHaveStablePrefix: the function returned no request');
  return built.map(asSent);
}

export async function toHaveStablePrefix(build: unknown, options: CompareOptions = {}): Promise<Outcome> {
  if (typeof build !== 'function')
    throw new InputError('toHaveStablePrefix takes a function that builds the request, so that it can call it twice');
  const first = await requestsOf(build as () => unknown, TWIN_CONDITIONS[0]);
  const second = await requestsOf(build as () => unknown, TWIN_CONDITIONS[1]);
  const twins = compareTwins(first, second, options);
  const findings = mergeFindings(
    distinctSuspects(twins.suspects).map(({ finding }) => finding),
    compareInOrder(first, options).map(({ finding }) => finding),
  );
  const pass = isStable(findings);
  const listing = {
    title: '',
    scope: `${plural(first.length, 'request')}, 2 calls`,
    findings,
    notes: [...twins.notes],
  };
  return {
    pass,
    message: () => `expected the prefix ${pass ? 'not ' : ''}to be stable\n\n${formatListing(listing, plain)}`,
  };
}

export function toReusePrefixOf(after: unknown, before: RequestInput, options: CompareOptions = {}): Outcome {
  const report = compare(before, after as RequestInput, options);
  return {
    pass: report.stable,
    message: () =>
      `expected the request ${report.stable ? 'not ' : ''}to reuse the earlier one's prefix\n\n${formatReport(report, { paint: plain })}`,
  };
}
