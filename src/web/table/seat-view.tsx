import { useMemo } from 'react';
import { seatColour } from '../../faces/themes.ts';
import { Mat } from '../../ui/table/mat.tsx';
import { AreaView } from './area-view.tsx';
import { areaOf } from './layout/mats.ts';
import type { Detail } from './layout/screen.ts';
import { largestIn } from './layout/sizes.ts';
import { handles, handlesIn } from './groups.ts';
import { nameOf, useSetting } from './setting.ts';
import { SeatTallies } from './tallies.tsx';

/** From this many pixels across, a mat spells its counters out. */
const ROOMY = 340;

interface SeatViewProps {
  readonly seat: number;
  readonly width: number;
  readonly isBeside: boolean;
  readonly detail: Detail;
  readonly isActive: boolean;
  readonly isThinking: boolean;
}

export function SeatView({ seat, width, isBeside, detail, isActive, isThinking }: SeatViewProps) {
  const { parts, laid, choosing, players, open } = useSetting();
  const isNear = seat === laid.near;
  const area = useMemo(() => areaOf(parts, seat, detail, isNear), [parts, seat, detail, isNear]);
  const handle = handles.seat(seat);
  const { lit, chosen, hinted } = choosing.stateOf(handle);
  // What may be chosen but has no room here is reached through the close look.
  const leftOut = areaOf(parts, seat, 'own', isNear).members.filter(
    (part) => !area.members.includes(part),
  );
  const hasMore = leftOut
    .flatMap((part) => handlesIn(part, laid))
    .some((one) => choosing.stateOf(one).lit);
  return (
    <Mat
      {...{ seat, chosen, hinted }}
      lit={lit || hasMore}
      name={nameOf(players[seat])}
      colour={seatColour(parts.faces.theme, seat)}
      active={isActive}
      thinking={isThinking}
      out={laid.out.includes(seat)}
      target={handle}
      className={isBeside ? 'table-beside' : undefined}
      onPress={() => (lit || chosen ? choosing.press(handle) : open({ seat }))}
      counters={<SeatTallies seat={seat} isRoomy={width >= ROOMY && !isBeside} />}
    >
      {area.members.length > 0 && <AreaView area={area} largest={largestIn(detail)} />}
    </Mat>
  );
}
