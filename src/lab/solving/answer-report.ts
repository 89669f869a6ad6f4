import type { Answer, Bounds, Method } from '../../ai/exact/answer.ts';
import type { Count } from '../../ai/exact/open/count.ts';
import type { Size } from '../../ai/exact/sounding.ts';
import type { Match } from '../../engine/match.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { playsTogether, scoredSeats } from '../../engine/turns.ts';
import { changedRules, rulesText, STANDARD } from '../conditions.ts';
import type { Block, Report } from '../reports/report.ts';
import { counted, listed } from '../statistics/figures.ts';
import { maxims } from './strategy-words.ts';

const MOST_MOVES = 30;
const MOST_MAXIMS = 12;

const METHODS: Readonly<Record<Method, string>> = {
  'alpha-beta': 'Alpha-beta search with a table of positions',
  retrograde:
    'Retrograde analysis, as positions can repeat. Play that never ends counts as level, or for a team as a loss',
  'value-iteration': 'Value iteration, from above and below',
  cfr: 'Counterfactual regret minimisation (discounted CFR)',
  'best-response': 'Best response',
  'backward-induction': 'Backward induction',
};

/** An answer, with what else was asked for. */
export interface Solving extends Answer, Partial<Count> {
  /** The name of the bot that the values are best responses to. */
  readonly against?: string;
}

/** The rules and the position that an answer is for. */
export function settingText({ game, options, rulesVersion, turns }: Match): string {
  const rules = rulesText(changedRules(game, options, rulesVersion));
  const opening = turns.length > 0 ? ` After ${counted(turns.length, 'move')}.` : '';
  return `${rules === STANDARD ? 'Standard rules' : `Rules: ${rules}`}.${opening}`;
}

export function answerReport(match: Match, answer: Solving): Report {
  const { game, rules } = match;
  const { method, states, informationSets, tolerance, exact, against, notes } = answer;
  const sets =
    informationSets === undefined ? '' : ` in ${counted(informationSets, 'information set')}`;
  const within = exact && tolerance ? ` The values are proven to within ${tolerance}.` : '';
  return {
    title: `${game.title}: ${against === undefined ? 'best play' : `best response to ${against}`}`,
    method: `${METHODS[method]}: ${counted(states, 'state')}${sets}. ${settingText(match)} Scores go from 0 to 1.${within}`,
    conditions: [],
    findings: [
      ...(against === undefined ? verdict(rules, answer) : responses(rules, answer, against)),
      ...limitText(answer),
      ...countText(answer),
      ...notes,
    ],
    blocks: [
      ...movesBlock(answer),
      ...scoredSeats(rules).flatMap((seat) => strategyBlock(rules, answer, seat)),
    ],
  };
}

const scoreText = (score: number) => `${Number(score.toFixed(4))}`;

/** Rounded outwards, so that they still hold. */
function boundsText({ low, high }: Bounds): string {
  return `${Math.floor(low * 1e4 + 1e-9) / 1e4} to ${Math.ceil(high * 1e4 - 1e-9) / 1e4}`;
}

const smallText = (amount: number) =>
  amount < 1e-6 ? 'under 0.000001' : `${Number(amount.toPrecision(2))}`;

function eachSeat<T>(
  rules: Rules,
  figures: readonly (T | null)[],
  text: (figure: T) => string,
): string {
  const seats = playsTogether(rules) ? scoredSeats(rules).slice(0, 1) : scoredSeats(rules);
  const name = (seat: Seat) =>
    seats.length === scoredSeats(rules).length ? `seat ${seat}` : 'the team';
  return listed(
    seats.flatMap((seat) => (figures[seat] === null ? [] : `${name(seat)} ${text(figures[seat])}`)),
  );
}

function verdict(rules: Rules, answer: Answer): string[] {
  const { exact, values, bounds, guarantees, exploitability, moves } = answer;
  const scores = values && eachSeat(rules, values, (value) => `scores ${scoreText(value)}`);
  const range = bounds && eachSeat(rules, bounds, (one) => `scores from ${boundsText(one)}`);
  const isOpen = !bounds?.some((one) => one && one.high - one.low < 1);
  let opening = isOpen ? 'Not known.' : `Not known. Under best play ${range}.`;
  if (scores && exact) opening = `${resultText(rules, answer)}Under best play ${scores}.`;
  else if (scores && range)
    opening = `An estimate, not a proof: ${scores}. By its bounds, ${range}.`;
  else if (scores) opening = `In one equilibrium ${scores}.`;
  const sure =
    guarantees &&
    eachSeat(rules, guarantees, (one) => `can get ${Math.floor(one * 1e4 + 1e-6) / 1e4}`);
  return [
    opening,
    ...(sure ? [`Whatever the others do, ${sure}.`] : []),
    ...(exploitability === undefined || !values
      ? []
      : [
          `The strategy's exploitability is ${smallText(exploitability)}: that is what a best response to it gains, as a mean over the seats.`,
        ]),
    ...(moves.length > 0
      ? [`A line of best play${answer.length === null ? ' begins' : ''}: ${moves.join(' ')}`]
      : []),
  ];
}

