// Which cards must be printed again since an older sheet.
import { applyChanges } from '../engine/changes.ts';
import { InputError, messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { SHEET_EXTENSIONS } from '../engine/sheets/kinds.ts';
import { sheetFiles, type OwnCells, type Source } from '../engine/sheets/sheet-file.ts';
import { readPieces, type ReadPiece } from '../faces/fields.ts';
import { withListed } from '../faces/listed.ts';
import { sheetPieces, stockOf } from '../faces/stock.ts';
import type { Kit } from './kit.ts';

export interface OldSheet {
  readonly option: string;
  readonly value: unknown;
  readonly others?: OwnCells;
}

export const sheetOptions = ({ files = {} }: Game) =>
  Object.keys(files).filter((option) => SHEET_EXTENSIONS.includes(files[option].extension));

/** Of a game with several sheets, it is taken for the one with which it has most rows in common. */
export function readOldSheet(game: Game, options: unknown, source: Source): OldSheet {
  const faults: unknown[] = [];
  const idsOf = (rows: unknown) => (isRecord(rows) ? Object.keys(rows) : []);
  const readings = sheetOptions(game).flatMap((option) => {
    try {
      const aside = sheetFiles(game.options).get(option)?.readAside?.(source);
      const read = aside ?? { value: game.files?.[option].read(source.text, source.name) };
      const present = new Set(idsOf(isRecord(options) && options[option]));
      return { option, ...read, shared: idsOf(read.value).filter((id) => present.has(id)).length };
    } catch (error) {
      faults.push(error);
      return [];
    }
  });
  const best = readings.sort((one, other) => other.shared - one.shared).at(0);
  if (best) return best;
  throw new InputError(
    faults.length > 0
      ? messageOf(faults[0])
      : `${game.title} has no card sheet to compare with ${source.name}.`,
  );
}

function oldPieces(
  { game, options, look, stock }: Kit,
  { option, value, others }: OldSheet,
): ReadPiece[] {
  const aside = { [option]: others };
  const whole = { ...(isRecord(options) && options), [option]: value };
  try {
    const old = applyChanges(game.options, options, { [option]: value }, 'option');
    return readPieces(withListed(stockOf(game, old, aside), look, old), look);
  } catch {
    // Today's rules may need a card or a column that the old sheet lacks. Its copies are then taken to be today's.
    const rows = sheetPieces(game, whole, aside).map((row) => {
      const { copies = row.copies, shape = row.shape } =
        stock.pieces.find(({ id }) => id === row.id) ?? {};
      return { ...row, copies, shape };
    });
    const pieces = [...stock.pieces.filter(({ deck }) => deck !== option), ...rows];
    return readPieces(withListed({ ...stock, pieces }, look, whole), look);
  }
}

/** `pieces` has the copies to print, and `withdrawn` those of the old set that must go. */
export function changedPieces(kit: Kit, now: readonly ReadPiece[], sheet: OldSheet) {
  const old = oldPieces(kit, sheet);
  const beyond = (these: readonly ReadPiece[], those: readonly ReadPiece[]) => {
    const byId = new Map(those.map((piece) => [piece.id, piece]));
    return these.flatMap((piece) => {
      const twin = byId.get(piece.id);
      const copies = piece.copies - (twin?.said === piece.said ? twin.copies : 0);
      return copies > 0 ? { ...piece, copies } : [];
    });
  };
  return { pieces: beyond(now, old), withdrawn: beyond(old, now) };
}
