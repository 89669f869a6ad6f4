import { describe, expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { Match, Rng } from '../../../engine/index.ts';
import { check, makePlan, simulate } from '../../../lab/index.ts';
import { sureWayHome } from './errands.ts';
import exitGate from './index.ts';
import { containerOf, kitOf, shortestWay, stepperFor } from './maze.ts';

const [BOARD, CONTROLS, SOLUTION] = [0, 1, 2];
const gateOf = (match) => match.copyState().gates[match.view(0).gate];

function drive(match, piece, way) {
  while (match.view(CONTROLS).panel.selected !== piece) match.playText(CONTROLS, 'next');
  for (const direction of way) match.playText(CONTROLS, direction);
}

function bringHome(match, piece) {
  drive(
    match,
    piece,
    sureWayHome(kitOf(match.options), gateOf(match), piece, match.copyState().pieces[piece]),
  );
}

describe('secrets', () => {
  /** One match, but with some parts of its gate taken from another seed. */
  function withOther(parts, options) {
    const rules = (...args) => {
      const real = exitGate.rules(...args);
      const setup = (rng) => {
        const state = real.setup(rng);
        const other = real.setup(new Rng('other')).gates[0];
        const gate = {
          ...state.gates[0],
          ...Object.fromEntries(parts.map((part) => [part, other[part]])),
        };
        return { ...state, gates: [gate], pieces: gate.starts };
      };
      return { ...real, setup };
    };
    return new Match({ ...exitGate, rules }, { seed: 'one', options });
  }

  /** All that each viewer receives while the same moves are made. */
  function received(match, pressSeed = 'presses') {
    const rng = new Rng(pressSeed);
    const viewers = [BOARD, CONTROLS, SOLUTION, 'spectator'];
    const logs = viewers.map(() => []);
    for (let count = 0; count < 300; count++) {
      const turn =
        count % 10 === 0
          ? `${count % 3}:say-up-3`
          : `1:${rng.pick(['up', 'down', 'left', 'right', 'next'])}`;
      match.playTurns([turn]);
      viewers.forEach((viewer, index) =>
        logs[index].push(JSON.stringify([match.frame(viewer), match.events(viewer)])),
      );
    }
    return logs.map((log) => log.join());
  }

  test.each([
    ['the answer', ['answer'], { ordered: true }, [false, false, true, false]],
    ['the maze and the pieces', ['maze', 'starts'], { hazards: 4 }, [true, false, false, false]],
  ])(
    'changing %s changes what one station receives, and no other',
    (_, parts, options, changed) => {
      const [plain, other] = [[], parts].map((taken) => received(withOther(taken, options)));
      expect(plain.map((log, viewer) => log !== other[viewer])).toEqual(changed);
    },
  );

  test('Solution and spectators learn nothing of what Controls presses', () => {
    const [first, second] = ['a', 'b'].map((seed) => received(withOther([], {}), seed));
    expect(first.map((log, viewer) => log !== second[viewer])).toEqual([true, true, false, false]);
  });
});

describe('the gate', () => {
  test('opens only when all four hold at once, and then the team may leave', () => {
    const match = new Match(exitGate, { seed: 'gate' });
    const solutionSaw = match.frame(SOLUTION);
    [0, 1, 2].forEach((piece) => bringHome(match, piece));
    expect(match.frame(SOLUTION)).toEqual(solutionSaw);
    while (match.copyState().arrivals.includes(0))
      drive(match, 0, [new Rng(`${match.position}`).pick(['up', 'down', 'left', 'right'])]);
    bringHome(match, 3);
    expect(match.playText(BOARD, 'leave').reason).toBe('The gate is still shut.');
    bringHome(match, 0);
    expect([match.view(SOLUTION).open, match.outcome]).toEqual([true, undefined]);
    match.playText(BOARD, 'leave');
    expect(match.outcome).toEqual({ scores: [1, 1, 1], reason: 'escaped' });
  });

  test('stays shut if the pieces come in the wrong order, until the early ones come again', () => {
    const match = new Match(exitGate, { seed: 'order', options: { ordered: true } });
    const [first, second, third, fourth] = gateOf(match).answer.order;
    [first, third, second, fourth].forEach((piece) => bringHome(match, piece));
    expect(match.view(BOARD).open).toBe(false);
    expect(match.rules.puzzle.solve(match.copyState()).length).toBe(4);
    [third, fourth].forEach((piece) => bringHome(match, piece));
    expect(match.view(BOARD).open).toBe(true);
  });

  test('a live container sends a piece back to its start', () => {
    const match = new Match(exitGate, { seed: 'live', options: { hazards: 1 } });
    const { maze, starts, answer } = gateOf(match);
    const stepper = stepperFor(kitOf(match.options), maze, [], 0);
    const inside = Array.from({ length: 1024 }, (_, cell) => cell).filter(
      (cell) => containerOf(maze, cell) === answer.hazards[0],
    );
    const [way] = inside
      .map((cell) => shortestWay(stepper, starts[0], cell))
      .sort((a, b) => a.length - b.length);
    drive(match, 0, way);
    expect(match.events(BOARD)).toMatchObject([{ type: 'moved', sentBackTo: starts[0] }]);
    expect(match.view(BOARD).panel.pieces[0]).toBe(starts[0]);
  });
});

test('a player sees only the station where they stand, and may walk only to a free one', () => {
  const match = new Match(exitGate, { options: { players: 2 } });
  expect(match.playText(0, 'walk-controls').reason).toBe('Someone is at that station.');
  expect(match.playText(0, 'up').reason).toBe('You must stand at Controls for that.');
  match.playTurns(['0:walk-solution', '1:walk-floor']);
  expect([Object.keys(match.view(0).panel), match.view(1).panel]).toEqual([
    ['station', 'answer'],
    null,
  ]);
});

test('in a turn-based game, a player acts until they pass', () => {
  const match = new Match(exitGate, { options: { turnBased: true } });
  match.playTurns(['say-A', 'say-up-2']);
  expect(match.playText(CONTROLS, 'up').reason).toBe('It is not your turn.');
  match.playTurns(['wait', 'up']);
  expect(match.actors).toEqual([CONTROLS]);
});

describe('bot teammates', () => {
  const playtest = async (games, bot, options) =>
    (await simulate(exitGate, makePlan(exitGate, { games, bots: [bot], options, seed: 'team' })))
      .result;

  /** Lets the bots in these seats act until none has anything to do. */
  function letBotsAct(match, seats) {
    const bot = createBot(exitGate, match.options, 'normal');
    for (let acted = true; acted;) {
      acted = seats.some((seat) => {
        const move = match.outcome ? undefined : bot.decide(match.observe(seat), new Rng('')).move;
        return move && move.type !== 'wait' && match.play(seat, move).ok;
      });
    }
  }

  test('three open 100 of 100 default gates, at par', async () => {
    const { reasons, metrics } = await playtest(100, 'normal', {});
    expect([reasons, metrics['statistics.overPar'].mean]).toEqual([{ escaped: 100 }, 0]);
  });

  test.each([
    ['easy', { players: 1, mode: 'run' }],
    ['master', { players: 2, mode: 'run' }],
    ['hard', { turnBased: true, mode: 'run' }],
    ['easy', { turnBased: true, width: 2, height: 9, hazards: 20 }],
  ])('%s bots get out with %j', async (bot, options) => {
    expect((await playtest(2, bot, options)).reasons).toEqual({ escaped: 2 });
  });

  test('without call-outs from Solution, they move nothing', () => {
    const match = new Match(exitGate);
    letBotsAct(match, [BOARD, CONTROLS]);
    expect(match.turns).toEqual(['0:say-where']);
  });

  test('Board guides a person at Controls who often slips', () => {
    const match = new Match(exitGate, { seed: 'slips', options: { width: 3, height: 3 } });
    const person = createBot(exitGate, match.options, 'normal');
    const rng = new Rng('slips');
    for (
      letBotsAct(match, [SOLUTION, BOARD]);
      !match.outcome && match.position < 3000;
      letBotsAct(match, [SOLUTION, BOARD])
    ) {
      const { move } = person.decide(match.observe(CONTROLS), rng);
      const slip = rng.chance(0.15) ? rng.pick(['up', 'left', 'next']) : undefined;
      if (move.type === 'wait') match.playText(CONTROLS, 'say-again');
      else if (slip) match.playText(CONTROLS, slip);
      else match.play(CONTROLS, move);
    }
    expect(match.outcome?.reason).toBe('escaped');
  });

  test('one gives up its station when asked, and takes the free one', () => {
    const match = new Match(exitGate);
    match.playText(BOARD, 'say-need-controls');
    letBotsAct(match, [CONTROLS]);
    match.playTurns(['0:walk-controls']);
    letBotsAct(match, [CONTROLS]);
    expect(match.view(0).places).toEqual(['controls', 'board', 'solution']);
  });
});

test.each([
  { mode: 'run', players: 2 },
  { turnBased: true, width: 3, height: 3, hazards: 9, ordered: true },
])('check passes with %j', (options) => {
  expect(check(exitGate, { options, games: 2 }).failures).toEqual([]);
});
