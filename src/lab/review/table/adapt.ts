// One team learns again while the others play as before: to get round a ban, or to beat a strategy.
import { Course } from '../../../ai/learn/course.ts';
import { Encoder } from '../../../ai/learn/encoder.ts';
import { learnedFrom } from '../../../ai/learn/learned-bot.ts';
import { Policy } from '../../../ai/learn/policy.ts';
import { practise } from '../../../ai/learn/practice.ts';
import type { Table as Classroom } from '../../../ai/learn/self-play.ts';
import { formatStrategy } from '../../../ai/learn/strategy.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Rules } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { listMoves } from '../../../engine/turns.ts';
import { seedOfGame } from '../../plan.ts';
import { Turn, type Style } from './player.ts';
import type { Table } from './table.ts';
import type { Choice } from './wording.ts';

export interface Adapting {
  readonly kind: 'adapt';
  readonly ban?: Choice;
  readonly others: Style;
  readonly games: number;
}

/** A habit that is stronger than this would never try what it must now do instead. */
const STRONGEST_HABIT = 4;

/** Starts from the plan's strategy, and gives the text of the new one. */
export function adapt(table: Table, { ban, others, games }: Adapting): string {
  const { strategy } = learnedFrom(table.job.plan.strategy ?? '');
  const { layout } = strategy.model;
  const weights = strategy.model.weights.map((weight) =>
    Math.max(-STRONGEST_HABIT, Math.min(STRONGEST_HABIT, weight)),
  );
  const budget = { games, work: Infinity, milliseconds: Infinity };
  const course = new Course(budget, layout, { layout, weights });
  const encoder = new Encoder(layout);
  const room = classroomOf(table, ban, others);
  while (course.progress < 1) {
    const { from, to, drill } = course.nextRound();
    course.learn([practise(room, new Policy(encoder, course.model.weights), drill, from, to)], 0);
  }
  return formatStrategy({ ...strategy, model: course.result });
}

/** The other teams' choices are made inside the rules, so the learner sees them as it does chance. */
function classroomOf(table: Table, ban: Choice | undefined, others: Style): Classroom {
  let rng = new Rng('others');
  const seedOf = (deal: number) => seedOfGame(table.job.plan.seed, deal);
  return {
    seedOf,
    begin(deal) {
      table.begin(deal);
      rng = new Rng(`${seedOf(deal)}/others`);
    },
    move: (stepper, seat, move) => table.note(stepper, seat, move),
    rulesOf(deal): Rules {
      table.begin(deal);
      const { team } = table;
      const { rules, reader } = table.set;
      const own = ban ? table.banning(ban, team) : rules;
      const players = Array.from({ length: rules.seats }, (_, seat) => table.seated(others, seat));
      const moves: Rules['moves'] = (state, seat, out) => {
        if (team.includes(seat) || rules.unscored?.includes(seat))
          return own.moves(state, seat, out);
        const all = listMoves(rules, state, seat);
        const turn = new Turn(new Stepper(rules, state, rng), seat, all, reader);
        out.push(...(all.length > 1 ? [all[players[seat].choose(turn, rng)]] : all));
      };
      const moveLimit = Math.min(rules.moveLimit ?? Infinity, table.seating.longest);
      return { ...rules, moves, moveLimit };
    },
  };
}
