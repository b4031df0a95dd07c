export default { test: { include: ['*.check.ts'], testTimeout: 60_000 } };
