// Whether the decks are even, and whether each power earns its place in its deck.
import { verdict } from '../bench/parts/measure.ts';
import rules from '../src/games/xando/rules/index.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import { separateGap } from '../src/lab/statistics/evidence.ts';
import { Moments } from '../src/lab/statistics/moments.ts';
import { lab, pool } from './parts/lab.ts';
import { matchups, resultOf, xando } from './parts/xando.ts';

const BOTS = ['mcts:1000'];
const GAMES_A_PAIRING = 400;
/** A deck without one power plays this many games against each other deck in each seat, a look. */
const GAMES_A_LOOK = 40;
const LOOKS = 8;
/** Pocock's boundary: stopping at the first of eight looks to pass it is still a 5% test. */
const RISK_TO_STOP = 0.012;

const { library } = rules.options.parse({});
const decks = Object.keys(library);
const { metrics, findings } = await resultOf(matchups(BOTS, GAMES_A_PAIRING * 6, 'decks'));
console.log(`${findings.join('\n')}\n`);

for (const [index, deck] of decks.entries()) {
  for (const other of decks.slice(index + 1)) {
    const score = metrics[`matchups.${deck}.${other}`];
    verdict(
      `${deck} against ${other}`,
      figure(score, 'share'),
      '42–58%',
      Math.abs(score.mean - 0.5) <= 0.08,
    );
  }
}
for (const ending of ['ko', 'tko']) {
  const share = metrics[`reasons.${ending}`];
  verdict(`Decided by ${ending}`, figure(share, 'share'), '25%', share.mean >= 0.25);
}

async function lossWithout(deck: string, power: string): Promise<void> {
  const whole = metrics[`sides.${deck}.score`];
  const scores = new Moments();
  const change = () => separateGap(whole, scores.estimate('share'), 'share');
  const isLower = () => change().at(RISK_TO_STOP).high < 0;
  for (let look = 0; look < LOOKS && (look === 0 || !isLower()); look++) {
    const lineUps = decks
      .filter((other) => other !== deck)
      .flatMap((other) => [
        [deck, other],
        [other, deck],
      ]);
    const runs = lineUps.map(async (pair) => {
      const changes = { decks: pair, [`powers.${power}.uses`]: 0 };
      const plan = {
        ...matchups(BOTS, GAMES_A_LOOK, `${power}/${look}/${pair.join()}`, changes),
        matchups: false,
      };
      const { records } = await lab.simulate(xando, plan, { pool });
      return records.map((record) => record.scores[pair.indexOf(deck)]);
    });
    for (const score of (await Promise.all(runs)).flat()) scores.add(score);
  }
  const without = scores.estimate('share');
  const loss = figure(change(), 'points');
  const told = `${figure(without, 'share')} from ${figure(whole, 'share')}, by ${loss}, in ${without.count} games`;
  verdict(`${deck} without ${power}`, told, 'lower beyond noise', isLower());
}

for (const deck of decks) {
  for (const power of library[deck].powers) await lossWithout(deck, power);
}
await pool.close();
