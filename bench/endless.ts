// Endless on a small board and a large one: the cost of a move, and the draw calls of a frame.
import type * as Endless from '../src/games/endless/rules/index.ts';
import { markAt } from '../src/games/endless/rules/move.ts';
import { withArcade } from './parts/browser.ts';
import { built, engine } from './parts/built.ts';
import { median, verdict, whole } from './parts/measure.ts';

const { endless } = await built<typeof Endless>('games/endless/rules/index');
const RADII = [5, 50];
const MOVES_A_SAMPLE = 20_000;

/** A match whose board has just grown to this radius, by random marks and a few claims. */
function grownTo(radius: number) {
  const match = new engine.Match(endless, { options: { target: 0 } });
  const rng = new engine.Rng('bench');
  const state = match.copyState();
  while (state.radius < radius) {
    const { open, claimed } = state.players[state.turn];
    const move =
      claimed.length < state.radius && open.length > 0 ? open[0] : markAt(rng.pick(state.free));
    match.play(state.turn, move);
    match.rules.apply(state, state.turn, move, rng);
  }
  return match;
}

/** Nanoseconds a mark, over a whole ring and the growth that follows it, in a state that was played to there. */
function costOfApply({ rules }: ReturnType<typeof grownTo>, radius: number): number {
  const rng = new engine.Rng('apply');
  let [milliseconds, made] = [0, 0];
  while (made < MOVES_A_SAMPLE) {
    const state = rules.setup(rng);
    while (state.radius < radius) rules.apply(state, state.turn, markAt(rng.pick(state.free)), rng);
    const moves = rng.shuffle(state.free.map(markAt));
    const started = performance.now();
    for (const move of moves) rules.apply(state, state.turn, move, rng);
    milliseconds += performance.now() - started;
    made += moves.length;
  }
  return (milliseconds * 1e6) / made;
}

const matches = RADII.map(grownTo);
const rounds = Array.from({ length: 9 }, () =>
  matches.map((match, index) => costOfApply(match, RADII[index])),
);
const [small, large] = RADII.map((_, index) => median(rounds.map((costs) => costs[index])));
const costs = `${(large / small).toFixed(2)} times (${whole(large)} ns and ${whole(small)} ns)`;
verdict('A move on 101×101 beside 11×11', costs, 'flat, within 1.3', large / small <= 1.3);

/** Counts WebGL's draw calls since the canvas was last cleared, as it is for each frame. */
const COUNT_DRAWS = `{
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(gl).filter((name) => /^(clear$|draw(Arrays|Elements))/.test(name))) {
    const real = gl[name];
    gl[name] = function (...values) {
      window.draws = name === 'clear' ? 0 : window.draws + 1;
      return real.apply(this, values);
    };
  }
}`;

const draws: number[] = [];
await withArcade(async (open) => {
  for (const match of matches) {
    const page = await open(COUNT_DRAWS);
    const buffer = Buffer.from(engine.formatMatchFile(engine.toMatchFile(match)));
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer });
    await page.locator('[data-resting-on="0,0"]').waitFor({ timeout: 300_000 });
    draws.push(await page.evaluate<number>('window.draws'));
    await page.close();
  }
});
verdict(
  'Draw calls a frame, 101×101 and 11×11',
  `${draws[1]} and ${draws[0]}`,
  'equal',
  draws[0] > 0 && draws[0] === draws[1],
);
