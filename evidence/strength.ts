// Each difficulty against the one below, and a scripted beginner against the easiest.
import { ai, engine } from '../bench/parts/built.ts';
import { verdict } from '../bench/parts/measure.ts';
import { presetNames } from '../src/ai/bots.ts';
import { boardOf, COMPLETING, has, spotOf } from '../src/games/xando/rules/grid.ts';
import xando from '../src/games/xando/rules/index.ts';
import { cellOf, powerCodeOf } from '../src/games/xando/rules/move.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import { Moments } from '../src/lab/statistics/moments.ts';
import { pool } from './parts/lab.ts';
import { matchups, resultOf } from './parts/xando.ts';

/** Nine times round the twelve pairings of decks, with the bots in both seats. */
const GAMES = 216;
const MASTERS_GAMES = 48;

/** Takes a board if it can, blocks one if it can, and otherwise makes a plain mark at random. */
function beginnerScore(games: number) {
  const decks = Object.keys(xando.options.parse({}).library);
  const scores = new Moments();
  for (let index = 0; index < games; index++) {
    const rng = new engine.Rng(`beginner/${index}`);
    const match = new engine.Match(xando, {
      options: { decks: [rng.pick(decks), rng.pick(decks)] },
    });
    const easy = ai.createBot(xando, match.options, 'easy');
    const beginner = index % 2;
    for (let seat = match.nextActor; seat !== undefined; seat = match.nextActor) {
      const observation = match.observe(seat);
      const plain = observation.moves.filter((move) => powerCodeOf(move) === 0);
      const completing = (owner: number) =>
        plain.filter((move) =>
          has(
            COMPLETING[observation.view.players[owner].marks[boardOf(cellOf(move))]],
            spotOf(cellOf(move)),
          ),
        );
      const choices =
        [completing(seat), completing(1 - seat)].find((moves) => moves.length > 0) ?? plain;
      match.play(seat, seat === beginner ? rng.pick(choices) : easy.decide(observation, rng).move);
    }
    scores.add(match.outcome?.scores[beginner] ?? 0);
  }
  return scores.estimate('share');
}

const beginner = beginnerScore(1000);
verdict('A beginner against easy', figure(beginner, 'share'), '50%', beginner.mean >= 0.5);

const ladder = ['random', ...presetNames(xando)];
for (const [index, bot] of ladder.slice(1).entries()) {
  const games = bot === 'master' ? MASTERS_GAMES : GAMES;
  const score = (await resultOf(matchups([bot, ladder[index]], games, 'strength'))).metrics[
    'bots.0.score'
  ];
  verdict(`${bot} against ${ladder[index]}`, figure(score, 'share'), '65%', score.mean >= 0.65);
}
await pool.close();
