// The process in which a Tutor's game is learned.
import { availableParallelism, getPriority, setPriority } from 'node:os';
import { messageOf } from '../../engine/errors.ts';
import { optionsFrom } from '../flags.ts';
import { USUAL_PATIENCE } from '../lab-flags.ts';
import { loadGame } from '../load-game.ts';
import { StrategyShelf } from '../strategy-shelf.ts';
import { ThreadPool } from '../thread-pool.ts';
import { siteStrategy } from './site-strategy.ts';
import { assignmentSchema, type News } from './tutor.ts';

/** Low enough that the page and the server come first, but not so low that a busy machine starves it. */
const NICENESS = 5;
/** At a low priority, a busy machine can hold a worker up for long. */
const PATIENCE = 10 * USUAL_PATIENCE;

const tell = (news: News) => new Promise((sent) => process.send?.(news, sent));

async function learn(): Promise<News> {
  const { location, flags, data } = assignmentSchema.parse(JSON.parse(process.argv[2]));
  const game = await loadGame(location);
  let isLearning = false;
  const strategy = await siteStrategy(game, location, await optionsFrom(game, flags), {
    pool: new ThreadPool(availableParallelism(), PATIENCE),
    shelf: new StrategyShelf(data, game.id, location),
    note: (note) => void tell({ note }),
    preparing() {
      if (!isLearning)
        void tell({
          note: `Learning ${game.title} in the background. Until then, its bots use plain search.`,
        });
      isLearning = true;
    },
  });
  return isLearning
    ? { strategy, note: `${game.title} is learned, and its bots now play by that.` }
    : { strategy };
}

process.on('disconnect', () => process.exit());
setPriority(Math.max(getPriority(), NICENESS));
const failed = (error: unknown) => ({
  note: `Learning failed, so the bots use plain search: ${messageOf(error)}`,
});
await tell(await learn().catch(failed));
process.exit();
