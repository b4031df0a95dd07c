import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const ENTRIES = {
  cli: 'packages/cli/src/cli.ts',
  api: 'packages/core/src/api.ts',
  'eslint-plugin': 'packages/eslint-plugin/src/plugin.ts',
  vitest: 'packages/cli/src/vitest.ts',
  preload: 'packages/cli/src/capture/preload.ts',
  'call-export': 'packages/cli/src/capture/call-export.ts',
  'lint-worker': 'packages/cli/src/lint/worker.ts',
};
const { dependencies = {}, peerDependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: Object.fromEntries(Object.entries(ENTRIES).filter(([, file]) => existsSync(file))),
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  metafile: true,
  logLevel: 'warning',
});

// Small libraries on the start-up path are bundled, so their licences ship with them.
const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);
const notices = [...bundled].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
