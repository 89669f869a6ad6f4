import { defineConfig } from 'vitest/config';
import { sheets } from './src/cli/vite.ts';

export default defineConfig({
  plugins: [sheets()],
  test: {
    include: [
      'src/**/*.test.{ts,tsx}',
      'tests/**/*.test.ts',
      'templates/{deckbuilder,dice,hexes}/*.test.ts',
    ],
    maxWorkers: '100%',
    // Nothing is asserted about time: this only ends a test that hangs.
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
