// Where people quit, stall and err, level by level.
import { groupedBy } from '../../grouped-by.ts';
import type { Block } from '../../reports/report.ts';
import { counted, plain } from '../../statistics/figures.ts';
import { hasLevels, withLevelsIfAny } from '../level-column.ts';
import { ABANDONED } from '../playtest.ts';
import type { Tested } from './tested.ts';
import { median } from './testers.ts';

/** A stall takes this long, and this many times as long as that tester's usual move. */
const STALL = { milliseconds: 10_000, times: 3 };
const MOST_SPOTS = 12;
const KINDS = {
  quit: 'Quits',
  stall: 'Stalls',
  fail: 'Failures',
  refused: 'Refused',
  rewind: 'Rewinds',
  hint: 'Hints',
  flag: 'Flags',
};

type Kind = keyof typeof KINDS;

interface Trouble {
  readonly kind: Kind;
  readonly move: number;
  readonly entry: Tested;
}

const timesOf = (entries: readonly Tested[]) =>
  entries.flatMap(({ round }) => round.thinking.map(([, milliseconds]) => milliseconds));
const testersIn = (entries: readonly Tested[]) => new Set(entries.map(({ tester }) => tester)).size;
const levelOf = ({ level }: Tested) => level ?? 'No level';

function troublesOf(entries: readonly Tested[]): Trouble[] {
  return [...groupedBy(entries, ({ tester }) => tester).values()].flatMap((own) => {
    const times = timesOf(own);
    // One or two moves say nothing of a tester's usual pace.
    const usual = times.length > 2 ? (median(times) ?? 0) : 0;
    const least = Math.max(STALL.milliseconds, STALL.times * usual);
    return own.flatMap((entry): Trouble[] => [
      ...entry.moments.map(({ kind, move }) => ({ kind, move, entry })),
      ...entry.round.thinking
        .filter(([, milliseconds]) => milliseconds >= least)
        .map(([move]) => ({ kind: 'stall' as const, move, entry })),
      ...entry.round.flags
        .filter(({ kind }) => kind !== 'fun')
        .map(({ move }) => ({ kind: 'flag' as const, move, entry })),
    ]);
  });
}

const countsOf = (troubles: readonly Trouble[]) =>
  Object.keys(KINDS).map((kind) => `${troubles.filter((one) => one.kind === kind).length}`);

export function struggles(entries: readonly Tested[]): { findings: string[]; blocks: Block[] } {
  const troubles = troublesOf(entries);
  const byLevel = groupedBy(troubles, ({ entry }) => levelOf(entry));
  const levels = [...groupedBy(entries, levelOf)];
  const rows = levels.map(([level, own]) => {
    const usual = median(timesOf(own));
    const seconds = usual === undefined ? '–' : plain(usual / 1000);
    return [
      level,
      `${testersIn(own)}`,
      `${own.length}`,
      seconds,
      ...countsOf(byLevel.get(level) ?? []),
    ];
  });
  const spots = [...groupedBy(troubles, ({ entry, move }) => `${move} ${levelOf(entry)}`).values()]
    .map((here) => ({ here, testers: testersIn(here.map(({ entry }) => entry)) }))
    .sort((a, b) => b.testers - a.testers || b.here.length - a.here.length)
    .slice(0, MOST_SPOTS)
    .map(({ here, testers }) => {
      const [{ entry, move }] = here;
      const moves = counted(move, entry.round.realTime ? 'tick' : 'move');
      const place = move === 0 ? 'At the start' : `After ${moves}`;
      return [entry.level ? `${entry.level}: ${place}` : place, `${testers}`, ...countsOf(here)];
    });
  const quits = levels
    .map(([, own]) => ({ own, left: own.filter(({ reason }) => reason === ABANDONED) }))
    .sort((a, b) => b.left.length - a.left.length)
    .filter(({ left }) => left.length > 0)
    .slice(0, 1)
    .map(({ own, left }) => {
      const place = own[0].level ? `in ${own[0].level}` : 'outside the levels';
      const where = levels.length > 1 ? `The most quits are ${place}` : 'Quits';
      const usual = Math.round(median(left.map(({ length = 0 }) => length)) ?? 0);
      const moves = counted(usual, left[0].round.realTime ? 'tick' : 'move');
      return `${where}: ${left.length} of ${own.length}, typically after ${moves}.`;
    });
  const blocks: Block[] = [
    {
      kind: 'table',
      title: hasLevels(entries) ? 'Level by level' : 'Where testers struggle',
      note: `A match that is still being played counts as a quit. A stall takes over ${STALL.milliseconds / 1000} seconds, and ${STALL.times} times that tester's median. Flags are those for confusing or broken.`,
      rows: withLevelsIfAny(entries, [
        ['Level', 'Testers', 'Matches', 'Seconds a move', ...Object.values(KINDS)],
        ...rows,
      ]),
    },
    {
      kind: 'table',
      title: 'The moments that trouble the most testers',
      rows: [['Moment', 'Testers', ...Object.values(KINDS)], ...spots],
    },
  ];
  return { findings: quits, blocks: blocks.slice(0, spots.length > 0 ? 2 : 1) };
}
