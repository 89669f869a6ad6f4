import { defineGame, PUBLIC, type OptionFile, type Solution } from '../../../engine/index.ts';
import recordings from '../content/recordings.json' with { type: 'json' };
import { TICK_RATE, tileOf } from './geometry.ts';
import { ASSIST, BUTTON, isMove, isTick, notation, parseTicks, SLOWEST } from './input.ts';
import { bundleSchema, readBundle } from './level/bundle.ts';
import { BUILT_IN, optionsSchema, type Options } from './options.ts';
import { simulationOf, type Simulation } from './simulation.ts';
import type { GameEvent, State } from './state.ts';

const { left, right, ...others } = BUTTON;

/** What bots choose from: a direction, and at most one other button. Any mix is legal. */
const PLAIN_MOVES = [0, left, right].flatMap((way) =>
  [0, ...Object.values(others)].map((one) => way | one),
);

function changeAssist({ assist }: State, move: number): void {
  if (move >= ASSIST.speed) assist.speed = move - ASSIST.speed;
  else assist.invulnerable = move === ASSIST.invulnerable;
}

/** Plays the stored recording. Where that doesn't finish, as on another map, nothing is known. */
function solve(simulation: Simulation, state: State): Solution<number> {
  const moves = [];
  for (const move of parseTicks(recordings.finish).slice(state.tick)) {
    if (state.finished) break;
    simulation.tick(state, move);
    moves.push({ seat: 0, move });
  }
  if (state.finished) return { solvable: true, optimal: false, length: moves.length, moves };
  const explanation = [
    'The stored recording does not finish with this map, these figures and these moves.',
  ];
  return { solvable: null, optimal: false, length: 0, moves: [], explanation };
}

export const MAP_FILE: OptionFile = {
  noun: 'map',
  extension: '.tmj',
  otherExtensions: ['.tmx', '.json'],
  read: (text, source, open) => readBundle(text, source, open, BUILT_IN),
  write(value) {
    const { name, files } = bundleSchema.parse(value);
    return files[name];
  },
};

export const spellblade = defineGame<State, number, State, Options, GameEvent>({
  id: 'spellblade',
  title: 'Spellblade',
  rulesVersion: 1,
  options: optionsSchema,
  files: {
    level: MAP_FILE,
  },
  rules(options) {
    const simulation = simulationOf(options);
    return {
      seats: 1,
      tickRate: TICK_RATE,
      moveLimit: 5 * TICK_RATE,
      setup: () => simulation.setup(),
      actors: () => [0],
      moves: (_state, _seat, out) => void out.push(...PLAIN_MOVES),
      isLegal: (_state, _seat, move) => isMove(move),
      whyIllegal: () => `The game's speed goes from ${SLOWEST} to 100.`,
      apply(state, _seat, move, _rng, emit) {
        if (!isTick(move)) return changeAssist(state, move);
        state.assist.used ||= state.assist.invulnerable || state.assist.speed < 100;
        simulation.tick(
          state,
          move,
          emit && ((kind, { x, y }, what = '') => emit({ kind, x, y, what }, PUBLIC)),
        );
      },
      outcome: ({ finished, assist }) =>
        finished ? { scores: [1], reason: assist.used ? 'assisted' : 'finished' } : undefined,
      notation,
      describe: ({ tick, kyx, deaths, secrets, turned }) =>
        `Tick ${tick}: Kyx is at tile ${tileOf(kyx.x)}, ${tileOf(kyx.y - 1)} with ${kyx.health} hearts, ` +
        `${turned ? 'after' : 'before'} the page turn. Deaths: ${deaths.length}. Secrets: ${secrets.length}.`,
      puzzle: { solve: (state) => solve(simulation, state) },
      statistics: {
        definitions: {
          deaths: { label: 'Deaths', kind: 'amount' },
          secrets: { label: 'Secrets found', kind: 'amount' },
          turned: { label: 'Turned the page', kind: 'amount' },
        },
        measure: ({ deaths, secrets, turned }) => ({
          deaths: deaths.length,
          secrets: secrets.length,
          turned: Number(turned),
        }),
      },
    };
  },
});
