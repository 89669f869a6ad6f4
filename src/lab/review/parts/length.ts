// How long a game is, whether it ends, and how much of it asks for a choice.
import { groupedBy } from '../../grouped-by.ts';
import { counted, figure } from '../../statistics/figures.ts';
import { Moments } from '../../statistics/moments.ts';
import { share } from '../contest.ts';
import { findExample } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Notebook } from '../notebook.ts';
import type { Balance } from './balance.ts';

export async function lengthFinding(balance: Balance, notebook: Notebook): Promise<Finding> {
  const { records, studio, bot, draws } = balance;
  const [lengths, forced, unfinished] = [new Moments(), new Moments(), new Moments()];
  for (const { length, reason, statistics } of records) {
    lengths.add(length);
    forced.add(statistics[0].forced / Math.max(1, length));
    unfinished.add(Number(reason === 'limit'));
  }
  const sorted = records.map(({ length }) => length).sort((a, b) => a - b);
  const at = (part: number) => sorted[Math.floor(part * (sorted.length - 1))];
  const [length, idle, limit] = [
    lengths.estimate('amount'),
    forced.estimate('share'),
    unfinished.estimate('share'),
  ];
  const stalls = limit.low > 0.1;
  const isDrawish = studio.teams > 1 && draws.low > 0.5;
  const isIdle = idle.low > 0.6;
  notebook.measure('length', 'Moves in a game', length, 'amount');
  notebook.measure('forced', 'Turns with no choice', idle, 'share');
  const sentences = [
    stalls ? `Games stall: ${share(limit)} were given up unfinished.` : '',
    isDrawish && !stalls ? `Good play mostly draws: ${share(draws)} of games have no winner.` : '',
    at(0.05) === at(0.95)
      ? `${at(0) === at(1) ? 'Every game lasts' : 'Nine games in ten last'} ${counted(at(0.5), 'move')}.`
      : `A game lasts ${figure(length, 'amount')} moves, and nine in ten last from ${at(0.05)} to ${at(0.95)}.`,
    idle.mean === 0
      ? 'Every turn offers a choice.'
      : `In ${share(idle)} of turns there is no real choice, as only one move is legal.`,
  ];
  const bins = [...groupedBy(sorted, (one) => one)].map(
    ([value, all]) => [value, all.length] as const,
  );
  return {
    part: 'arc',
    kind: stalls ? 'stalls' : isDrawish ? 'draws' : isIdle ? 'few-choices' : 'length',
    level: stalls ? 'flaw' : isDrawish || isIdle ? 'note' : 'sound',
    firm: !stalls,
    title: stalls
      ? 'Games stall'
      : isDrawish
        ? 'Good play mostly draws'
        : isIdle
          ? 'Most turns offer no choice'
          : 'Length and pace',
    text: sentences.filter(Boolean).join(' '),
    weight: stalls ? limit.mean : isDrawish || isIdle ? 0.6 : 0,
    chart: { kind: 'histogram', title: 'Moves in a game', bins },
    replay: await findExample(studio, {
      subject: bot,
      shows: (record) =>
        stalls ? record.reason === 'limit' : record.length >= at(0.3) && record.length <= at(0.7),
      caption: () => (stalls ? 'A game that was given up.' : 'A game of the usual length.'),
    }),
  };
}
