import { seatColour } from '../../faces/themes.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { cssVariables } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { Faced } from '../../ui/table/card.tsx';
import type { PieceState } from '../../ui/table/piece.tsx';
import { handles } from './groups.ts';
import type { Thing } from './laid.ts';
import { isTrick } from './parts.ts';
import { inPeople } from './sentences.ts';
import { nameOf, titleOf, useSetting, type Setting } from './setting.ts';

/** A card that is dragged this many pixels, and let go anywhere, is played. */
const AWAY = 56;
/** A face that says this many letters more than its name has small print, and is enlarged before it is played. */
const SMALL_PRINT = 10;

/** What makes a lit thing answer to taps and drags. */
export function handlingOf(
  { choosing }: Setting,
  handle: string,
  place?: string,
  piece?: string,
): PieceState {
  const state = choosing.stateOf(handle);
  const isLive = state.lit || state.chosen;
  return {
    ...state,
    target: handle,
    onPress: () => choosing.press(handle, place === undefined ? undefined : { place, piece }),
    ...(isLive && {
      onCarry: (carried) => carried && choosing.lift(handle),
      onDrop: ({ over, across, down }) =>
        choosing.drop(handle, over, Math.hypot(across, down) > AWAY),
    }),
  };
}

/** The label under which a zone or a cell is drawn. */
function labelOf(setting: Setting, key: string): string | undefined {
  const { zones, boards } = setting.parts.manifest;
  const zone = zones.find((one) => one.key === key);
  const board = boards.find((one) => key.startsWith(`${one.key}.`));
  return zone
    ? titleOf(setting, zone)
    : board && `${titleOf(setting, board)} ${key.slice(board.key.length + 1)}`;
}

interface ThingViewProps {
  readonly thing: Thing;
  /** The key of its zone or cell, and the id of a piece whose back it has. */
  readonly place: string;
  readonly example: string | undefined;
  /** How many alike it stands for. */
  readonly count?: number;
  /** Replaces its own, where its cell or its zone is the control. */
  readonly handling?: PieceState;
}

export function ThingView({ thing, place, example, count = 1, handling }: ThingViewProps) {
  const setting = useSetting();
  const { parts, dealer, laid, choosing, isOver } = setting;
  const { number, piece, isUp, from } = thing;
  const handle = handles.thing(number);
  const zone = parts.zone(place);
  const isRemembered =
    piece !== null &&
    !isOver &&
    !dealer.sees(laid, place) &&
    zone?.kind !== 'pile' &&
    (zone?.kind === 'hand' || !isUp);
  const drawn = parts.faceOf(piece, example);
  const face = {
    ...drawn,
    name: inPeople(drawn.name, setting.players),
    spoken: inPeople(drawn.spoken, setting.players),
  };
  const by = zone && isTrick(zone, parts) ? thing.by : undefined;
  const marks = [
    count > 1 && { badge: count, remark: `× ${count}` },
    isRemembered && { badge: <Icon name="eye" />, remark: t('hidden, but known to you') },
    by !== undefined && {
      badge: (
        <span
          className="table-seal"
          style={cssVariables({ seat: seatColour(parts.faces.theme, by) })}
        >
          {by + 1}
        </span>
      ),
      remark: nameOf(setting.players[by]),
    },
  ];
  const isPreviewed = choosing.picked[0] === handle && !choosing.isTurnedTo;
  return (
    <Faced
      {...(handling ?? handlingOf(setting, handle, place, piece ?? undefined))}
      id={handle}
      from={from === undefined ? undefined : labelOf(setting, from)}
      face={face}
      faceDown={!isUp}
      isKnown={isRemembered}
      enlarged={isPreviewed && !handling && face.spoken.length > face.name.length + SMALL_PRINT}
      {...marks.find(Boolean)}
    />
  );
}
