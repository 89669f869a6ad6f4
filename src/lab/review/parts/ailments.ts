// The flaws that a number may mend: an outlier among the choices, and an unfair seat.
import type { Interval } from '../../statistics/bounds.ts';
import { Contest, MARGIN, points } from '../contest.ts';
import { teamName } from '../examples.ts';
import type { Contender, Studio } from '../studio.ts';
import { nameOf } from '../table/wording.ts';
import { Balance } from './balance.ts';
import { solveIfSmall, type Cast } from './cast.ts';
import { titleOf } from './choice-charts.ts';
import type { Reading } from './dial.ts';
import { Experiment, SELDOM } from './experiment.ts';
import { runExperiments } from './restricted-play.ts';
import { exactStandings } from './fairness.ts';
import { isCost, Knobs, type Knob } from './knobs.ts';
import { Judge, MATERIAL } from './verdicts.ts';

/** A flaw, and how to tell whether a change has mended it. */
export interface Ailment {
  readonly subject: string;
  readonly name: string;
  readonly before: Interval;
  /** The numbers to try, likeliest first, each with the ways in which it may go. */
  readonly knobs: readonly (readonly [Knob, 1 | -1])[];
  /** What its figure is called, and the figure in words. */
  readonly figure: string;
  tell(this: void, figure: Interval): string;
  /** A seat can be mended too far, and is then best at the value that is nearest to even. */
  readonly isTwoSided: boolean;
  /** How far beyond the aim a confirmed figure may be. */
  readonly tolerance: number;
  measure(this: void, trial: Trial): Promise<Omit<Reading, 'value'> | undefined>;
}

export interface Trial {
  readonly studio: Studio;
  readonly bot: Contender;
  readonly name: string;
  readonly allowance: number;
  readonly knob: Knob;
  readonly value: number;
  /** Whether the seeds are fresh, and the bot has learned the changed rules. */
  readonly isConfirming: boolean;
}

/** A remedy aims at this many times par: still a good choice, and well short of standing out again. */
const AIM = 1.3;
const FEW_RIVALS = 6;
const MAKES_UP =
  /komi|bonus|handicap|compensat|head.?start|first|second|last|later|seat|start|extra|\.\d+$/i;
/** A change that draws this many more games has only hidden the advantage. */
const MORE_DRAWS = 0.2;
/** One that makes games this much longer or shorter, or leaves less of the reward for skill, makes another game. */
const MOST_STRETCH = 1.6;
const KEPT_SKILL = 0.75;

/** `way` is 1 to make a choice stronger. A cost is the designer's usual tool, so it is tried alone. */
function knobsFor(own: readonly Knob[], way: 1 | -1): Ailment['knobs'] {
  const [back, cost] = [way === 1 ? -1 : 1, own.find(isCost)] as const;
  const others = own.filter(
    (knob) => knob !== cost && knob.value !== 0 && !/copies|count$/i.test(knob.path),
  );
  if (cost && way === -1) return [[cost, back]];
  return [
    ...(cost ? [[cost, back] as const] : []),
    ...others.map((knob) => [knob, way] as const),
    ...(cost ? [] : others.map((knob) => [knob, back] as const)),
  ];
}

export function tooStrong(studio: Studio, judge: Judge, one: Experiment): Ailment {
  return {
    ...{ subject: nameOf(one.choice), name: titleOf(judge, one), before: one.worth },
    ...{ figure: 'its worth', tell: points, isTwoSided: false, tolerance: 0.01 * studio.scale },
    knobs: knobsFor(judge.knobs.of(one.choice), -1),
    async measure({ studio: changed, knob, value, isConfirming, ...programme }) {
      // Among a few choices, weakening one raises the worth of the rest.
      const rivals = judge.rivalsOf(one);
      const others = isConfirming && rivals.length <= FEW_RIVALS ? rivals : [];
      const all = [one, ...others].map(({ twins }) => new Experiment(twins));
      await runExperiments(changed, all, { ...programme, only: 'ban' });
      const [trial] = all;
      const par =
        others.length > 0
          ? new Judge(changed, all, new Knobs(changed)).parOf(trial)
          : judge.parOf(one);
      const cost = isCost(knob) ? value : judge.knobs.costOf(one.choice);
      const aim = Math.max(AIM * par * judge.outlayOf(trial, cost), 0.7 * judge.floorOf(one));
      return { figure: trial.worth, excess: trial.worth.mean - aim };
    },
  };
}

