import type { Command } from '../command.js';

/** Each command is loaded only when it is asked for, which keeps start-up short. */
export const COMMANDS: Record<string, { summary: string; load: () => Promise<{ default: Command }> }> = {
  diff: { summary: 'Find where and why the cache ends between two requests', load: () => import('./diff.js') },
  check: { summary: 'Find what would break the cache in single requests', load: () => import('./check.js') },
  render: { summary: "Show a request as the provider's cache sees it", load: () => import('./render.js') },
  lint: { summary: 'Find cache-killers in JavaScript and TypeScript source', load: () => import('./lint.js') },
  run: { summary: 'Run an app twice, offline, and prove that its prompts are stable', load: () => import('./run.js') },
  audit: { summary: 'Rank the causes of cache misses in request logs by dollars', load: () => import('./audit.js') },
  proxy: { summary: 'Forward live requests and explain each miss as it happens', load: () => import('./proxy.js') },
  cost: { summary: 'Compare what a prompt costs with and without caching', load: () => import('./cost.js') },
  models: { summary: 'List the known models with their prices and minimums', load: () => import('./models.js') },
};
