import { relative } from 'node:path';
import { scratch } from '../../../../../test/support/cli.js';
import { readLogs } from '../../../src/input/logs/index.js';

export const jsonl = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export async function readPaths(paths, root = '.') {
  const read = { entries: [], skipped: [], notes: [], progress: [] };
  await readLogs(paths, {
    entry: (entry) => read.entries.push({ ...entry, file: relative(root, entry.file) }),
    skip: (skipped) => read.skipped.push({ ...skipped, file: relative(root, skipped.file) }),
    note: (text) => read.notes.push(text),
    progress: (...figures) => (read.progress = figures),
  });
  return read;
}

/** Reads a folder with these files. */
export function readFolder(files) {
  const folder = scratch(files);
  return readPaths([folder], folder);
}

/** Reads one file, named as a user would name it. */
export function readText(content) {
  const folder = scratch({ log: content });
  return readPaths([`${folder}/log`], folder);
}

export const readRecords = (...records) => readText(jsonl(...records));

export const START = Date.UTC(2026, 11, 1);
export const body = (text = 'Hello') => ({ model: 'gpt-5', messages: [{ role: 'user', content: text }] });
export const exchange = (second, text) => ({ time: START + second * 1000, request: body(text) });
export const seconds = ({ entries }) => entries.map(({ time }) => (time - START) / 1000);
export const lines = (list) => list.map(({ line }) => line);
export const usage = (total, read, written, output, writtenLong = 0) => ({ total, read, written, writtenLong, output });
