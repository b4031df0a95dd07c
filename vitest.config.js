import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    // End-to-end tests start real processes, and CI machines are small.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
