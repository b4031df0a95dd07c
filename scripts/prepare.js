import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A global install from git, which is how pre-commit installs hooks, leaves out the build tools.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm install --global=false --location=project --include=dev --ignore-scripts --no-save', {
    stdio: 'inherit',
  });
}
await import('./build.js');
execSync('node node_modules/typescript/bin/tsc -p tsconfig.build.json', { stdio: 'inherit' });
