// Whether one way to play is right whatever happens.
import { listed } from '../../statistics/figures.ts';
import { Contest, isDecided, MARGIN, points, share } from '../contest.ts';
import type { Finding } from '../format.ts';
import type { Contender, Studio } from '../studio.ts';
import { nameOf } from '../table/wording.ts';
import { trainAgainst } from './adapting.ts';
import type { Cast } from './cast.ts';
import { chartOf, titleOf } from './choice-charts.ts';
import type { Experiment } from './experiment.ts';
import { against, example, MOST_CHARTED, type League, type Pair } from './league.ts';
import type { Strategy } from './scripts.ts';
import type { Judge } from './verdicts.ts';

/** No answer to a dominant strategy leads by more than this. */
const NEAR = 0.8 * MARGIN;

/** A script that beats each script which takes another way, and to which no thinking player has an answer. */
export async function dominance(studio: Studio, cast: Cast, league: League): Promise<Finding[]> {
  // A long list of preferences is most of what there is to know in many a sound game.
  const scripts = league.all.filter(({ style: { script } }) => script && !script.isPicky);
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

/** A decision with one right answer, in a game that is otherwise too deep for a script. */
export async function onlyChoice(
  studio: Studio,
  { main, beatenBy }: Cast,
  judge: Judge,
): Promise<Finding[]> {
  const isAmong = (one: Experiment, ...verdicts: string[]) =>
    verdicts.includes(judge.verdictOf(one));
  const one = judge.all.find((it) => {
    const peers = judge.peersOf(it);
    const isAlone =
      peers.length > 0 && peers.every((peer) => isAmong(peer, 'trap') && peer.usage.taken < 0.1);
    return (
      isAlone &&
      judge.isDesigned(it) &&
      it.usage.taken > 0.9 &&
      isAmong(it, 'must-have', 'too-strong')
    );
  });
  if (!one) return [];
  const [name, peers] = [titleOf(judge, one), judge.peersOf(one)];
  const losses = peers.map((peer) => `${points(peer.forced)} with ${titleOf(judge, peer)}`);
  const lean = ({ choice: force }: Experiment): Strategy => ({
    ...main,
    style: { ...main.style, force },
    words: `“${nameOf(force)}”`,
    prefers: [force],
  });
  return [
    {
      ...{ part: 'strategies', kind: 'dominant', level: 'flaw', firm: !beatenBy, weight: 2 },
      subject: nameOf(one.choice),
      title: `One strategy dominates: ${nameOf(one.choice)}`,
      text: `There is a dominant strategy: take ${name}, and none of its alternatives. A player who goes another way loses ${listed(losses, 4)}.`,
      chart: chartOf(
        judge,
        'What a player loses by going another way',
        peers,
        ({ forced }) => forced,
      ),
      replay: await example(studio, [lean(one), lean(peers[0])]),
    },
  ];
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
