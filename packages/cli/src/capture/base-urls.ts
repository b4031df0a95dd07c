import type { Provider } from '@prefixlint/core';

/** The variables from which SDKs take their base URL, with the path that each expects to find in it. */
export const BASE_URLS: { variable: string; provider: Provider; path: string }[] = [
  { variable: 'ANTHROPIC_BASE_URL', provider: 'anthropic', path: '' },
  { variable: 'ANTHROPIC_API_URL', provider: 'anthropic', path: '' },
  { variable: 'ANTHROPIC_API_BASE', provider: 'anthropic', path: '' },
  { variable: 'ANTHROPIC_BEDROCK_BASE_URL', provider: 'bedrock', path: '' },
  { variable: 'ANTHROPIC_VERTEX_BASE_URL', provider: 'vertex', path: '/v1' },
  { variable: 'OPENAI_BASE_URL', provider: 'openai', path: '/v1' },
  { variable: 'OPENAI_API_BASE', provider: 'openai', path: '/v1' },
  { variable: 'GOOGLE_GEMINI_BASE_URL', provider: 'gemini', path: '' },
  { variable: 'GEMINI_API_BASE', provider: 'gemini', path: '/v1beta' },
  { variable: 'GOOGLE_VERTEX_BASE_URL', provider: 'vertex', path: '' },
  { variable: 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME', provider: 'bedrock', path: '' },
];

/** Keeps requests to our server away from an HTTP proxy that the environment names. */
export function bypassingProxies(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const current = env.no_proxy ?? env.NO_PROXY;
  const hosts = current === '*' ? current : [current, '127.0.0.1'].filter(Boolean).join(',');
  return { NO_PROXY: hosts, no_proxy: hosts };
}
