// Where people and bots differ, and which games may be compared at all.
import type { Game } from '../../engine/game.ts';
import { conditionsOf } from '../conditions.ts';
import type { Run } from '../run.ts';
import { separateGap } from '../statistics/evidence.ts';
import { counted, figure, listed } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { gapTest, judge, RISKS, strongestFirst, told, toSettle } from '../statistics/verdict.ts';
import type { Row } from './people.ts';
import type { Playtest } from './playtest.ts';
import type { RulesReader } from './playtest-rules.ts';

/** Fewer games than this say nothing about people in general. */
const FEWEST = 5;
const MOST_TOLD = 12;

export type BotRun = Pick<Run, 'plan' | 'result'>;

/** The games to set beside a run, if there are enough under its rules, and what to say of the others. */
export function comparable(
  game: Game,
  reader: RulesReader,
  finished: readonly Playtest[],
  { plan, result }: BotRun,
): { games?: Playtest[]; said: string[] } {
  const games = finished.filter(reader.matching(plan));
  const others = finished.length - games.length;
  const { rules } = conditionsOf(game, plan);
  const same = `the same rules${game.sides && !plan.matchups ? ' and sides' : ''} as the bot run (${rules})`;
  if (games.length === 0 && others > 0)
    return {
      said: [
        `People are not compared with bots: none of their games is known to be under ${same}.`,
      ],
    };
  if (games.length < FEWEST) {
    const under = others > 0 ? ` under ${same}` : '';
    return {
      said: [
        `Too few games to compare people with bots: they have finished ${games.length}${under}, and it takes at least ${FEWEST}.`,
      ],
    };
  }
  if (result.games < FEWEST)
    return {
      said: [
        `Too few games to compare people with bots: the bot run has ${result.games}, and it takes at least ${FEWEST}.`,
      ],
    };
  const note = `The figures are of the ${counted(games.length, 'game')} under ${same}, and leave out the other ${others}.`;
  return { games, said: others > 0 ? [note] : [] };
}

export function contrasts(rows: readonly Row[], games: number): string[] {
  const tested = rows.flatMap(({ bots, ...row }) =>
    bots && row.people.count >= FEWEST ? [{ ...row, bots }] : [],
  );
  if (tested.length === 0)
    return ['Nothing was recorded in enough games to compare people with bots.'];
  const all = strongestFirst(
    tested.map((row) => {
      const { key, people, bots } = row;
      const test = gapTest(bots, people, scaleOf(key), RISKS.main / tested.length);
      return { ...row, verdict: judge(separateGap(bots, people, scaleOf(key)), test) };
    }),
  );
  const found = all.filter(({ verdict }) => verdict.kind === 'differs');
  const said = found.slice(0, MOST_TOLD).map(({ key, label, people, bots, verdict }) => {
    const figures = `${figure(people, scaleOf(key))} for people, and ${figure(bots, scaleOf(key))} for bots, a difference of ${told(verdict)}`;
    if (!key.startsWith('used.')) return `${label}: ${figures}.`;
    return `People ${people.mean > bots.mean ? 'favour' : 'avoid'} ${label}: it is used in ${figures}.`;
  });
  if (found.length > MOST_TOLD)
    said.push(
      `They also differ in ${listed(
        found.slice(MOST_TOLD).map(({ label }) => label),
        3,
      )}.`,
    );
  if (found.length === all.length) return said;
  const open = all.find(({ verdict }) => verdict.kind === 'open');
  const rest = found.length > 0 ? ' in anything else' : '';
  if (!open) return [...said, `People and bots are much the same${rest}.`];
  const { label, verdict, people, bots } = open;
  // More games by people can't make up for a short run.
  const who =
    bots.count > 4 * people.count * verdict.growth
      ? ' by people'
      : ' by people, and a longer bot run,';
  return [
    ...said,
    `Too few games to tell whether people and bots differ${rest}. The likeliest is ${label}, by ${told(verdict)}. ${toSettle([verdict], games, who)}`,
  ];
}
