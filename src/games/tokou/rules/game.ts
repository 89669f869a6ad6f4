import { defineGame, type Outcome, type Seat } from '../../../engine/index.ts';
import { durationOf } from './beats.ts';
import { bots } from './bots.ts';
import { readCardSheet, writeCardSheet } from './card-sheet.ts';
import { describeView } from './describe.ts';
import { cardTableSchema } from './designs.ts';
import { cutoffFor } from './evaluate.ts';
import type { Event } from './events.ts';
import { COMMIT, notation, type Move } from './move.ts';
import { optionsSchema, type Options } from './options.ts';
import { add, pushMoves, randomMove, whyIllegal } from './plan.ts';
import type { State } from './state.ts';
import { statisticsFor } from './statistics.ts';
import { layTable } from './table.ts';
import { commit, setup } from './turn.ts';
import { sample, viewOf, type View } from './view.ts';

const ONLY = [[0], [1]];
const BOTH = [0, 1];

/** Two players who never attack would go on for ever. */
const MOVE_LIMIT = 2000;

function actors({ players }: State): readonly Seat[] {
  if (players[0].ready) return ONLY[1];
  return players[1].ready ? ONLY[0] : BOTH;
}

function outcome({ fall }: State): Outcome | undefined {
  return fall ? { scores: fall.seat === 0 ? [0, 1] : [1, 0], reason: fall.by } : undefined;
}

export const tokou = defineGame<State, Move, View, Options, Event>({
  id: 'tokou',
  title: 'Tokou Fight',
  rulesVersion: 1,
  options: optionsSchema,
  sides: { option: 'fighters', choices: ({ cards }) => Object.keys(cards) },
  files: {
    cards: {
      noun: 'card table',
      extension: '.csv',
      read: readCardSheet,
      write: (table) => writeCardSheet(cardTableSchema.parse(table)),
    },
  },
  bots,
  pacing: { duration: durationOf, isPartial: (move) => move !== COMMIT },
  rules(options) {
    const table = layTable(options);
    const { cards } = table;
    return {
      seats: 2,
      chance: true,
      moveLimit: MOVE_LIMIT,
      setup: (rng) => setup(table, rng),
      actors,
      // The initiative is a toss, so neither seat's bot always plans knowing that the other is ready.
      nextActor: (state) => state.initiative,
      moves: (state, seat, out) => pushMoves(cards[seat], state.players[seat], out),
      apply(state, seat, move, rng, emit) {
        if (move === COMMIT) commit(table, state, seat, rng, emit);
        else add(cards[seat], state.players[seat], move);
      },
      outcome,
      view: (state, viewer) => viewOf(table, state, viewer),
      notation,
      whyIllegal: (state, seat, move) => whyIllegal(cards[seat], state.players[seat], move),
      describe: (view) => describeView(table, view),
      hidden: {
        sample: (view, seat, rng) => sample(table, view, seat, rng),
        audience: (_state, seat, move) => (move === COMMIT ? 'all' : ONLY[seat]),
      },
      fast: { randomMove: (state, seat, rng) => randomMove(cards[seat], state.players[seat], rng) },
      cutoff: cutoffFor(table),
      statistics: statisticsFor(table),
    };
  },
});
