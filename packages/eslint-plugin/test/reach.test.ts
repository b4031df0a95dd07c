import { expect, test } from 'vitest';
import { Module } from '../src/project/module.js';
import { Project } from '../src/project/project.js';
import { Reach } from '../src/project/reach.js';
import { readSettings } from '../src/settings.js';
import { hintsFor } from '../src/sinks/index.js';

test.for([
  [`const pool = new Agent({ keepAlive: true });`, false],
  [`const bot = new Agent({ name, instructions });`, true],
  [`import { Agent } from '@mastra/core';\nconst bot = new Agent(options);`, true],
  [`/**\n * client.messages.create(body)\n */\nconst a = 1;\nfunction f() {\n  // generateText({})\n}`, false],
  ['const a = `\n* ${await generateText(options)}`;', true],
  [`const url = '/chat/completions'; const list = () => fetch(models);`, false],
  [`const url = '/chat/completions'; const list = () => fetch(models, { method: 'GET' });`, false],
  [`const url = '/chat/completions'; const ask = () => fetch(join(url), init);`, true],
] as const)('whether %j is evaluated', ([text, evaluated]) => {
  const { units } = new Reach(new Project(), hintsFor(readSettings({}))).hotSpots(new Module('/a.ts', text));
  expect(units.length > 0).toBe(evaluated);
});
