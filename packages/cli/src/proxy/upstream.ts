import { InputError, resolveTarget, type ApiId, type Provider } from '@prefixlint/core';
import { BASE_URLS, bypassingProxies } from '../capture/base-urls.js';
import { isLoopback } from '../capture/loopback.js';

export function parseUpstream(text: string | undefined): URL {
  if (text === undefined)
    throw new InputError('proxy needs --upstream URL, such as --upstream https://api.anthropic.com.');
  const url = URL.parse(text);
  // The text is never quoted, since it may hold a key.
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError('--upstream takes a URL that starts with https:// or http://.');
  if (url.username || url.password || url.search) {
    throw new InputError('--upstream takes a URL without a user name or a query. The app sends its own credentials.');
  }
  return url;
}

const basePath = (upstream: URL): string => upstream.pathname.replace(/\/$/, '');

/** A gateway may keep a token in its path. */
export const shownUpstream = (upstream: URL): string => upstream.origin + (basePath(upstream) && '/…');

/** The request's path under the upstream's. SDKs disagree on who supplies `/v1`, so it is never doubled. */
export function pathAt(upstream: URL, path: string): string {
  const base = basePath(upstream);
  if (path.startsWith(`${base}/`)) return path;
  const version = /\/v\d\w*$/.exec(base)?.[0];
  return version && path.startsWith(`${version}/`) ? base + path.slice(version.length) : base + path;
}

/** With a model of no vendor, only a host that the catalogue knows gives a provider other than `local`. */
const providerAt = (upstream: URL): Provider => resolveTarget({ url: upstream.href, model: '' }).provider;

/**
 * The variables that send the command's SDK to the proxy. Only an SDK that is meant for this upstream is redirected,
 * or one provider's key would be sent to another.
 */
export function redirections(
  upstream: URL,
  proxy: string,
  api: ApiId | undefined,
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const pointed = BASE_URLS.filter(({ variable }) => URL.parse(env[variable] ?? '')?.origin === upstream.origin);
  const provider = api ? resolveTarget({ api }).provider : providerAt(upstream);
  const everyProvider = !api && pointed.length === 0 && isLoopback(upstream.hostname);
  const implied = BASE_URLS.filter((each) => (each.provider === provider || everyProvider) && !pointed.includes(each));
  if (pointed.length + implied.length === 0) {
    throw new InputError(
      `cannot tell which SDK is meant for ${upstream.host}. Name its wire format, as in --api openai-chat.`,
    );
  }
  const base = basePath(upstream);
  return {
    ...Object.fromEntries(implied.map(({ variable, path }) => [variable, proxy + (path && (base || path))])),
    ...Object.fromEntries(pointed.map(({ variable }) => [variable, proxy + basePath(new URL(env[variable] ?? ''))])),
    ...bypassingProxies(env),
  };
}
