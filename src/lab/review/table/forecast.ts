// Who was ahead at each tenth of a game, by playing on from there. So the state needs no score.
import { Rng } from '../../../engine/rng.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { cloneState } from '../../../engine/turns.ts';
import { turnsOf, type GameRecord, type Trail } from '../../play-games.ts';
import type { Style } from './player.ts';
import type { Line, Table } from './table.ts';

export interface Forecasting {
  readonly kind: 'forecast';
  readonly style: Style;
  readonly playouts: number;
  /** A team with no rivals has won if it scores more than this. */
  readonly par: number;
}

export const TENTHS = 10;
export const moveAtTenth = (tenth: number, length: number) => Math.round((tenth * length) / TENTHS);

/** Each team's share of the win. With one team, the game itself is the second. */
export function winShares(
  scores: readonly number[],
  teams: Table['seating']['teams'],
  par: number,
) {
  const own = teams.map(([seat]) => scores[seat]);
  const all = own.length > 1 ? own : [own[0], par];
  const best = Math.max(...all);
  const winners = all.filter((score) => score === best).length;
  return all.map((score) => Number(score === best) / winners);
}

/** The record's `statistics` are each team's chance at each tenth, from the start on. */
export function forecast(table: Table, task: Forecasting): GameRecord {
  const line = table.start(task.style, task.style);
  const { scores, reason } = table.finish(line);
  const { trail } = line;
  const again = Stepper.start(table.set.rules, new Rng(table.seed));
  const statistics = Array.from({ length: TENTHS }, (_, tenth) => {
    const at = Math.min(moveAtTenth(tenth, trail.length), Math.max(0, trail.length - 1));
    for (const { seat, move } of trail.slice(again.length, at)) again.step(seat, move);
    const chances: Record<string, number> = {};
    for (let playout = 0; playout < task.playouts; playout++) {
      const rng = new Rng(`${table.seed}/${tenth}/${playout}`);
      const ending = table.finish(imagined(line, again, trail.slice(0, at), rng));
      winShares(ending.scores, table.seating.teams, task.par).forEach((share, team) => {
        chances[team] = (chances[team] ?? 0) + share / task.playouts;
      });
    }
    return chances;
  });
  return {
    ...{ index: table.deal, scores: [...scores], reason, length: trail.length, branching: 0 },
    statistics,
    ...(table.deal < table.job.movesBelow && { moves: turnsOf(table.set, trail).join(' ') }),
  };
}

/** The order of a deck is nobody's lead, so secrets are dealt anew, as the seat to move might imagine them. */
function imagined({ players }: Line, from: Stepper, trail: Trail, rng: Rng): Line {
  const { rules, state } = from;
  const seat = from.outcome ? undefined : from.nextActor;
  const copy =
    rules.hidden && seat !== undefined
      ? rules.hidden.sample(rules.view(cloneState(rules, state), seat), seat, rng)
      : cloneState(rules, state);
  const stepper = new Stepper(rules, copy, rng);
  stepper.length = from.length;
  return { stepper, players, streams: players.map(() => rng), trail };
}
