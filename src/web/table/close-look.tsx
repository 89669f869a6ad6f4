import { useMemo } from 'react';
import { Dialog } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { Faced } from '../../ui/table/card.tsx';
import { Tabletop } from '../../ui/table/tabletop.tsx';
import { AreaView } from './area-view.tsx';
import { handles } from './groups.ts';
import type { Thing } from './laid.ts';
import type { Area } from './pack.ts';
import { isZone, type ZonePart } from './parts.ts';
import {
  nameOf,
  SettingContext,
  titleOf,
  useSetting,
  type Opened,
  type Setting,
} from './setting.ts';
import { SeatTallies } from './tallies.tsx';
import { grouped } from './zone-view.tsx';

const LARGEST = 110;

/** A zone or a whole mat, large enough to read and to choose from. */
export function CloseLook({
  opened,
  close,
}: {
  readonly opened: Opened;
  readonly close: () => void;
}) {
  const setting = useSetting();
  const { parts, players, choosing } = setting;
  const seat = 'seat' in opened ? opened.seat : undefined;
  const zone = 'zone' in opened ? parts.zone(opened.zone) : undefined;
  const rest = useMemo(
    (): Area => ({
      parts,
      standing: 'own',
      members: seat === undefined ? [] : parts.of(seat).filter((part) => !isZone(part)),
    }),
    [parts, seat],
  );
  const press: Setting['choosing']['press'] = (handle, where) => {
    const groups = choosing.groupsAt(handle);
    if (groups.length === 0) return;
    choosing.press(handle, where, true);
    if (!groups.some(({ isList }) => isList)) close();
  };
  const zones = zone ? [zone] : seat === undefined ? [] : parts.of(seat).filter(isZone);
  return (
    <Dialog
      title={zone ? titleOf(setting, zone.entry) : nameOf(players[seat ?? 0])}
      className="wide table-look"
      onClose={close}
    >
      <SettingContext value={{ ...setting, choosing: { ...choosing, press } }}>
        <Tabletop quiet>
          {seat !== undefined && (
            <div className="table-tallies">
              <SeatTallies seat={seat} isRoomy />
            </div>
          )}
          {rest.members.length > 0 && <AreaView area={rest} largest={LARGEST} />}
          {zones.map((part) => (
            <Spread key={part.entry.key} part={part} isTitled={!zone} />
          ))}
        </Tabletop>
      </SettingContext>
    </Dialog>
  );
}

function Spread({ part, isTitled }: { readonly part: ZonePart; readonly isTitled: boolean }) {
  const { parts, laid, choosing, dealer } = useSetting();
  const { key, name, example, isOrdered } = part.entry;
  const isSeen = dealer.sees(laid, key);
  const things = laid.zones[key].map((thing): Thing => ({ ...thing, isUp: thing.piece !== null }));
  // The order of a face-down row is the game, but a pile is easier to read with alike cards together.
  const isPlaced = !isSeen && isOrdered && part.kind !== 'pile';
  const shown = isPlaced
    ? things.map((thing) => ({ thing, count: 1 }))
    : grouped((part.kind === 'pile' ? things.toReversed() : things).filter(({ isUp }) => isUp));
  const unknown = isPlaced ? 0 : things.filter(({ isUp }) => !isUp).length;
  const remembered = !isSeen && things.some(({ isUp }) => isUp);
  return (
    <section className="table-spread">
      {isTitled && <h3>{parts.label(name)}</h3>}
      {things.length === 0 && <p className="muted">{t('Nothing is here.')}</p>}
      {unknown > 0 && <p className="muted">{t('Face down: {count}', { count: unknown })}</p>}
      {remembered && (
        <p className="muted">{t('These are hidden. You see the ones that you can know.')}</p>
      )}
      <div>
        {shown.map(({ thing: { number, piece }, count }) => (
          <Faced
            key={number}
            {...choosing.stateOf(handles.thing(number))}
            face={parts.faceOf(piece, example)}
            faceDown={piece === null}
            badge={count > 1 ? `× ${count}` : undefined}
            remark={count > 1 ? `× ${count}` : undefined}
            onPress={() => choosing.press(handles.thing(number))}
          />
        ))}
      </div>
    </section>
  );
}
