import type { Question } from '../../../engine/online/rounds.ts';
import type { Playtest } from '../playtest.ts';
import { versionOf, type Tested } from './tested.ts';

/** The columns that a sheet has for matches of a round all start with this. */
const ROUND_COLUMN = 'round.';

/** A spreadsheet's cell holds 32,767 characters. */
const CELL = 32_000;

type Column = readonly [name: string, cell: (entry: Tested) => string | number | undefined];

const COLUMNS: readonly Column[] = [
  ['variant', ({ round }) => round.variant],
  ['version', versionOf],
  ['verified', ({ round }) => (round.unverified === undefined ? 'yes' : `no: ${round.unverified}`)],
  ['seat', ({ round }) => round.seat],
  ['table', ({ round }) => round.table],
  [
    'thinking',
    ({ round }) => round.thinking.map(([move, taken]) => `${taken / 1000}s@${move}`).join(' '),
  ],
  [
    'flags',
    ({ round }) =>
      round.flags.map(({ kind, move, note }) => `${kind}@${move} ${note}`.trim()).join('\n'),
  ],
  [
    'errors',
    ({ round }) =>
      round.errors.map(({ source, move, message }) => `${source}@${move} ${message}`).join('\n'),
  ],
];

/** The heading and the cells that a round adds to a sheet. A log without one gets none. */
export function roundColumns(playtests: readonly Playtest[], questions: readonly Question[]) {
  const count = playtests.reduce(
    (most, { round }) => Math.max(most, round?.answers?.length ?? 0),
    questions.length,
  );
  const answers = Array.from({ length: count }, (_, at): Column => [
    `answer${at + 1} ${questions.at(at)?.text ?? ''}`.trim(),
    ({ round }) => round.answers?.at(at) ?? undefined,
  ]);
  const columns = playtests.some(({ round }) => round) ? [...COLUMNS, ...answers] : [];
  return {
    heading: columns.map(([name]) => ROUND_COLUMN + name),
    cellsOf: ({ round, ...entry }: Playtest) =>
      columns.map(([, cell]) => {
        const value = round && cell({ ...entry, round });
        return typeof value === 'string' && value.length > CELL
          ? `${value.slice(0, CELL)}…`
          : value;
      }),
  };
}
