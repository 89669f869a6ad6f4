import type { PointerEventHandler, Ref } from 'react';
import { COLOURS } from '../../content/home.ts';
import { WORDS } from '../../content/words.ts';
import { CELLS, COLUMNS, partAt, ROWS, socketAt, socketsOf } from '../../rules/grid/layout.ts';
import type { Layout, Part, Socket } from '../../rules/grid/layout.ts';
import { faultAt, signalAt, type Machine } from '../../rules/machine.ts';
import { NORTH, SOUTH } from '../../rules/module.ts';
import { isOn } from '../../rules/signal.ts';
import { MODULES } from '../../rules/tiles.ts';
import { Block, DustBunny } from '../art/glyph.tsx';
import { SOCK_COLOURS } from '../art/life.tsx';
import { useWording, type Wording } from '../language.ts';
import { middleOf, spotOf, type Drag, type Held, type Spot } from './hands.ts';
import { courseOf, lineOf, Wires } from './wires.tsx';

const SUGGESTED_CELLS = ['c3', 'd3', 'c4', 'd4'];

interface GridProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly label: string;
  readonly machine: Machine;
  readonly chosen: string | undefined;
  readonly held: Held | undefined;
  readonly drag: Drag | undefined;
  /** The layout as it would be if the player let go now. */
  readonly preview: Layout | undefined;
  readonly grab: (held: Held) => PointerEventHandler;
  readonly tapCell: (cell: string) => void;
  readonly tapPort: (socket: Socket) => void;
}

const at = ({ x, y }: Spot) => ({ left: `${(x / COLUMNS) * 100}%`, top: `${(y / ROWS) * 100}%` });

function markOf({ type, settings, fixed }: Part, { say, number }: Wording): string | undefined {
  const [first] = Object.entries(MODULES[type].settings ?? {});
  if (!first || fixed) return undefined;
  const [key, setting] = first;
  if ('choices' in setting) return say(setting.choices[settings[key]]).replace(/.*\((.*)\)/, '$1');
  return `${number(settings[key])}${setting.unit ?? ''}`;
}

/** Where a name is clear of the ports. */
function namePlace(part: Part): string {
  const sides = socketsOf(part).map(({ side }) => side);
  if (!sides.includes(SOUTH)) return 'below';
  return sides.includes(NORTH) ? 'corner' : 'above';
}

/** Built-in twins are numbered. */
function numberOf({ parts }: Layout, part: Part): number | undefined {
  const twins = parts.filter(({ type, fixed }) => fixed && type === part.type);
  return twins.length > 1 ? twins.indexOf(part) + 1 : undefined;
}

function PartFace({ part, isBroken }: { readonly part: Part; readonly isBroken: boolean }) {
  const wording = useWording();
  if (part.locked) return <span className="sl-block sl-locked">?</span>;
  return (
    <>
      <Block type={part.type} mark={markOf(part, wording)} />
      {isBroken && <span className="sl-fault">!</span>}
    </>
  );
}

export function Grid({
  ref,
  label,
  machine,
  chosen,
  held,
  drag,
  preview,
  grab,
  tapCell,
  tapPort,
}: GridProps) {
  const { say } = useWording();
  const { layout } = machine;
  const wireOn = (cell = '') => layout.wires.find(({ path }) => path.includes(cell));
  const inHand = drag?.held ?? held;
  const start = inHand?.kind === 'port' ? socketAt(layout, inHand.name) : undefined;
  const carried =
    drag?.held.kind === 'part'
      ? partAt(layout, drag.held.at)?.type
      : drag?.held.kind === 'new'
        ? drag.held.type
        : undefined;
  const suggested = SUGGESTED_CELLS.find((cell) => !partAt(layout, cell) && !wireOn(cell));
  const landing = preview?.parts.find((part) => !layout.parts.includes(part))?.at;

  const cellButton = (cell: string) => {
    const part = partAt(layout, cell);
    const isObstacle = layout.obstacles.includes(cell);
    const isBroken =
      part !== undefined && socketsOf(part).some((socket) => faultAt(machine, socket));
    const ground = isObstacle ? WORDS.obstacle : wireOn(cell) ? WORDS.wire : WORDS.free;
    const name = part ? (part.locked ? WORDS.locked : MODULES[part.type].name) : ground;
    const isLoose = part?.fixed === false;
    const spots = [
      cell === suggested && 'free',
      isLoose && 'part',
      isLoose && MODULES[part.type].settings && 'adjustable',
    ];
    return (
      <button
        key={cell}
        type="button"
        className="sl-cell"
        style={at(middleOf(cell))}
        aria-label={`${cell}: ${say(name)}${isBroken ? `, ${say(WORDS.broken)}` : ''}`}
        aria-pressed={cell === chosen && (part !== undefined || isObstacle)}
        data-cell={cell}
        data-chosen={cell === chosen}
        data-loose={isLoose}
        data-landing={cell === landing}
        data-spot={spots.filter(Boolean).join(' ')}
        onPointerDown={isLoose ? grab({ kind: 'part', at: cell }) : undefined}
        onClick={() => tapCell(cell)}
      >
        {part && <PartFace key={part.type} {...{ part, isBroken }} />}
        {part && !part.locked && (
          <span className="sl-name" data-place={namePlace(part)}>
            {say(name)} {numberOf(layout, part)}
          </span>
        )}
        {isObstacle && <DustBunny />}
      </button>
    );
  };

  const portButton = (part: Part) => (socket: Socket) => {
    const kind = socket.isOutput ? 'output' : 'input';
    const colour = COLOURS.find((one) => one === socket.id);
    return (
      <button
        key={socket.name}
        type="button"
        className={`sl-port sl-${kind}`}
        style={{ ...at(spotOf(socket)), color: colour && SOCK_COLOURS[colour] }}
        aria-label={`${socket.at}: ${say(MODULES[part.type].name)}, ${say(WORDS[kind])}: ${say(socket.about)}`}
        title={say(socket.about)}
        aria-pressed={socket.name === start?.name}
        data-port={socket.name}
        data-spot={kind}
        data-on={isOn(signalAt(machine, socket))}
        data-fault={faultAt(machine, socket)}
        data-fits={start !== undefined && start.isOutput !== socket.isOutput}
        onPointerDown={grab({ kind: 'port', name: socket.name })}
        onClick={() => tapPort(socket)}
      >
        <span>{!socket.isOutput && socket.id.length === 1 && socket.id.toUpperCase()}</span>
      </button>
    );
  };

  return (
    <div ref={ref} className="sl-grid" role="group" aria-label={label}>
      <svg viewBox={`0 0 ${COLUMNS * 100} ${ROWS * 100}`} aria-hidden>
        <Wires machine={machine} chosen={wireOn(chosen)} />
        {preview?.wires
          .filter((wire) => !layout.wires.includes(wire))
          .map((wire) => (
            <polyline
              key={wire.from}
              className="sl-thread"
              points={lineOf(courseOf(preview, wire))}
            />
          ))}
        {drag && start && !preview && (
          <polyline className="sl-thread" points={lineOf([spotOf(start), drag.spot])} />
        )}
      </svg>
      {/* In this order, so that Tab reaches a module's ports straight after it. */}
      {CELLS.flatMap((cell) => {
        const part = partAt(layout, cell);
        return [cellButton(cell), ...(part ? socketsOf(part).map(portButton(part)) : [])];
      })}
      {drag && carried && (
        <span className="sl-cell sl-carried" style={at(drag.spot)}>
          <Block type={carried} />
        </span>
      )}
    </div>
  );
}
