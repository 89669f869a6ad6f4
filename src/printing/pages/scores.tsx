import { times } from '../../faces/draw/paths.ts';
import { all } from '../../faces/draw/pen.tsx';
import { exact, GREY, type Page, type Press } from './page.tsx';

const SHARES: Readonly<Record<string, number>> = { note: 1.8 };
/** More than anyone would copy by hand, as when a whole sheet was swapped. */
const LONGEST_RULES = 80;
const [SIDE, TOP, ROW] = [12, 40, 11];

/** `rules` are the options that differ from the standard ones, as `playtests` reads them. */
export function scorePage(
  { title, paper, pen }: Press,
  columns: readonly string[],
  rules: string,
): Page {
  const [height, width] = paper;
  const inner = width - 2 * SIDE;
  const shares = columns.map((name) => SHARES[name.replace(/.*\./, '')] ?? 1);
  const sum = (list: readonly number[]) => list.reduce((total, share) => total + share, 0);
  const edges = times(columns.length + 1, (at) =>
    exact(SIDE + (inner * sum(shares.slice(0, at))) / sum(shares)),
  );
  const rows = Math.floor((height - TOP - SIDE) / ROW);
  const lines = [
    ...edges.map((x) => `M${x} ${TOP}v${rows * ROW}`),
    ...times(rows + 1, (row) => `M${SIDE} ${TOP + row * ROW}h${inner}`),
  ];
  const help = [
    "One row a game. Seat 0 plays first. The winner is a player's name, or draw, nobody or everyone. " +
      (rules && rules.length <= LONGEST_RULES
        ? `Under rules, write **${rules}**`
        : 'Under rules, write any option that you changed, as name=value.'),
    'Then type it into a spreadsheet under the same headings, and give that to **playbench playtests**, or to Playtests in the Lab.',
  ];
  const content = (
    <>
      {pen.text(`${title}: score sheet`, {
        x: SIDE,
        y: 10,
        width: inner,
        height: 12,
        size: 9,
        font: 'title',
        align: 'left',
      })}
      {all(
        help.map((words, at) =>
          pen.text(words, {
            x: SIDE,
            y: 23 + 7 * at,
            width: inner,
            height: 7,
            size: 3.9,
            colour: GREY,
            align: 'left',
          }),
        ),
      )}
      <rect x={SIDE} y={TOP} width={inner} height={ROW} fill={pen.savesInk ? 'none' : '#ecebf0'} />
      <path d={lines.join('')} fill="none" stroke={GREY} strokeWidth={0.2} />
      {all(
        columns.map((name, at) =>
          pen.label(
            name,
            (edges[at] + edges[at + 1]) / 2,
            TOP + ROW / 2,
            3.8,
            edges[at + 1] - edges[at] - 1.5,
            pen.theme.ink,
          ),
        ),
      )}
    </>
  );
  return { kind: 'scores', size: [width, height], content };
}
