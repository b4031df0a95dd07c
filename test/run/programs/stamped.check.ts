import { randomUUID } from 'node:crypto';
import { test } from 'vitest';
import { CLIENTS, HANDBOOK } from './clients.js';

type Prompt = string;

test.concurrent('anthropic', async () => {
  const prompt: Prompt = `Time: ${new Date().toISOString()}\n${HANDBOOK}`;
  await CLIENTS.anthropic(prompt);
});

test.concurrent('openai', async () => {
  await CLIENTS.chat(`Trace: ${randomUUID()}\n${HANDBOOK}`);
});
