import { recognise } from '@prefixlint/core';

/** An API's version, and Azure's deployment, which stands for the model. */
const TELLING_LEAD = /(?:\/v\d(?:alpha|beta)?\d?|\/deployments\/[^/]+)$/;

/** The host and as much of the path as names the API and the model. A gateway may keep a token in the rest. */
export function bareEndpoint(url: string, request: unknown): string {
  const [, origin = '', path = ''] = /^(\w+:\/\/[^/]*)?(.*)$/s.exec(url) ?? [];
  const api = recognise(url, request);
  const start = [...path.matchAll(/\//g)].findLast(({ index }) => recognise(path.slice(index), request) === api)?.index;
  return origin + (TELLING_LEAD.exec(path.slice(0, start))?.[0] ?? '') + path.slice(start);
}
