// How simple strategies fare against each other and against good play: whether one rules, or they form a cycle.
import type { Finding } from '../format.ts';
import type { Studio } from '../studio.ts';
import type { Cast } from './cast.ts';
import { dominance, onlyChoice } from './dominance.ts';
import { against, example, GOOD_PLAY, League, MOST_CHARTED, pairsOf } from './league.ts';
import { findStrategies, type Strategy } from './scripts.ts';
import type { Judge } from './verdicts.ts';

const LONGEST_ACCOUNT = 240;

export async function reviewStrategies(
  studio: Studio,
  cast: Cast,
  judge: Judge,
): Promise<Finding[]> {
  const allowance = studio.purse.allowance('strategies');
  const [simple, account] = await Promise.all([
    findStrategies(studio, cast, { judge, allowance: allowance * 0.45 }),
    accountOf(studio, cast),
  ]);
  const about = { part: 'strategies', firm: !cast.beatenBy } as const;
  if (simple.length === 0) {
    const text = `No simple strategy could be put together from this game's moves.${account}`;
    return [
      {
        ...about,
        kind: 'no-strategies',
        level: 'note',
        title: 'No simple strategy',
        text,
        weight: 0,
      },
    ];
  }
  const good: Strategy = { ...cast.main, title: GOOD_PLAY, words: GOOD_PLAY, prefers: [] };
  const league = new League(studio, [...simple, good]);
  await league.playAll(allowance * 0.55);
  const scripted = await dominance(studio, cast, league);
  const ring = await cycle(studio, league);
  const found = [
    ...(scripted.length + ring.length > 0 ? scripted : await onlyChoice(studio, cast, judge)),
    ...ring,
  ];
  if (found.length > 0) return found;

  const ranked = simple.toSorted(
    (a, b) => league.result(b, good).lead.mean - league.result(a, good).lead.mean,
  );
  const [best = ranked[0]] = ranked.filter(({ style }) => style.script);
  const isBeaten = league.result(best, good).lead.high < 0;
  const title = isBeaten
    ? 'No simple strategy matches good play'
    : 'No simple strategy is shown to beat all the others';
  return [
    {
      ...{ ...about, kind: 'strategies', title, weight: 0.2 },
      level: isBeaten ? 'sound' : 'note',
      firm: isBeaten && about.firm,
      text: `${title}. The best that was found is ${best.words}, which is ahead of good play in ${against(league, [best, good])} of games.${account}`,
      chart: league.chartOf([good, ...new Set([best, ...ranked])].slice(0, MOST_CHARTED)),
      replay: await example(
        studio,
        league.result(best, good).lead.mean > 0 ? [best, good] : [good, best],
      ),
    },
  ];
}

async function cycle(studio: Studio, league: League): Promise<Finding[]> {
  const { ring } = league;
  if (!ring || studio.teams === 1 || !(await league.confirm(pairsOf(ring)))) return [];
  const steps = pairsOf(ring).map(
    (pair) => `${pair[0].words} beats ${pair[1].words} in ${against(league, pair)} of games`,
  );
  return [
    {
      ...{ part: 'strategies', kind: 'cycle', level: 'note', firm: true, weight: 2 },
      title: 'Three strategies form a cycle',
      text: `Three strategies form a cycle, as in rock, paper, scissors: ${steps.join('; ')}. That keeps each in check, but if players must commit blind, the guess decides the game.`,
      chart: league.chartOf(ring),
      replay: await example(studio, pairsOf(ring)[0]),
    },
  ];
}

async function accountOf(
  { room, strategy, seed }: Studio,
  { main, learned, catalogue }: Cast,
): Promise<string> {
  if (!strategy || main !== learned) return '';
  const lesson = { kind: 'account', model: strategy.model } as const;
  const { account = '' } = (await room.take(lesson, { seed: `${seed}/account` })) ?? {};
  const isNamed = catalogue.choices.every(({ exact }) => !exact);
  // The learner knows a coded move only by its number, which means nothing to a reader.
  if (!account.startsWith('In order') || (isNamed && /(choose|else) \d/.test(account))) return '';
  const cut = account
    .slice(0, LONGEST_ACCOUNT)
    .replace(/(, else|;)(?!.*(, else|;)).*$/, ', and so on.');
  return ` Good play, i${(account.length > LONGEST_ACCOUNT ? cut : account).slice(1)}`;
}
