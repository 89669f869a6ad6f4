// Small versions of `npm run evidence review`, and the cases that a review must not get wrong.
import { expect, test } from 'vitest';
import { z } from 'zod';
import { claimsOf, PLANTED, SOUND } from '../../../tests/games/planted/cases.ts';
import { defineGame, fromMatchFile } from '../../engine/index.ts';
import { inlinePool } from '../pool.ts';
import { changeFindings } from './against.ts';
import { parseReview } from './format.ts';
import { review } from './review.ts';

const planted = async (name) => (await import(`../../../tests/games/planted/${name}.js`)).default;
const QUICK = { seed: 'test', budget: 4, check: { failures: [], warnings: [] } };
const SLOW = 120_000;
const choiceIn = ({ choices }, move) => choices.find((choice) => choice.move === move);

test.each(PLANTED)(
  '$flaw is found, with a chart and a replay',
  async ({ kind, game: name, options }) => {
    const game = await planted(name);
    const found = await review(game, { ...QUICK, options, budget: 10 });
    const finding = found.details.find((one) => one.kind === kind);
    expect(claimsOf(found)).toContain(kind);
    expect(finding.chart).toBeDefined();
    expect(fromMatchFile(game, finding.replay.match).length).toBeGreaterThanOrEqual(
      finding.replay.at,
    );
    if (kind === 'unfair-seat')
      expect(found.remedies).toMatchObject([{ set: 'headStart=0', confirmed: true }]);
    // The armies of a cycle are each as good as the others, though self-play settles on one.
    if (kind === 'cycle') expect(claimsOf(found)).toEqual(['cycle']);
  },
  SLOW,
);

test.each(SOUND)(
  'the sound %s is not blamed',
  async (name) => {
    expect(claimsOf(await review(await planted(name), QUICK))).toEqual([]);
  },
  SLOW,
);

/** One player picks a door, and wins with its chance. So each door's worth is known. */
const doors = defineGame({
  id: 'doors',
  options: z.strictObject({ oak: z.number().default(0.8) }),
  rules: ({ oak }) => ({
    seats: 1,
    chance: true,
    setup: () => ({ score: -1 }),
    actors: () => [0],
    moves: (_state, _seat, out) =>
      out.push(...['oak', 'ash', 'elm', 'tin'].map((door) => ({ type: 'open', door }))),
    apply(state, _seat, { door }, rng) {
      state.score = Number(rng.int(10) < 10 * { oak, ash: 0.5, elm: 0.5, tin: 0.1 }[door]);
    },
    outcome: ({ score }) => (score < 0 ? undefined : { scores: [score], reason: 'opened' }),
  }),
});

test(
  'worths are those that arithmetic gives, and a solo game has a difficulty',
  async () => {
    const found = await review(doors, QUICK);
    expect(choiceIn(found, 'open oak').low).toBeLessThan(0.3);
    expect(choiceIn(found, 'open oak').high).toBeGreaterThan(0.3);
    expect(choiceIn(found, 'open oak').worth).toBeCloseTo(0.3, 1);
    expect(choiceIn(found, 'open tin')).toMatchObject({ worth: 0, used: 0, verdict: 'trap' });
    expect(choiceIn(found, 'open tin').forced.mean).toBeCloseTo(0.7, 1);
    expect(choiceIn(found, 'open ash').twins).toEqual(['open elm']);
    expect(found.findings.join()).toContain('exactly 80% with best play');
    expect(parseReview(JSON.stringify(found), 'it')).toEqual(found);

    const changed = await review(doors, { ...QUICK, options: { oak: 0.6 }, against: found });
    expect(changed.findings.join()).toMatch(/oak=0.6.*The worth of “open oak” fell/);
    expect(choiceIn(changed, 'open oak').before.mean).toBe(choiceIn(found, 'open oak').worth);
  },
  SLOW,
);

