// Loads a game in a thread of its own, whose module cache is empty, so that edits are seen.
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../engine/errors.ts';
import { resolveOptions } from '../../engine/options.ts';
import { stockOf } from '../../faces/stock.ts';
import { changesFrom } from '../flags.ts';
import { loadGame } from '../load-game.ts';
import { aboutGame } from './about.ts';
import { inquirySchema, type Inquiry, type Inspection } from './inspect.ts';

async function inspect({ location, flags }: Inquiry): Promise<Inspection> {
  const opened: string[] = [];
  try {
    const game = await loadGame(location);
    const { changes, level, sheets } = await changesFrom(game, flags, (path) => opened.push(path));
    const options = resolveOptions(game, changes, level);
    const about = aboutGame(game, options);
    const contents = { stock: stockOf(game, options), options };
    return { opened, found: { ...about, ...contents, changes, level, sheets } };
  } catch (error) {
    return { opened, problem: messageOf(error) };
  }
}

parentPort?.postMessage(await inspect(inquirySchema.parse(workerData)));
