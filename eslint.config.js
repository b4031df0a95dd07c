import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each package's folders, in the order of its pipeline. A folder imports only from those before it. */
const PIPELINES = {
  core: ['text', 'models', 'tokens', 'apis', 'prompt', 'diff', 'cache', 'causes', 'analysis', 'cost', 'audit'],
  cli: ['input', 'formats', 'capture', 'run', 'snapshots', 'proxy', 'matchers', 'lint', 'commands'],
};

const NO_NODE = { regex: '^node:', message: 'Core runs in a browser too.' };

const oneWay = Object.entries(PIPELINES).flatMap(([name, folders]) =>
  folders.map((folder, index) => ({
    files: [`packages/${name}/src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            // The types of a prompt are the vocabulary of every stage.
            {
              regex: `^(\\.\\./)+(${folders.slice(index + 1).join('|')})/(?!prompt\\.js)`,
              message: 'Imports follow the pipeline one way.',
            },
            ...(name === 'core' ? [NO_NODE] : []),
          ],
        },
      ],
    },
  })),
);

export default defineConfig(
  { ignores: ['dist', 'fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['packages/*/src/**/*.ts', 'bench/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['packages/core/src/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [NO_NODE] }],
      'no-restricted-globals': ['error', 'process', 'Buffer', 'performance', 'fetch', 'console', 'require'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
  oneWay,
);