test(
  'a ban costs what is left after the player has found another way',
  async () => {
    // Dice that nobody reads make it too large to solve. A key opens only its own lock.
    const locks = defineGame({
      id: 'locks',
      rules: () => ({
        seats: 1,
        chance: true,
        setup: (rng) => ({ noise: rng.int(1e9), keys: [], score: -1 }),
        view: ({ keys }) => ({ keys: [...keys] }),
        hidden: {
          audience: () => 'all',
          sample: ({ keys }) => ({ noise: 0, keys: [...keys], score: -1 }),
        },
        actors: () => [0],
        moves: ({ keys }, _seat, out) =>
          out.push(...(keys.length === 0 ? ['gold', 'iron'] : ['gate', 'hatch'])),
        apply(state, _seat, move, rng) {
          const chance = { 'gold gate': 0.9, 'iron hatch': 0.7 }[`${state.keys[0]} ${move}`] ?? 0;
          if (state.keys.length > 0) state.score = Number(rng.chance(chance));
          else state.keys.push(move);
        },
        outcome: ({ score }) => (score < 0 ? undefined : { scores: [score], reason: 'tried' }),
      }),
    });
    // Without adapting, the gold key would be taken and then be of no use, which costs 0.9.
    const gate = choiceIn(await review(locks, QUICK), 'gate');
    expect(gate.relearned).toBe(true);
    expect(gate.worth).toBeCloseTo(0.2, 1);
  },
  SLOW,
);

test(
  'the number of workers changes nothing, and a stop keeps what is done',
  async () => {
    const game = await planted('harvest');
    const settings = { ...QUICK, budget: 1 };
    const whole = await review(game, settings);
    expect(await review(game, settings, { pool: { ...inlinePool(game), size: 3 } })).toEqual(whole);

    const stop = new AbortController();
    const onFindings = (findings) =>
      findings.some(({ part }) => part === 'fairness') && stop.abort();
    const stopped = await review(game, settings, { signal: stop.signal, onFindings });
    expect(stopped.complete).toBe(false);
    expect(stopped.details.map(({ kind }) => kind)).toContain('stopped');
    expect(whole.findings).toContain(stopped.details.find(({ part }) => part === 'fairness').text);
  },
  SLOW,
);

test(
  'moves that are only numbers are not taken for twins',
  async () => {
    const names = ['oak', 'ash', 'tin'];
    const coded = defineGame({
      id: 'coded',
      rules: () => ({
        ...doors.rules({ oak: 0.8 }, 1),
        moves: (_state, _seat, out) => out.push(0, 1, 2),
        apply: (state, _seat, door, rng) => void (state.score = Number(rng.int(3) >= door)),
        notation: { format: (door) => names[door], parse: (text) => names.indexOf(text) },
      }),
    });
    const { choices } = await review(coded, { ...QUICK, budget: 1 });
    expect(choices.map(({ move, twins }) => [move, twins]).sort()).toEqual(
      names.toSorted().map((name) => [name, []]),
    );
  },
  SLOW,
);

test('a flaw that has gone while the worth stayed is not passed off as mended', () => {
  const flaw = { part: 'choices', kind: 'too-strong', level: 'flaw', subject: 'oak', title: 'Oak' };
  const reviewed = (worth, details) => ({
    ...{ complete: true, options: { worth }, measures: {}, details },
    choices: [{ move: 'oak', worth, low: worth - 0.03, high: worth + 0.03 }],
  });
  const told = (worth) => changeFindings(reviewed(0.23, [flaw]), reviewed(worth, []))[0].text;
  expect(told(0.2)).toMatch(/code are not listed.*No longer found.*“oak” has not clearly changed/);
  expect(told(0.05)).not.toContain('has not clearly changed');
  const isFirm = (details) => changeFindings(reviewed(0.2, [flaw]), reviewed(0, details))[0].firm;
  expect([isFirm([]), isFirm([{ kind: 'hurried' }])]).toEqual([true, false]);
});
