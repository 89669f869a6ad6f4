import { InputError } from '../../engine/errors.ts';
import { Match, resolveOptions, type Game, type Statistic } from '../../engine/index.ts';
import { parseData } from '../../engine/parse.ts';
import { columnKey, SheetRow } from '../../engine/sheet.ts';
import { ABANDONED, playtestSchema, type Playtest } from '../../lab/playtests/playtest.ts';
import { drawnScore, sheetOutline } from '../../lab/playtests/playtest-sheet.ts';
import { t } from '../../ui/language/words.ts';

/** The text of a form's fields, by the names of the sheet's columns. */
export type Typed = Readonly<Record<string, string>>;

/** The statistics worth asking a seat for: it can't have used what its side doesn't have. */
export function statisticsFor(game: Game, side: string): [string, Statistic][] {
  const all = Object.entries(sheetOutline(game).definitions);
  if (!game.sides) return all;
  if (side === '') return all.filter(([, { kind }]) => kind !== 'use');
  // Any seat will do, and the standard rules are sure to have a first.
  const options = resolveOptions(game, { [`${game.sides.option}.0`]: side });
  const match = new Match(game, { options });
  const held = match.rules.statistics?.measure(match.copyState(), 0) ?? {};
  return all.filter(([key, { kind }]) => kind !== 'use' || Object.hasOwn(held, key));
}

export const seatsIn = (game: Game, typed: Typed) =>
  Number(typed.seats) || sheetOutline(game).seats;

/** `winner` is a seat's number, `team`, `draw`, `nobody` or `abandoned`. Numbers are read as in a sheet. */
export function paperGame(game: Game, typed: Typed, id: string): Playtest {
  const cells = Object.entries(typed).map(
    ([name, text]) => [columnKey(name), text.trim()] as const,
  );
  const row = new SheetRow(t('This game'), new Map(cells));
  const winner = row.text('winner');
  const count = seatsIn(game, typed);
  if (winner === undefined || Number(winner) >= count)
    throw new InputError(t('Say how the game came out.'));
  const scoreOf = (seat: number) =>
    winner === 'draw' ? drawnScore(count) : Number(winner === `${seat}` || winner === 'team');
  const seats = Array.from({ length: count }, (_, seat) => {
    const side = row.text(`seat${seat}.side`);
    const counts = statisticsFor(game, side ?? '').flatMap(([key]) => {
      const value = row.number(`seat${seat}.${key}`);
      return value === undefined ? [] : [[key, value] as const];
    });
    return {
      human: true,
      player: row.text(`seat${seat}.player`),
      side,
      score: winner === ABANDONED ? undefined : scoreOf(seat),
      statistics: Object.fromEntries(counts),
    };
  });
  const length = row.number('length');
  const kind = winner === ABANDONED ? 'quit' : 'fail';
  const endedBadly = (winner === ABANDONED || winner === 'nobody') && length !== undefined;
  const entry = {
    id,
    game: game.id,
    source: 'paper',
    date: row.text('date'),
    tester: row.text('tester'),
    level: row.text('level'),
    rules: row.text('rules'),
    reason: winner === ABANDONED ? ABANDONED : row.text('reason')?.toLowerCase(),
    length,
    seats,
    moments: endedBadly ? [{ kind, move: Math.round(length) }] : [],
    note: row.text('note'),
  };
  return parseData(playtestSchema, entry, t('This game'));
}
