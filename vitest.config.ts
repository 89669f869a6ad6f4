import { relative } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { sheets } from './src/cli/vite.ts';

/** These take half of the time, mostly in bot playtests. */
const LONGEST = [
  'tests/authors.test.ts',
  'tests/train.test.ts',
  'tests/server/durability.test.ts',
  'tests/docs.test.ts',
  'tests/designers-files.test.ts',
  'src/lab/review/review.test.ts',
  'tests/stopping.test.ts',
  'src/lab/learning/learning.test.ts',
  'tests/review.test.ts',
  'src/lab/findings/findings.test.ts',
  'src/web/lab/variations.test.ts',
  'tests/server/baseline.test.ts',
];

const ALL = [
  'src/**/*.test.{ts,tsx}',
  'tests/**/*.test.ts',
  'templates/{deckbuilder,dice,hexes}/*.test.ts',
];

/** With `SHORT_TESTS=1`, for a second version of Node: what leans most on the runtime. */
const FEW = [
  'src/{engine,ai/search,cli}/**/*.test.ts',
  'tests/{compat,sheets}.test.ts',
  'tests/server/{compat,store}.test.ts',
];

/** Starts the longest files first, so that no core waits for one at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) =>
      Number(LONGEST.includes(relative('', moduleId)));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  plugins: [sheets()],
  test: {
    include: process.env.SHORT_TESTS ? FEW : ALL,
    sequence: { sequencer: LongestFirst },
    maxWorkers: '100%',
    // Nothing is asserted about time: this only ends a test that hangs.
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
