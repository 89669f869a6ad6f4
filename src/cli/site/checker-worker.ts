import { parentPort, workerData } from 'node:worker_threads';
import { findingLines } from '../../lab/check/finding.ts';
import { loadForCheck, quickCheck } from '../check-game.ts';
import { optionsFrom } from '../flags.ts';
import { USUAL_PATIENCE } from '../lab-flags.ts';
import { inquirySchema } from './inspect.ts';

const { location, flags } = inquirySchema.parse(workerData);
const game = await loadForCheck(location);
parentPort?.postMessage(
  findingLines(quickCheck(game, { options: await optionsFrom(game, flags) }, USUAL_PATIENCE)),
);
