// How simple strategies fare against each other and against good play: whether one rules, or they form a cycle.
import { listed } from '../../statistics/figures.ts';
import { Contest, isDecided, MARGIN, share } from '../contest.ts';
import { capital, findExample, wins } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Contender, Studio } from '../studio.ts';
import { nameOf } from '../table/wording.ts';
import { trainAgainst } from './adapting.ts';
import type { Cast } from './cast.ts';
import { GOOD_PLAY, League, pairsOf, type Pair } from './league.ts';
import { findStrategies, type Strategy } from './scripts.ts';
import type { Judge } from './verdicts.ts';

/** No answer to a dominant strategy leads by more than this. */
const NEAR = 0.8 * MARGIN;
const MOST_CHARTED = 5;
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
  const found = [...(await dominance(studio, cast, league)), ...(await cycle(studio, league))];
  if (found.length > 0) return found;

  const ranked = simple.toSorted(
    (a, b) => league.result(b, good).lead.mean - league.result(a, good).lead.mean,
  );
  const [best = ranked[0]] = ranked.filter(({ style }) => style.script);
  const title =
    league.result(best, good).lead.high < 0
      ? 'No simple strategy matches good play'
      : 'No simple strategy is shown to beat all the others';
  return [
    {
      ...{ ...about, kind: 'strategies', level: 'sound', title, weight: 0.2 },
      text: `${title}. The best that was found is ${best.words}, which is ahead of good play in ${against(league, [best, good])} of games.${account}`,
      chart: league.chartOf([good, ...new Set([best, ...ranked])].slice(0, MOST_CHARTED)),
      replay: await example(
        studio,
        league.result(best, good).lead.mean > 0 ? [best, good] : [good, best],
      ),
    },
  ];
}

const against = (league: League, pair: Pair) => share(league.result(...pair).ahead);

const example = (studio: Studio, [one, other]: Pair) =>
  findExample(studio, {
    ...{ subject: one, others: other, shows: wins },
    caption: (who) => `${capital(who)} goes by ${one.words}, and does better than ${other.words}.`,
  });

async function cycle(studio: Studio, league: League): Promise<Finding[]> {
  const { ring } = league;
  if (!ring || studio.teams === 1 || !(await league.confirm(pairsOf(ring)))) return [];
  const steps = pairsOf(ring).map(
    (pair) => `${pair[0].words} beats ${pair[1].words} (${against(league, pair)})`,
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

/** A script that beats each script which takes another way, and to which no thinking player has an answer. */
async function dominance(studio: Studio, cast: Cast, league: League): Promise<Finding[]> {
  const scripts = league.all.filter(({ style }) => style.script);
  for (const one of scripts.toSorted((a, b) => a.prefers.length - b.prefers.length)) {
    const rivals = scripts.filter(({ prefers }) => !one.prefers.includes(prefers[0]));
    const pairs = rivals.map((other): Pair => [one, other]);
    if (rivals.length === 0 || league.all.some((other) => league.beats(other, one))) continue;
    const answer = (await league.confirm(pairs)) && (await bestAnswer(studio, cast, one));
    if (!answer) continue;
    const isSure = answer.lead.high < NEAR * studio.scale;
    const results = pairs.map(
      (pair) => `${against(league, pair)} of games against ${pair[1].words}`,
    );
    const verdict = isSure
      ? 'No thought improves on it'
      : 'The budget ran out before it was clear whether thought improves on it';
    return [
      {
        ...{ part: 'strategies', subject: nameOf(one.prefers[0]), weight: 2 },
        kind: isSure ? 'dominant' : 'may-dominate',
        level: isSure ? 'flaw' : 'note',
        firm: isSure && !cast.beatenBy,
        title: `One strategy ${isSure ? 'dominates' : 'may dominate'}: ${one.title}`,
        text: `There ${isSure ? 'is' : 'may be'} a dominant strategy: ${one.words}. It is ahead in ${listed(results, 3)}. ${verdict}: the best answer that was found is ahead in ${share(answer.ahead)}.`,
        chart: league.chartOf(
          [...new Set([one, ...league.all.slice(-1), ...rivals])].slice(0, MOST_CHARTED),
        ),
        replay: await example(studio, pairs[0]),
      },
    ];
  }
  return [];
}

/** The best of all tries to beat a strategy, unless one of them succeeds. */
async function bestAnswer(studio: Studio, { main, search }: Cast, one: Strategy) {
  const allowance = studio.purse.allowance('doubt');
  const isBeating = ({ lead }: Contest) => lead.low > (NEAR * studio.scale) / 3;
  const play = (answer: Contender) =>
    new Contest(studio, answer, one).play('answer', allowance / 3, {
      near: 0.02,
      isClear: isDecided,
    });
  const first = await play(main);
  if (isBeating(first)) return undefined;
  const student = studio.teams > 1 ? [await trainAgainst(studio, one, allowance / 2)] : [];
  const [deep, ...answers] = await Promise.all([
    search ? play(search) : first,
    ...student.map(play),
  ]);
  if ([deep, ...answers].some(isBeating)) return undefined;
  return [first, ...answers].sort((a, b) => b.lead.high - a.lead.high)[0];
}

async function accountOf(
  { room, strategy, seed }: Studio,
  { main, learned }: Cast,
): Promise<string> {
  if (!strategy || main !== learned) return '';
  const lesson = { kind: 'account', model: strategy.model } as const;
  const { account = '' } = (await room.take(lesson, { seed: `${seed}/account` })) ?? {};
  if (!account.startsWith('In order')) return '';
  const cut = account
    .slice(0, LONGEST_ACCOUNT)
    .replace(/(, else|;)(?!.*(, else|;)).*$/, ', and so on.');
  return ` Good play, i${(account.length > LONGEST_ACCOUNT ? cut : account).slice(1)}`;
}
