import { BASE_URLS, bypassingProxies } from '../capture/base-urls.js';
import { PLAN_VARIABLE, type Plan } from '../capture/plan.js';
import { standIn } from '../capture/server.js';

export const PRELOAD_OPTION = `--import=${new URL('preload.js', import.meta.url).href}`;

const DUMMY = 'prefixlint-dummy-key';

const KEYS = [
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'AZURE_OPENAI_API_KEY',
  'AZURE_API_KEY',
  'GEMINI_API_KEY',
  'GOOGLE_API_KEY',
  'GOOGLE_GENERATIVE_AI_API_KEY',
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AI_GATEWAY_API_KEY',
  'OPENROUTER_API_KEY',
  'DEEPSEEK_API_KEY',
  'MOONSHOT_API_KEY',
  'GROQ_API_KEY',
  'MISTRAL_API_KEY',
  'XAI_API_KEY',
  'TOGETHER_API_KEY',
  'FIREWORKS_API_KEY',
];

/** Setting one of these would change how an SDK signs in, so they are replaced only where they are set. */
const OTHER_CREDENTIALS =
  /^(ANTHROPIC|CLAUDE|OPENAI|AZURE_OPENAI|GEMINI|GOOGLE_VERTEX|OPENROUTER|DEEPSEEK|KIMI|MOONSHOT|COHERE|CO|CEREBRAS|PERPLEXITY|DASHSCOPE|TOGETHER|VOYAGE)_(\w+_)?(API_KEY|ADMIN_KEY|TOKEN)$|^AWS_(SESSION_TOKEN|BEARER_TOKEN_BEDROCK)$/;

/** A proxy on loopback would carry connections past the guard. */
const PROXIES = /^(https?|all)_proxy$/i;

/** The environment of one run: dummy keys, our base URLs, and the preload with its plan. */
export function environmentFor(plan: Plan, inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { ...inherited, ...bypassingProxies(inherited) };
  const names = Object.keys(inherited);
  for (const name of [...KEYS, ...names.filter((name) => OTHER_CREDENTIALS.test(name))]) env[name] = DUMMY;
  for (const name of names) if (!plan.allowNetwork && PROXIES.test(name)) env[name] = undefined;
  for (const { variable, path } of BASE_URLS) env[variable] = standIn(plan.port, variable, path);
  return {
    ...env,
    // The AWS SDKs prefer a profile to keys in the environment.
    AWS_PROFILE: undefined,
    AWS_REGION: env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1',
    AWS_DEFAULT_REGION: env.AWS_DEFAULT_REGION ?? env.AWS_REGION ?? 'us-east-1',
    AWS_EC2_METADATA_DISABLED: 'true',
    npm_config_update_notifier: 'false',
    PYTHONHASHSEED: 'flip' in plan.conditions && plan.conditions.flip ? '2' : '1',
    NODE_OPTIONS: `${PRELOAD_OPTION} ${env.NODE_OPTIONS ?? ''}`.trim(),
    [PLAN_VARIABLE]: JSON.stringify(plan),
  };
}
