// Whether a game stays tense, or an early lead decides it.
import { shareEvidence } from '../../statistics/evidence.ts';
import { figure } from '../../statistics/figures.ts';
import { bare, inLooks, share, strictRisk } from '../contest.ts';
import { capital, replayOf, teamName } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Notebook } from '../notebook.ts';
import { GAME_COST } from '../studio.ts';
import { moveAtTenth, TENTHS } from '../table/forecast.ts';
import type { Balance } from './balance.ts';
import type { Cast } from './cast.ts';
import { HALFWAY, Story } from './story.ts';

const PLAYOUTS = 12;
const MOST_GAMES = 1600;
const KEPT_GAMES = 200;
/** Without chance or secrets, bots that never slip would make every result look certain. */
const SLIPS = 0.1;
/**
 * How much of the doubt at the start is gone by halfway, in a runaway. In a race of even steps, where
 * the halfway leader wins three games in four, it is a half.
 */
const RUNAWAY = { seen: 0.68, sure: 0.56, early: 0.63 };
/** A shorter game has no early and late. */
const FEWEST_TURNS = 4;

export async function tensionFinding(
  balance: Balance,
  cast: Cast,
  notebook: Notebook,
): Promise<Finding[]> {
  const { studio, records } = balance;
  const { rules, seating } = studio;
  const allowance = studio.purse.allowance('arc');
  const costOf = ({ cost }: Cast['main']) => cost + (cost - GAME_COST) * 0.55 * TENTHS * PLAYOUTS;
  // Too few games of a dear bot would say less than many of the learned one.
  const bot =
    allowance / costOf(cast.main) >= 100 && cast.main.style.bot.kind !== 'solver'
      ? cast.main
      : cast.learned;
  const style = { ...bot.style, slips: rules.chance || rules.hidden ? 0 : SLIPS };
  const par = Math.min(0.999, Math.max(0.001, balance.even));
  const story = new Story(seating.teams, par);
  const task = { kind: 'forecast', style, playouts: PLAYOUTS, par } as const;
  const evenOf = () => story.guesses.estimate('amount').mean || 0.5;
  const usual = studio.gamesFor(allowance, costOf(bot), MOST_GAMES);
  const most = studio.gamesFor(
    allowance + studio.purse.allowance('doubt'),
    costOf(bot),
    MOST_GAMES,
  );
  await inLooks(studio, most, async (from, to) => {
    for (const record of await studio.play(task, 'arc', from, to, from < KEPT_GAMES))
      story.add(record);
    const { low, high } = story.holds[HALFWAY].estimate('share');
    const [least, greatest] = [low, high].map((chance) => (chance - evenOf()) / (1 - evenOf()));
    const isDoubted = least < RUNAWAY.seen && greatest > RUNAWAY.seen;
    return high - low < 0.05 || (to >= usual && !isDoubted);
  });
  const holds = story.holds.map((one) => one.estimate('share'));
  const half = holds[HALFWAY];
  const about = { part: 'arc', weight: 0.1 } as const;
  if (half.count < 10) {
    const text = 'The budget paid for too few games with a winner to tell how tense they stay.';
    return [
      {
        ...about,
        kind: 'tension-open',
        level: 'note',
        firm: false,
        title: 'Tension was not measured',
        text,
      },
    ];
  }
  const isAlone = studio.teams === 1;
  const even = evenOf();
  const start = Math.max(even, holds[0].mean);
  const gone = (chance: number, from = start) => (chance - from) / Math.max(1e-9, 1 - from);
  const turns = records.reduce((sum, { length }) => sum + length, 0) / records.length / rules.seats;
  const sure = shareEvidence(half).at(strictRisk(1)).low;
  const isFated = gone(holds[0].low, even) > RUNAWAY.seen;
  const isEarly = gone(half.mean) >= RUNAWAY.early && turns >= FEWEST_TURNS && !isFated;
  const isRunaway =
    isEarly && gone(half.mean) >= RUNAWAY.seen && gone(sure) > RUNAWAY.sure && !isAlone;
  const [known, comebacks] = [story.known.estimate('share'), story.comebacks.estimate('share')];
  const changes = story.changes.estimate('amount');
  notebook.measure(
    'halfway',
    isAlone ? 'How often the halfway outlook holds' : 'How often the halfway leader wins',
    half,
    'share',
  );
  notebook.measure('comebacks', 'Comebacks', comebacks, 'share');
  const lead = isAlone
    ? `the outlook at halfway holds in ${share(half)} of games`
    : `whoever leads at halfway wins ${share(half)} of the games that are won`;
  const [title, opening] = isRunaway
    ? [
        'The leader runs away',
        `There is a runaway leader: ${lead}, and after three tenths of the game already ${share(holds[3])}.`,
      ]
    : isFated
      ? [
          'It is settled at the start',
          `The result can be foretold before the first move, in ${share(holds[0])} of games.`,
        ]
      : isEarly
        ? ['It may be settled early', `It may be settled early: ${lead}.`]
        : turns < FEWEST_TURNS
          ? ['Too short for an arc', `The game is too short to have an arc: ${lead}.`]
          : ['It stays open', `It stays open: ${lead}.`];
  const shown =
    isRunaway || isEarly || isFated ? story.procession : (story.comeback ?? story.procession);
  const who = (team: number) =>
    capital(isAlone ? (team === 0 ? 'success' : 'failure') : teamName(studio, team));
  return [
    {
      ...{ ...about, title, weight: isRunaway ? gone(half.mean) - 0.2 : 0.1 },
      kind: isRunaway ? 'runaway' : isFated ? 'fated' : isEarly ? 'early' : 'tension',
      level: isRunaway ? 'flaw' : isFated || isEarly ? 'note' : 'sound',
      firm:
        !cast.beatenBy && bot === cast.main
          ? isRunaway || half.high - half.low < 0.15
          : Boolean(cast.solution),
      text: `${opening} The ${isAlone ? 'result' : 'winner'} is as good as known after ${share(known)} of the moves. The ${isAlone ? 'outlook turns' : 'lead changes hands'} ${figure(changes, 'amount')} times a game, and ${share(comebacks)} of ${isAlone ? 'results are upsets' : 'wins are comebacks from far behind'} in the second half.`,
      chart: {
        kind: 'lines',
        title: isAlone ? 'How often the outlook holds' : 'How often the leader goes on to win',
        axis: 'Per cent of the game played',
        scale: 'share',
        reference: even,
        points: holds.map((one, tenth) => ({
          ...bare(one),
          label: `${10 * tenth}`,
          series: 'Holds',
        })),
      },
      replay:
        shown &&
        replayOf(studio, 'arc', shown.record, {
          at: moveAtTenth(shown.tenth, shown.record.length),
          caption:
            shown === story.comeback
              ? `${who(shown.team)} looks out of it here, and comes back.`
              : `From here on, ${who(shown.team).toLowerCase()} is as good as certain${isAlone ? '' : ' to win'}.`,
        }),
    },
  ];
}
