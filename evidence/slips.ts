// Exit Gate with one player who slips: how often the team gets stuck.
import { createBot } from '../src/ai/index.ts';
import { Rng } from '../src/engine/index.ts';
import exitGate from '../src/games/exit-gate/rules/index.ts';
import { playWithSlips } from './parts/slips.ts';

const GAMES = 60;

for (const players of [1, 2, 3]) {
  for (const more of [{}, { hazards: 8, ordered: true }, { turnBased: true }]) {
    const options = exitGate.options.parse({ players, ...more });
    const bot = createBot(exitGate, options, 'normal');
    for (const rate of [0.02, 0.1]) {
      const endings = Array.from({ length: GAMES * players }, (_, game) => {
        const fallible = { seat: game % players, rate };
        return playWithSlips(exitGate.rules(options, 1), bot, fallible, new Rng(`slips/${game}`));
      });
      const stuck = endings.filter((ending) => ending !== 'escaped').length;
      const name = `${players} players, ${JSON.stringify(more)}, ${100 * rate}% slips`;
      console.log(`${name}: ${stuck} of ${endings.length} games stuck`);
    }
  }
}
