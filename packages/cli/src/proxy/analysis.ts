import { asString, dig, InputError, readUsage, recognise, Timeline, type CompareOptions } from '@prefixlint/core';
import { decompress, MAX_BODY_BYTES } from '../capture/encoding.js';
import { bareEndpoint } from '../capture/endpoint.js';
import { JsonReader } from '../input/json/reader.js';
import { readResponse, type ResponseFacts } from '../input/response.js';
import type { Outcome } from './line.js';
import { appendExchange, whyNotWritten } from './log.js';
import type { Body, Relayed } from './relay.js';

export interface AnalysisOptions extends CompareOptions {
  /** The descriptor of the open log. */
  log?: number;
}

function contentOf({ bytes, encoding }: Body): Buffer {
  if (!bytes) throw new InputError(`the body is over the limit of ${MAX_BODY_BYTES >> 20} MB`);
  return decompress(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}

function factsOf(response: Body | undefined): ResponseFacts {
  try {
    return response ? readResponse(contentOf(response)) : {};
  } catch {
    return {};
  }
}

/** Returns a function that logs and explains one answered request. It gives nothing for a call that is not to a model. */
export function analyser(options: AnalysisOptions): (relayed: Relayed) => Outcome | undefined {
  const timeline = new Timeline(options);
  const reader = new JsonReader();
  let line = 0;

  function logged(relayed: Relayed, bytes: Buffer, response: ResponseFacts): string | undefined {
    try {
      if (options.log !== undefined) appendExchange(options.log, relayed, bytes, response);
      return undefined;
    } catch (error) {
      return whyNotWritten(error);
    }
  }

  function analyse(relayed: Relayed): Outcome | undefined {
    const { time, url, status } = relayed;
    const bytes = contentOf(relayed.request);
    if (!/^\s*\{/.test(bytes.toString('latin1', 0, 64))) return undefined;
    const request = reader.read(bytes);
    if (!recognise(url, request)) return undefined;
    // A refused request has stored nothing, and is not billed.
    if (status < 200 || status > 299) return { time, status, model: asString(dig(request, 'model')), findings: [] };
    const response = factsOf(relayed.response);
    const logError = logged({ ...relayed, url: bareEndpoint(url, request) }, bytes, response);
    const usage = readUsage(response.usage);
    const step = timeline.add({ file: '', line: ++line, time, url, request, model: response.model, usage });
    const { findings, model, tokens, lostUsd } = timeline.report(step);
    const [total = 0, read = 0, written = 0] = [step.usage.total, step.usage.read, step.usage.written].map(Math.round);
    const counts = { total, read, written, lost: tokens.lost };
    return { time, status, model, tokens: counts, lostUsd, estimated: !usage, findings, logError };
  }

  return (relayed) => {
    try {
      return analyse(relayed);
    } catch (error) {
      const skipped = error instanceof InputError ? error.message : 'an internal error';
      return { time: relayed.time, status: relayed.status, findings: [], skipped };
    }
  };
}
