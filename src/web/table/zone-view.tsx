import { PILE_STEPS } from '../../ui/table/spots.ts';
import { Hand, Pile, Row } from '../../ui/table/zones.tsx';
import { handles } from './groups.ts';
import type { Thing } from './laid.ts';
import type { ZonePart } from './parts.ts';
import { titleOf, useSetting } from './setting.ts';
import { handlingOf, ThingView } from './things.tsx';

/** Pieces narrower than this many pixels are not pressed one by one. Their zone opens instead. */
const PRESSABLE = { card: 42, token: 26 };

/** Alike pieces as one, which is the latest of them. */
export function grouped(things: readonly Thing[]): { thing: Thing; count: number }[] {
  const kindOf = ({ piece, isUp }: Thing) => (isUp ? piece : null);
  return [...new Set(things.map(kindOf))].map((kind) => {
    const alike = things.filter((thing) => kindOf(thing) === kind);
    return { thing: alike[alike.length - 1], count: alike.length };
  });
}

interface ZoneViewProps {
  readonly part: ZonePart;
  readonly pieceWidth: number;
  /** Whether it is the near seat's fan. */
  readonly isFan?: boolean;
  /** Whether it must do without its caption. */
  readonly isBrief?: boolean;
}

export function ZoneView({ part, pieceWidth, isFan = false, isBrief = false }: ZoneViewProps) {
  const setting = useSetting();
  const { parts, laid, choosing, open } = setting;
  const { key, name, example, seat } = part.entry;
  const things = laid.zones[key];
  // A pile needs only the pieces that are on their way to it, and a few for them to land on.
  const drawn =
    part.kind === 'pile'
      ? things.slice(-things.filter(({ from }) => from).length - PILE_STEPS - 1)
      : things;
  const shown = part.isGrouped ? grouped(things) : drawn.map((thing) => ({ thing, count: 1 }));
  const states = things.map(({ number }) => choosing.stateOf(handles.thing(number)));
  const isShut =
    !isFan && (part.kind === 'pile' || pieceWidth < PRESSABLE[part.isTokens ? 'token' : 'card']);
  // Where only a pile's top card can be chosen, it is taken straight from the pile.
  const top = things.at(-1);
  const offered = things.filter((_, place) => states[place].lit || states[place].chosen);
  const isTopOnly =
    part.kind === 'pile' &&
    top?.isUp === true &&
    offered.length > 0 &&
    offered.every(({ piece }) => piece === top.piece);
  const Zone = isFan ? Hand : part.kind === 'pile' ? Pile : Row;
  const isCounted = part.isGrouped && shown.some(({ count }) => count > 1);
  return (
    <Zone
      label={titleOf(setting, part.entry)}
      lines={part.kind === 'hand' || isBrief ? 1 : undefined}
      caption={isFan || isBrief ? '' : parts.label(name)}
      ratio={part.ratio}
      pieceWidth={pieceWidth}
      count={isCounted ? undefined : things.length}

      target={seat === undefined || isFan ? undefined : handles.seat(seat)}
      lit={isShut && offered.length > 0}
      hinted={isShut && states.some(({ hinted }) => hinted)}
      onPress={isShut && !isTopOnly ? () => open({ zone: key }) : undefined}
    >
      {shown.map(({ thing, count }) => {
        const own =
          isTopOnly && thing === top ? handlingOf(setting, handles.thing(thing.number)) : {};
        return (
          <ThingView
            key={thing.number}
            {...{ thing, count, example }}
            place={key}
            handling={isShut ? own : undefined}
          />
        );
      })}
    </Zone>
  );
}
