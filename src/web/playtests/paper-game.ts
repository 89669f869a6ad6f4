import { InputError } from '../../engine/errors.ts';
import { Match, resolveOptions, type Game, type Statistic } from '../../engine/index.ts';
import { parseData } from '../../engine/parse.ts';
import { randomSeed } from '../../engine/rng.ts';
import { columnKey, SheetRow } from '../../engine/sheet.ts';
import { ABANDONED, playtestSchema, type Playtest } from '../../lab/playtests/playtest.ts';
import { sheetOutline } from '../../lab/playtests/playtest-sheet.ts';

/** The text of a form's fields, by the names of the sheet's columns. */
export type Typed = Readonly<Record<string, string>>;

/** The statistics worth asking a seat for: it can't have used what its side doesn't have. */
export function statisticsFor(game: Game, seat: number, side: string): [string, Statistic][] {
  const all = Object.entries(sheetOutline(game).definitions);
  if (!game.sides) return all;
  if (side === '') return all.filter(([, { kind }]) => kind !== 'use');
  const options = resolveOptions(game, { [`${game.sides.option}.${seat}`]: side });
  const match = new Match(game, { options });
  const held = match.rules.statistics?.measure(match.copyState(), seat) ?? {};
  return all.filter(([key, { kind }]) => kind !== 'use' || Object.hasOwn(held, key));
}

/** `winner` is a seat's number, `draw`, `nobody` or `abandoned`. Numbers are read as in a sheet. */
export function paperGame(game: Game, typed: Typed): Playtest {
  const cells = Object.entries(typed).map(
    ([name, text]) => [columnKey(name), text.trim()] as const,
  );
  const row = new SheetRow('This game', new Map(cells));
  const winner = row.text('winner');
  if (winner === undefined) throw new InputError('Say how the game came out.');
  const scoreOf = (seat: number) => (winner === 'draw' ? 0.5 : Number(winner === `${seat}`));
  const seats = Array.from({ length: sheetOutline(game).seats }, (_, seat) => {
    const side = row.text(`seat${seat}.side`);
    const counts = statisticsFor(game, seat, side ?? '').flatMap(([key]) => {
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
    id: `paper-${randomSeed().slice(0, 16)}`,
    game: game.id,
    source: 'paper',
    date: row.text('date'),
    tester: row.text('tester'),
    level: row.text('level'),
    reason: winner === ABANDONED ? ABANDONED : row.text('reason')?.toLowerCase(),
    length,
    seats,
    moments: endedBadly ? [{ kind, move: Math.round(length) }] : [],
    note: row.text('note'),
  };
  return parseData(playtestSchema, entry, 'This game');
}
