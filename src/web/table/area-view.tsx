import { useMemo, type ReactNode } from 'react';
import type { DiceEntry } from '../../tabletop/shown/manifest.ts';
import { cssVariables, useSize } from '../../ui/index.ts';
import { Die } from '../../ui/table/die.tsx';
import { Row } from '../../ui/table/zones.tsx';
import { BoardView } from './board-view.tsx';
import { handles } from './groups.ts';
import { pack, type Area } from './pack.ts';
import { titleOf, useSetting } from './setting.ts';
import { ZoneView } from './zone-view.tsx';

interface AreaViewProps {
  /** It is packed again whenever this is another object. */
  readonly area: Area;
  readonly largest: number;
  /** What lies in the room of the area's `tallies`. */
  readonly tallies?: ReactNode;
}

/** The parts of the middle or of one mat, as large as its box allows. */
export function AreaView({ area, largest, tallies }: AreaViewProps) {
  const [ref, { width, height }] = useSize();
  const isBrief = area.standing === 'brief';
  const packed = useMemo(
    () => (width > 0 && height > 0 ? pack(area, width, height, largest) : []),
    [area, width, height, largest],
  );
  return (
    <div ref={ref} className="table-area">
      {packed.map(({ part, box, pieceWidth }) => {
        const mark = `${Math.max(10, Math.min(13, pieceWidth / 5))}px`;
        return (
          <div
            key={part?.entry.key ?? ''}
            className="table-part"
            style={{ ...box, ...cssVariables({ mark }) }}
          >
            {part === undefined ? (
              tallies
            ) : part.kind === 'board' ? (
              <BoardView part={part} aspect={box.width / box.height} />
            ) : part.kind === 'dice' ? (
              <DiceView entry={part.entry} {...{ pieceWidth, isBrief }} />
            ) : (
              <ZoneView {...{ part, pieceWidth, isBrief }} />
            )}
          </div>
        );
      })}
    </div>
  );
}

function DiceView({
  entry,
  pieceWidth,
  isBrief,
}: {
  readonly entry: DiceEntry;
  readonly pieceWidth: number;
  readonly isBrief: boolean;
}) {
  const setting = useSetting();
  const { parts, laid, choosing } = setting;
  return (
    <Row
      label={titleOf(setting, entry)}
      caption={isBrief ? '' : parts.label(entry.name)}
      ratio={1}
      pieceWidth={pieceWidth}
    >
      {laid.dice[entry.key].map(({ number, value, rolls }) => (
        <Die
          key={number}
          {...{ value, rolls }}
          {...choosing.stateOf(handles.thing(number))}
          onPress={() => choosing.press(handles.thing(number))}
        >
          {parts.faces.die(value)}
        </Die>
      ))}
    </Row>
  );
}
