import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/other-browsers/*.browsers.ts'],
    // Nothing is asserted about time: these only end a test that hangs.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
