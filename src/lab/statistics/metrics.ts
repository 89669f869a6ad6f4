import type { Game } from '../../engine/game.ts';
import { sidesOf } from '../../engine/options.ts';
import type { Seat, Statistic } from '../../engine/rules.ts';
import { playsTogether, scoredSeats, unfinishedScores, winners } from '../../engine/turns.ts';
import type { Scale } from './moments.ts';
import { botOfSeat, optionSetOfGame, optionSets, type Plan } from '../plan.ts';
import type { GameRecord } from '../play-games.ts';

/** Receives one game's value of a metric, such as `seats.0.score`. It may come once for each seat. */
export type Observe = (key: string, value: number) => void;

/** Turns a plan's games into named numbers. Simulate, sweep, tune and compare share the names. */
export class Metrics {
  readonly seats: number;
  readonly scored: readonly Seat[];
  readonly playsTogether: boolean;
  /** Where bot games are cut off, and what each seat then scores. */
  readonly limit: { readonly moves: number; readonly score: number } | undefined;
  readonly definitions: Readonly<Record<string, Statistic>>;
  /** By option set: what each seat plays with. */
  readonly lineUps: readonly (readonly string[])[];

  constructor(
    game: Game,
    readonly plan: Plan,
  ) {
    const rules = game.rules(plan.options, plan.rulesVersion);
    this.seats = rules.seats;
    this.scored = scoredSeats(rules);
    this.playsTogether = playsTogether(rules);
    const moves = rules.moveLimit;
    this.limit = moves === undefined ? undefined : { moves, score: unfinishedScores(rules)[0] };
    this.definitions = rules.statistics?.definitions ?? {};
    this.lineUps = optionSets(game, plan).map((options) => sidesOf(game, options));
  }

  /** The place in `lineUps` of this game's. */
  lineUpIn(index: number): number {
    return optionSetOfGame(this.plan, index, this.lineUps.length);
  }

  sidesIn(index: number): readonly string[] {
    return this.lineUps[this.lineUpIn(index)];
  }

  /** By seat: the name of the bot that sat there. */
  playersIn(index: number): string[] {
    return Array.from({ length: this.seats }, (_, seat) => {
      const place = this.scored.indexOf(seat);
      return place < 0 ? 'random' : this.plan.bots[botOfSeat(this.plan, index, place)].name;
    });
  }

  measure(record: GameRecord, observe: Observe): void {
    const { scored, plan } = this;
    const { scores, index } = record;
    const won = winners(record, scored);
    const sides = this.sidesIn(index);
    const observeGroup = (prefix: string, seats: readonly Seat[]) => {
      if (seats.length === 0) return;
      observe(`${prefix}.score`, seats.reduce((sum, seat) => sum + scores[seat], 0) / seats.length);
      observe(`${prefix}.wins`, Number(seats.some((seat) => won.includes(seat))));
    };

    for (const seat of scored) observeGroup(`seats.${seat}`, [seat]);
    plan.bots.forEach((_, bot) => {
      const held = scored.filter((_seat, place) => botOfSeat(plan, index, place) === bot);
      observeGroup(`bots.${bot}`, held);
    });
    for (const side of new Set(sides)) {
      const held = scored.filter((seat) => sides[seat] === side);
      observeGroup(`sides.${side}`, held);
    }
    if (sides.length === 2 && sides[0] !== sides[1]) {
      observe(`matchups.${sides[0]}.${sides[1]}`, scores[0]);
      observe(`matchups.${sides[1]}.${sides[0]}`, scores[1]);
    }
    observe('draws', Number(won.length === 0 && scored.some((seat) => scores[seat] > 0)));
    observe(`reasons.${record.reason}`, 1);
    observe('length', record.length);
    observe('branching', record.branching);
    for (const seat of scored) {
      observeStatistics(this.definitions, record.statistics[seat], scores[seat], observe);
    }
  }

  labelOf(key: string): string {
    const [group, ...rest] = key.split('.');
    const name = rest.slice(0, -1).join('.');
    const aspect = rest.at(-1) === 'wins' ? 'win rate' : 'score';
    const statistic = this.definitions[rest.join('.')]?.label ?? rest.join('.');
    const labels: Record<string, () => string> = {
      seats: () => `Seat ${name} ${aspect}`,
      bots: () => `${botLabel(this.plan, Number(name))} ${aspect}`,
      sides: () => `${name} ${aspect}`,
      matchups: () => `${name} against ${rest.at(-1)}`,
      reasons: () => `Ends by ${rest.join('.')}`,
      statistics: () =>
        this.definitions[rest.join('.')]?.kind === 'use' ? `Use of ${statistic}` : statistic,
      used: () => `${statistic}: used`,
      scoreIfUsed: () => `${statistic}: score when used`,
      scoreIfUnused: () => `${statistic}: score when not used`,
      draws: () => 'Draws',
      length: () => 'Length in moves',
      branching: () => 'Legal moves a turn',
    };
    return labels[group]?.() ?? key;
  }
}

export function observeStatistics(
  definitions: Readonly<Record<string, Statistic>>,
  values: Readonly<Record<string, number>>,
  score: number | undefined,
  observe: Observe,
): void {
  for (const [key, value] of Object.entries(values)) {
    observe(`statistics.${key}`, value);
    if (definitions[key]?.kind !== 'use') continue;
    observe(`used.${key}`, Number(value > 0));
    if (score !== undefined)
      observe(`${value > 0 ? 'scoreIfUsed' : 'scoreIfUnused'}.${key}`, score);
  }
}

export function scaleOf(key: string): Scale {
  return /^(length$|branching$|statistics\.)/.test(key) ? 'amount' : 'share';
}

/** A bot's name, with its place if the plan names it twice. */
export function botLabel({ bots }: Plan, index: number): string {
  const { name } = bots[index];
  return bots.filter((bot) => bot.name === name).length > 1 ? `${name} (bot ${index})` : name;
}
