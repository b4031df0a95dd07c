import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import tseslint from 'typescript-eslint';
import { ROOT, scratch } from '../support/cli.js';

export const { default: plugin } = await import(pathToFileURL(join(ROOT, 'dist/eslint-plugin.js')).href);
export const TYPESCRIPT = { files: ['**/*.{ts,tsx}'], languageOptions: { parser: tseslint.parser } };

export const chat = (system: string) =>
  `export const ask = (history) => openai.chat.completions.create({ model: 'gpt-5', messages: [{ role: 'system', content: ${system} }, ...history] });\n`;
export const FAULTY = chat('new Date().toISOString()');

/** A project in which prefixlint is installed. */
export function installed(files: Parameters<typeof scratch>[0]) {
  const folder = scratch(files);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/prefixlint'));
  return folder;
}
