// Whether decks, fighters or factions are even, and how hard a game without rivals is.
import { listed, percent } from '../../statistics/figures.ts';
import { bare, share } from '../contest.ts';
import { capital, findExample, teamName } from '../examples.ts';
import type { Finding } from '../format.ts';
import { furthest } from './balance.ts';
import type { Cast } from './cast.ts';
import { tiltOf, type Balances } from './fairness.ts';

/** A team that scores less than this hardly ever wins, and likewise from the top. */
const EXTREME = 0.03;

export async function sideFinding({ main, weak, second }: Balances, cast: Cast): Promise<Finding> {
  const { studio, sides, pairs } = main;
  const { key, lead, score } = furthest(sides);
  const tilt = tiltOf(studio, lead, sides.length);
  const sign = Math.sign(lead.mean);
  const again = second?.sides.find((side) => side.key === key)?.lead;
  const agrees = again !== undefined && sign * again.mean > Math.abs(lead.mean) / 3;
  const lopsided = pairs
    .filter((pair) => pair.lead.mean > 0 && tiltOf(studio, pair.lead, pairs.length) === 'uneven')
    .sort((a, b) => b.lead.mean - a.lead.mean)
    .map((pair) => `${pair.key.replace('\n', ' beats ')} (${share(pair.score)})`);
  const opening = {
    uneven: `The side ${key} ${agrees ? 'is' : 'may be'} too ${sign > 0 ? 'strong' : 'weak'}: it scores`,
    slight: `The sides are close to even. The furthest, ${key}, scores`,
    even: `The sides are even. The furthest, ${key}, scores`,
    open: `No side is shown to be uneven, though more games might show it. The furthest, ${key}, scores`,
  }[tilt];
  const random = weak.sides.find((side) => side.key === key)?.score ?? score;
  const isFlaw = tilt === 'uneven' && agrees;
  const sentences = [
    `${opening} ${share(score)} over all its pairings with good play, and ${share(random)} with random play.`,
    tilt === 'uneven' && !agrees
      ? "Another bot finds no such gap, so it may be this bot's habit."
      : '',
    lopsided.length > 0 ? `Of the pairings, ${listed(lopsided, 4)}.` : '',
  ];
  const isSound = tilt !== 'uneven' && tilt !== 'open' && lopsided.length === 0;
  return {
    part: 'fairness',
    kind: isFlaw ? 'unfair-side' : isSound ? 'fair-sides' : 'sides-open',
    level: isFlaw ? 'flaw' : isSound ? 'sound' : 'note',
    firm: !cast.beatenBy && (isFlaw || isSound),
    subject: key,
    title: isFlaw
      ? `${capital(key)} is too ${sign > 0 ? 'strong' : 'weak'}`
      : isSound
        ? 'The sides are even'
        : 'The sides are not settled',
    text: sentences.filter(Boolean).join(' '),
    weight: Math.abs(lead.mean) / studio.scale,
    chart: {
      kind: 'heatMap',
      title: 'Each side against each other',
      scale: 'share',
      reference: main.even,
      cells: pairs.map((pair) => {
        const [row, column] = pair.key.split('\n');
        return { ...bare(pair.score), row, column };
      }),
    },
    replay: await findExample(studio, {
      subject: main.bot,
      shows: ({ index, statistics: [{ own, rival }] }) =>
        studio.roleOf(index).side === key && sign * (own - rival) > 0,
      caption: (who) => `${capital(who)} has ${key}, and ${sign > 0 ? 'wins' : 'loses'}.`,
    }),
  };
}

export async function difficultyFinding(all: Balances, cast: Cast | undefined, where = '') {
  const { main, weak, strong } = all;
  const { studio } = main;
  const exact = cast?.solution?.values[studio.seating.teams[0][0]];
  const [good, random] = [main, weak].map(({ seats }) => seats[0].score);
  const levels = [
    { ...bare(random), label: 'random play' },
    { ...bare(good), label: 'good play' },
    ...(strong ? [{ ...bare(strong.seats[0].score), label: strong.bot.title }] : []),
  ];
  const best = exact ?? Math.max(...levels.map(({ mean }) => mean));
  const isTrivial = random.low > 1 - 3 * EXTREME;
  const isHopeless = best < EXTREME;
  const told = [
    ...levels.map((level) => `${share(level)} with ${level.label}`),
    ...(exact === undefined ? [] : [`exactly ${percent(exact)} with best play`]),
  ];
  const verdict = isTrivial
    ? 'It is too easy: it is won without a thought.'
    : !isHopeless
      ? ''
      : exact === undefined
        ? 'The bots hardly ever win. It may be too hard, or need a plan that they miss, so the other findings say little.'
        : 'It is too hard: even best play hardly ever wins.';
  const sides = main.sides.map(({ key, score }) => ({ ...bare(score), label: `as ${key}` }));
  const isFlaw = isTrivial || (isHopeless && exact !== undefined);
  const finding: Finding = {
    part: 'fairness',
    kind: isTrivial ? 'too-easy' : isHopeless ? 'too-hard' : 'difficulty',
    level: isFlaw ? 'flaw' : 'note',
    firm: exact !== undefined || isTrivial || (!isHopeless && !cast?.beatenBy),
    title: capital(
      `${where}${isTrivial ? 'too easy' : isHopeless ? 'hardly ever won' : 'difficulty'}`,
    ),
    text: `${capital(`${where}the difficulty`)}: ${teamName(studio, 0)} scores ${listed(told)}. ${verdict}`.trim(),
    weight: isHopeless || isTrivial ? 1 : 0.5,
    chart: {
      kind: 'intervals',
      title: capital(`${where}score by strength of play`),
      scale: 'share',
      points: [
        ...levels,
        ...(exact === undefined
          ? []
          : [{ mean: exact, low: exact, high: exact, label: 'best play' }]),
        ...sides,
      ],
    },
    replay: await findExample(studio, {
      subject: main.bot,
      shows: ({ statistics: [{ own }] }) => own >= good.mean - 1e-9,
      caption: () => 'One of the better games of good play.',
    }),
  };
  return finding;
}