export function tooWeak(studio: Studio, judge: Judge, one: Experiment): Ailment {
  return {
    ...{ subject: nameOf(one.choice), name: titleOf(judge, one), before: one.forced },
    ...{ figure: 'the loss from being made to take it', tell: points, isTwoSided: false },
    tolerance: 0,
    knobs: knobsFor(judge.knobs.of(one.choice), 1),
    async measure({ studio: changed, isConfirming, ...programme }) {
      const trial = new Experiment([one.choice]);
      await runExperiments(changed, [trial], { ...programme, only: 'both' });
      const { forced, usage } = trial;
      // A bot that now takes it at every chance leaves nothing to force.
      if (forced.count === 0) return usage.used > 0 ? { figure: forced, excess: -1 } : undefined;
      // Even a good choice is wrong at times. So the search only aims to cut the loss, and the proof is that
      // a player who has learned the new rules takes it.
      const aim = Math.max(MATERIAL * studio.scale, isConfirming ? 0 : one.forced.mean / 2);
      const isTaken = isConfirming && usage.taken >= SELDOM && forced.high < one.forced.low;
      return { figure: forced, excess: isTaken ? 0 : forced.mean - aim };
    },
  };
}

export function unfairSeat(
  balance: Balance,
  { solution, random }: Cast,
  { knobs, team, lead, subject }: { knobs: Knobs; team: number; lead: Interval; subject: string },
): Ailment {
  const { studio } = balance;
  const sign = Math.sign(lead.mean);
  const general = knobs.numbers.filter(
    ({ path }) => path.split('.').length <= 2 && !/^(players|seats)$/.test(path),
  );
  const likely = general.toSorted(
    (a, b) => Number(MAKES_UP.test(b.path)) - Number(MAKES_UP.test(a.path)),
  );
  const who = teamName(studio, team);

  return {
    ...{ subject, name: 'the seats', before: lead, figure: `the lead of ${who}`, tell: points },
    ...{ isTwoSided: true, tolerance: 0.8 * MARGIN * studio.scale },
    knobs: likely.flatMap((knob) => [[knob, 1] as const, [knob, -1] as const]),
    async measure({ studio: changed, bot, name, allowance }) {
      const stretch = changed.costs.length / studio.costs.length;
      if (Math.max(stretch, 1 / stretch) > MOST_STRETCH) return undefined;
      const exact = solution && (await solveIfSmall(changed));
      const after = await new Balance(changed, bot).play(
        name,
        exact ? allowance / 8 : allowance,
        0.03,
      );
      if (changed.teams !== studio.teams || after.draws.mean > balance.draws.mean + MORE_DRAWS)
        return undefined;
      // Bots that can't play the changed game would find any seats even.
      const skillIn = async (where: Studio, player: Contender) =>
        (await new Contest(where, player, random).play('competence', allowance / 6, { near: 0.08 }))
          .lead;
      if (
        !exact &&
        (await skillIn(changed, bot)).high < KEPT_SKILL * (await skillIn(studio, balance.bot)).low
      )
        return undefined;
      const values = exact && changed.seating.teams.map(([seat]) => exact.values[seat]);
      const seats = values ? exactStandings(values) : after.seats;
      const figure = seats[team].lead;
      // Among three or more, it must not pass the advantage on to another.
      const worst = Math.max(...seats.map((seat) => Math.abs(seat.lead.mean)));
      const excess = sign * figure.mean;
      return {
        figure,
        excess:
          seats.length > 2 && worst > 2 * Math.abs(excess)
            ? Math.sign(excess) * worst
            : excess - 0.001,
      };
    },
  };
}