/** Only a game without chance or secrets is won, lost or drawn for certain. */
function resultText(rules: Rules, { method, values, length }: Answer): string {
  if (method !== 'alpha-beta' && method !== 'retrograde') return '';
  if (length === 0) return 'The game is over. ';
  const seats = scoredSeats(rules);
  const winners = seats.filter((seat) => values?.[seat] === 1);
  const lasts = length === null ? '' : ` in ${counted(length, 'move')}`;
  if (playsTogether(rules)) return winners.length > 0 ? `It can be won${lasts}. ` : '';
  if (winners.length === 1) return `Seat ${winners[0]} wins${lasts}. `;
  if (winners.length > 1) return `Seats ${listed(winners.map(String))} win${lasts}. `;
  const isLevel = seats.every((seat) => values?.[seat] === values?.[seats[0]]);
  return isLevel ? `It is a draw${lasts}. ` : length === null ? '' : `It ends${lasts}. `;
}

function responses(
  rules: Rules,
  { exact, values, bounds, exploitability }: Answer,
  bot: string,
): string[] {
  const lines = scoredSeats(rules).map((seat) => {
    const [value, range] = [values?.[seat], bounds?.[seat]];
    const within = range ? boundsText(range) : '0 to 1';
    const score =
      typeof value !== 'number'
        ? `from ${within}`
        : `${scoreText(value)}${exact ? '' : ` (${within})`}`;
    return `In seat ${seat}, a best response to ${bot} scores ${score}.`;
  });
  if (exploitability === undefined) return lines;
  return [
    `The exploitability of ${bot} is ${exact ? '' : 'about '}${smallText(exploitability)}: that much more than an even score can be won from it, as a mean over the seats.`,
    ...lines,
  ];
}

function limitText({ limit, size, exact }: Answer): string[] {
  if (!limit) return [];
  if (exact)
    return ['The solver had to stop after it proved the values, so details may be missing.'];
  const sized = size ? ` ${sizeText(size)}` : '';
  if (limit === 'stopped') return [`The solver was stopped.${sized}`];
  return [
    `The game is too large for the limit of ${limit}.${sized}`,
    'Try smaller options, a later position or higher limits. A move counter or a log in the state makes equal positions look different.',
  ];
}

function sizeText({ gamesExponent, moves, isLeast }: Size): string {
  const about = isLeast ? 'over' : 'about';
  const games =
    gamesExponent < 6
      ? Number((10 ** gamesExponent).toPrecision(1)).toLocaleString('en')
      : `10^${Math.round(gamesExponent)}`;
  return `Going by random games, which last ${about} ${counted(Math.round(moves), 'move')}, there are ${about} ${games} different games from here.`;
}

export function countText({ positions, games, endless }: Partial<Count>): string[] {
  if (positions === undefined) return [];
  if (positions === null)
    return [
      'There are too many positions, or ways for chance to fall, to count within the limits.',
    ];
  if (endless || typeof games !== 'number') {
    return [
      `There are ${counted(positions, 'position')}. Some can come again, so there is no end to the different games.`,
    ];
  }
  const whole = Number.isSafeInteger(games)
    ? counted(games, 'whole game')
    : `about ${games.toPrecision(3)} whole games`;
  return [`There are ${counted(positions, 'position')} and ${whole}.`];
}

function movesBlock({ seat, candidates }: Answer): Block[] {
  if (candidates.length < 2 || candidates.every(({ low, high }) => high - low >= 1)) return [];
  const rows = candidates
    .slice(0, MOST_MOVES)
    .map((one) => [one.move, one.value === null ? boundsText(one) : scoreText(one.value)]);
  const note =
    rows.length < candidates.length
      ? `The best ${rows.length} of ${candidates.length}.`
      : undefined;
  return [
    { kind: 'table', title: `Moves of seat ${seat}`, note, rows: [['Move', 'Score'], ...rows] },
  ];
}

function strategyBlock(rules: Rules, { strategy }: Answer, seat: Seat): Block[] {
  const own = strategy.filter((advice) => advice.seat === seat);
  if (own.length === 0) return [];
  const all = maxims(own, rules);
  const rows = all.slice(0, MOST_MAXIMS).map(({ text, frequency }) => {
    return [text, frequency < 0.005 ? 'seldom' : `${Math.round(100 * frequency)}%`];
  });
  const note = `${rows.length < all.length ? 'The most frequent situations' : 'The situations'} under best play.`;
  return [
    {
      kind: 'table',
      title: `Strategy of seat ${seat}`,
      note,
      // How often any one of a range of situations comes up is not known.
      rows: [['What to do', 'Games'], ...rows].map((row) =>
        all[0].hasRanges ? row.slice(0, 1) : row,
      ),
    },
  ];
}
