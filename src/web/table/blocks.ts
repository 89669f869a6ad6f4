// The room that each part wants, when a card is `unit` pixels wide.
import { ROW_STEP } from '../../ui/table/spots.ts';
import { isTrick, type Part, type Parts, type ZonePart } from './parts.ts';

export const CAPTION = 17;
const LETTER = 5.8;
const WIDEST_CAPTION = 56;
/** A row that is only looked at has room for no more than so many side by side. */
const MOST_SLOTS = 7;

export interface Block {
  readonly part: Part | undefined;
  /** The width that it can make do with, and the one that it would like. */
  readonly least: number;
  readonly most: number;
  readonly height: number;
  readonly pieceWidth: number;
}

/** Whose parts they are. A rival's are only looked at, and where room is short they are `brief`: one line, with no captions. */
export type Standing = 'shared' | 'own' | 'rival' | 'brief';

/** A row whose faces its own seat can't see is chosen from by place, if at all. */
const isBlind = ({ seenBy, seat }: ZonePart['entry']) =>
  seat === undefined ? seenBy.length === 0 : !seenBy.includes(seat);

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export function blockOf(
  part: Part,
  parts: Parts,
  standing: Standing,
  unit: number,
  room: number,
): Block {
  if (part.kind === 'board') throw new Error('A board takes what room is left.');
  if (standing === 'brief') return briefBlock(part, unit);
  const caption = Math.min(WIDEST_CAPTION, parts.label(part.entry.name).length * LETTER);
  const sized = (
    pieceWidth: number,
    ratio: number,
    slots: number,
    step: number,
    wraps: boolean,
  ): Block => {
    const across = (count: number, by: number) => pieceWidth * (1 + (count - 1) * by);
    const lines = wraps
      ? Math.ceil(
          slots / Math.max(1, Math.floor((room - pieceWidth) / (pieceWidth * step) + 1.001)),
        )
      : 1;
    const perLine = Math.ceil(slots / lines);
    const fit = (width: number) => Math.min(room, Math.max(caption, width));
    const height = pieceWidth * ratio * (1 + (lines - 1) * ROW_STEP) + CAPTION;
    return {
      part,
      pieceWidth,
      height,
      least: fit(across(perLine, step)),
      most: fit(across(perLine, ROW_STEP)),
    };
  };
  if (part.kind === 'dice') {
    const width = standing === 'rival' ? clamp(unit * 0.7, 14, 40) : clamp(unit * 0.7, 36, 84);
    return sized(width, 1, part.entry.count, ROW_STEP, true);
  }
  const { kind, entry, ratio, slots, isTokens } = part;
  const width = unit * scaleOf(part, parts, standing);
  if (kind === 'pile') return sized(width, ratio, 1, 1, false);
  if (isTokens)
    return sized(
      clamp(unit * 0.6, standing === 'rival' ? 18 : 28, 54),
      ratio,
      Math.min(slots, MOST_SLOTS * 2),
      ROW_STEP,
      true,
    );
  if (standing === 'rival')
    return sized(width, ratio, Math.min(slots, kind === 'hand' ? 4 : MOST_SLOTS), 0.2, false);
  const isLaidOut = entry.isChosenFrom || isBlind(entry);
  if (isLaidOut) return sized(width, ratio, slots, ROW_STEP, true);
  return sized(
    width,
    ratio,
    Math.min(slots + 1, MOST_SLOTS),
    isTrick(part, parts) ? 0.8 : 0.34,
    false,
  );
}

function briefBlock(part: Exclude<Part, { kind: 'board' }>, unit: number): Block {
  const isDice = part.kind === 'dice';
  const slots = isDice
    ? part.entry.count
    : part.kind === 'pile'
      ? 1
      : Math.min(part.slots, MOST_SLOTS);
  const least = unit * (isDice ? slots * 0.7 : Math.min(slots, part.isGrouped ? 2 : 1.2));
  return {
    part,
    least,
    most: unit * slots * ROW_STEP,
    height: unit * (isDice ? 1 : part.ratio) + 2,
    pieceWidth: unit,
  };
}

/** What players choose from is largest. */
function scaleOf({ kind, entry }: ZonePart, parts: Parts, standing: Standing): number {
  if (standing === 'rival') return 1;
  if (standing === 'own')
    return (entry.isChosenFrom || isBlind(entry)) && kind !== 'pile' ? 1.5 : 1;
  if (entry.isChosenFrom) return 1;
  const hasRival = parts
    .of(undefined)
    .some((part) => part.kind !== 'dice' && part.entry.isChosenFrom);
  return kind === 'pile' || hasRival ? 0.68 : 1;
}
