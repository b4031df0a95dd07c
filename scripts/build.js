import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';

const CLI = 'packages/cli/src';

/** Start-up is mostly the time to load files, so these commands each get one file with just what they use. */
const standalone = { cli: `${CLI}/cli.ts` };
for (const name of ['diff', 'check', 'render', 'audit', 'cost', 'models'])
  standalone[`commands-${name}`] = `${CLI}/commands/${name}.ts`;

/** These share chunks. Whatever a standalone bundle imports lazily joins them. */
const shared = {
  api: 'packages/core/src/api.ts',
  'eslint-plugin': 'packages/eslint-plugin/src/plugin.ts',
  vitest: `${CLI}/vitest.ts`,
  preload: `${CLI}/capture/preload.ts`,
  'call-export': `${CLI}/capture/call-export.ts`,
};

const lazyImportsStayOut = {
  name: 'lazy-imports-stay-out',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const file = join(resolveDir, path).replace(/\.js$/, '');
      const name = relative(CLI, file).replace(/[\\/]/g, '-');
      if (!(name in standalone)) shared[name] = `${file}.ts`;
      return { path: `./${name}.js`, external: true };
    });
  },
};

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const common = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  // Names stay, for profiles and stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 400,
  // This build of the library leaves decoding to the platform, and is a tenth of the size.
  alias: { '@exodus/bytes/encoding-lite.js': './node_modules/@exodus/bytes/encoding-browser.browser.js' },
  metafile: true,
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });
const results = [await build({ ...common, entryPoints: standalone, plugins: [lazyImportsStayOut] })];
results.push(await build({ ...common, entryPoints: shared, splitting: true }));

// Small libraries are bundled, so their licences ship with them.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...bundled].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
