// Whether seats and sides are even, under weak, good and best play.
import type { Block } from '../../reports/report.ts';
import type { Interval } from '../../statistics/bounds.ts';
import { percent } from '../../statistics/figures.ts';
import { bare, MARGIN, share, strict } from '../contest.ts';
import { capital, findExample, teamName } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Studio } from '../studio.ts';
import { Balance, furthest, type Standing } from './balance.ts';
import type { Cast } from './cast.ts';

export interface Balances {
  readonly main: Balance;
  readonly weak: Balance;
  readonly second?: Balance;
  readonly strong?: Balance;
}

/** Fewer games of search than this say nothing of a seat. */
const FEWEST_STRONG = 40;
/** Seats, sides and pairs at up to this many player counts share one risk. */
const TABLES = 4;

export async function balancesOf(studio: Studio, cast: Cast): Promise<Balances> {
  const allowance = studio.purse.allowance('fairness');
  const { search } = cast;
  const hasStrong = search && search !== cast.main && allowance / 3 / search.cost >= FEWEST_STRONG;
  const [main, weak, second, strong] = await Promise.all([
    new Balance(studio, cast.main).play('fairness', allowance * (hasStrong ? 0.45 : 0.7)),
    new Balance(studio, cast.random).play('fairness', allowance * 0.05, 0.04),
    new Balance(studio, cast.second).play('second-fairness', allowance * 0.2, 0.04),
    hasStrong
      ? new Balance(studio, search).play('strong-fairness', allowance / 3, 0.04)
      : undefined,
  ]);
  return { main, weak, second, strong };
}

type Tilt = 'uneven' | 'slight' | 'even' | 'open';

export function tiltOf({ scale }: Studio, lead: Interval, tests: number): Tilt {
  const { low, high } = strict(lead, tests * TABLES);
  const margin = MARGIN * scale;
  if (Math.max(low, -high) > 0.3 * margin && Math.abs(lead.mean) >= margin) return 'uneven';
  if ((low > 0 || high < 0) && Math.abs(lead.mean) < margin) return 'slight';
  return Math.max(lead.high, -lead.low) < margin ? 'even' : 'open';
}

