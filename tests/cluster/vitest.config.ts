import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/cluster/*.cluster.ts'], testTimeout: 400_000, hookTimeout: 120_000 },
});
