// One deal of a contest between two styles, with the experiments that branch off from it.
import { Rng } from '../../../engine/rng.ts';
import type { Outcome } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { cloneState } from '../../../engine/turns.ts';
import { turnsOf, type GameRecord } from '../../play-games.ts';
import { overruled, restrained, type Restraint, type Style, type Turn } from './player.ts';
import type { Line, Table } from './table.ts';
import { fits, type Choice } from './wording.ts';

export interface Bout {
  readonly kind: 'bout';
  readonly subject: Style;
  /** Plays the other teams. Where there are none, it plays the same deal by itself, unless it is left out. */
  readonly others?: Style;
  /** Each is played on from the first move that it changes, with the same luck. */
  readonly branches?: readonly Restraint[];
  readonly watched?: readonly Choice[];
}

/** A record's first `statistics` are `own`, `rival` and `moves`, and these, by place in their list. */
export const KEYS = {
  /** The subject's score in a branch. It is absent where the restraint never bit. */
  branch: (place: number) => `branch${place}`,
  offered: (place: number) => `offered${place}`,
  taken: (place: number) => `taken${place}`,
  /** How many moves came before it was first taken. */
  first: (place: number) => `first${place}`,
};

export function playBout(table: Table, bout: Bout): GameRecord {
  const { subject, others, branches = [], watched = [] } = bout;
  const { team, deal } = table;
  const { teams } = table.seating;
  const line = table.start(subject, others ?? subject);
  const values: Record<string, number> = {};
  const count = (key: string) => (values[key] = (values[key] ?? 0) + 1);
  let [listed, forced] = [0, 0];
  const outcome = table.finish(line, (turn, wanted) => {
    listed += turn.moves.length;
    if (turn.moves.length === 1) forced++;
    if (turn.moves.length === 1 || !team.includes(turn.seat)) return;
    watched.forEach((choice, place) => {
      const fitting = turn.placesWhere((wording) => fits(choice, wording));
      if (fitting.length === 0 || fitting.length === turn.moves.length) return;
      count(KEYS.offered(place));
      if (!fitting.includes(wanted)) return;
      count(KEYS.taken(place));
      values[KEYS.first(place)] ??= turn.stepper.length;
    });
    branches.forEach((restraint, place) => {
      const left = !(KEYS.branch(place) in values) && overruled(restraint, turn, wanted);
      if (!left) return;
      const style = restrained(line.players[turn.seat].style, restraint);
      values[KEYS.branch(place)] = branch(table, line, turn, style, left).scores[team[0]];
    });
  });
  const { scores, reason } = outcome;
  const rivals = teams.filter((other) => other !== team).map(([seat]) => scores[seat]);
  if (rivals.length === 0 && others)
    rivals.push(table.finish(table.start(others, others)).scores[team[0]]);
  const rival = rivals.reduce((sum, score) => sum + score, 0) / Math.max(1, rivals.length);
  const { length } = line.trail;
  return {
    ...{ index: deal, scores: [...scores], reason, length, branching: length && listed / length },
    statistics: [{ ...values, own: scores[team[0]], rival, forced, moves: table.moves }],
    ...(deal < table.job.movesBelow && { moves: turnsOf(table.set, line.trail).join(' ') }),
  };
}

function copyOf(rng: Rng): Rng {
  const copy = new Rng('');
  copy.restore(rng.save());
  return copy;
}

function branch(table: Table, from: Line, turn: Turn, style: Style, left: number[]): Outcome {
  const { rules, state, rng, length } = from.stepper;
  const player = table.playerOf(style);
  const stepper = new Stepper(rules, cloneState(rules, state), copyOf(rng));
  stepper.length = length;
  const line: Line = {
    stepper,
    players: from.players.map((other, seat) => (table.team.includes(seat) ? player : other)),
    streams: from.streams.map(copyOf),
    trail: [...from.trail],
  };
  const place = player.chooseAmong(turn, left, line.streams[turn.seat]);
  table.step(line, turn.seat, turn.moves[place]);
  return table.finish(line);
}