/** `where` is such as `With 3 players, `. */
export async function seatFinding(all: Balances, cast: Cast | undefined, where = '') {
  const { main, weak, second, strong } = all;
  const { studio } = main;
  const { teams } = studio.seating;
  const values = cast?.solution && teams.map(([seat]) => cast.solution?.values[seat] ?? 0);
  const exact = values && exactStandings(values);
  const { key, lead, score } = furthest(exact ?? main.seats);
  const place = Number(key);
  const sign = Math.sign(lead.mean);
  const tilt = exact ? exactTilt(studio, lead.mean) : tiltOf(studio, lead, teams.length);
  const others = [second, strong].flatMap((one) => one?.seats[place].lead ?? []);
  const margin = MARGIN * studio.scale;
  // Bots can fall into habits that favour a seat, so another way of playing must show the same.
  const agrees = (one: Interval) => sign * one.mean > margin / 2;
  const surely = (one: Interval) => agrees(one) && Math.min(sign * one.low, sign * one.high) > 0;
  const isRefuted = others.some(({ low, high }) => Math.max(sign * low, sign * high) < margin / 2);
  const isBorneOut = [...others, weak.seats[place].lead].some(surely);
  const isDenied = !exact && (isRefuted || !(isBorneOut || others.some(agrees)));
  const who = teamName(studio, place);
  const even = `where ${percent(values ? mean(values) : main.even)} is even`;
  const scores = exact
    ? `scores exactly ${percent(score.mean)} with best play, ${even}`
    : `scores ${share(score)} with good play, ${even}`;
  const edge = sign > 0 ? 'advantage' : 'disadvantage';
  const opening = {
    uneven: isDenied
      ? `${who} ${scores}. No other bot bears that out, so it may be this bot's habit.`
      : `the seats are unfair: ${who} has ${sign > 0 ? 'an' : 'a'} ${edge}, and ${scores}.`,
    slight: `the seats are close to even: ${who} ${scores}.`,
    even: `the seats are even: ${who} ${scores}.`,
    open: `${lead.low > 0 || lead.high < 0 ? 'the seats may be uneven, but there were too few games to be sure' : 'there were too few games to tell whether the seats are even'}: ${who} ${scores}.`,
  }[tilt];
  const isWeakTilted = tiltOf(studio, weak.seats[place].lead, teams.length) === 'uneven';
  const levels = [
    `${share(weak.seats[place].score)} with random play`,
    ...(strong && !exact ? [`${share(strong.seats[place].score)} with ${strong.bot.title}`] : []),
  ];
  const isFlaw = tilt === 'uneven' && !isDenied;
  const isSound = (tilt === 'even' || tilt === 'slight') && !isWeakTilted;
  const finding: Finding = {
    part: 'fairness',
    kind: isFlaw
      ? 'unfair-seat'
      : tilt === 'open' || tilt === 'uneven'
        ? 'seats-open'
        : 'fair-seats',
    level: isFlaw ? 'flaw' : isSound ? 'sound' : 'note',
    firm:
      Boolean(exact) ||
      (!cast?.beatenBy && (isFlaw ? isBorneOut : tilt === 'even' || tilt === 'slight')),
    subject: `${where}${who}`.toLowerCase(),
    title: capital(
      where +
        (isFlaw
          ? `${who} is ${sign > 0 ? 'favoured' : 'behind from the start'}`
          : isSound
            ? 'the seats are even'
            : tilt === 'even' || tilt === 'slight'
              ? 'the seats are even only with good play'
              : 'the seats are not settled'),
    ),
    text: `${capital(where + opening)} That is ${levels.join(', and ')}.`,
    weight: Math.abs(lead.mean) / studio.scale,
    chart: seatChart(all, exact, where),
    replay: await findExample(studio, {
      subject: main.bot,
      shows: ({ scores: all }) =>
        !isFlaw ||
        (teams.every(
          ([seat], team) => team === place || sign * (all[teams[place][0]] - all[seat]) >= 0,
        ) &&
          new Set(all).size > 1),
      caption: () =>
        isFlaw
          ? `The same bot has every seat, and ${who} ${sign > 0 ? 'wins' : 'loses'}.`
          : 'The same bot has every seat.',
    }),
  };
  return { finding, team: place, lead };
}

const mean = (values: readonly number[]) =>
  values.reduce((sum, one) => sum + one, 0) / values.length;

const exactTilt = ({ scale }: Studio, lead: number): Tilt =>
  Math.abs(lead) >= MARGIN * scale - 1e-9 ? 'uneven' : Math.abs(lead) > 0.01 ? 'slight' : 'even';

export function exactStandings(values: readonly number[]): Standing[] {
  const point = (value: number) => ({
    mean: value,
    low: value,
    high: value,
    count: 0,
    deviation: 0,
  });
  return values.map((value, place) => ({
    key: `${place}`,
    score: point(value),
    lead: point(value - mean(values.toSpliced(place, 1))),
  }));
}

function seatChart(
  { main, weak, strong }: Balances,
  exact: Standing[] | undefined,
  where: string,
): Block {
  const rows = [
    ['random play', weak.seats],
    ['good play', main.seats],
    [exact ? 'best play' : 'search', exact ?? strong?.seats],
  ] as const;
  const { teams } = main.studio.seating;
  const title = capital(`${where}score by seat`);
  const scaled = { title, scale: 'share', reference: main.even } as const;
  if (teams.length === 2) {
    const points = rows.flatMap(([label, seats]) =>
      seats ? { ...bare(seats[0].score), label } : [],
    );
    return {
      ...scaled,
      kind: 'intervals',
      title: capital(`${where}the score of ${teamName(main.studio, 0)}`),
      points,
    };
  }
  const cells = rows.flatMap(([row, seats = []]) =>
    seats.map(({ key, score }) => ({
      ...bare(score),
      row,
      column: `P${teams[Number(key)].map((seat) => seat + 1).join('+')}`,
    })),
  );
  return { ...scaled, kind: 'heatMap', cells };
}
