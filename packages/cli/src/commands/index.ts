import type { Command } from '../command.js';

const load = (name: string) => (): Promise<{ default: Command }> => import(`./${name}.ts`);

/** Each command is loaded only when it is asked for, which keeps start-up short. */
export const COMMANDS: Record<string, { summary: string; load: () => Promise<{ default: Command }> }> = {
  diff: { summary: 'Find where and why the cache ends between two requests', load: load('diff') },
  check: { summary: 'Find what would break the cache in single requests', load: load('check') },
  render: { summary: "Show a request as the provider's cache sees it", load: load('render') },
  lint: { summary: 'Find cache-killers in JavaScript and TypeScript source', load: load('lint') },
  run: { summary: 'Run an app twice, offline, and prove that its prompts are stable', load: load('run') },
  audit: { summary: 'Rank the causes of cache misses in request logs by dollars', load: load('audit') },
  proxy: { summary: 'Forward live requests and explain each miss as it happens', load: load('proxy') },
  cost: { summary: 'Compare what a prompt costs with and without caching', load: load('cost') },
  models: { summary: 'List the known models with their prices and minimums', load: load('models') },
};
