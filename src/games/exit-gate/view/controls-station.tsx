import { Prompt, useAction } from '../../../ui/index.ts';
import { FOUR, PIECES } from '../rules/compass.ts';
import type { Heard } from '../rules/heard.ts';
import type { Event } from '../rules/play.ts';
import type { ControlsPanel } from '../rules/view.ts';
import { NEXT_PIECE, PREVIOUS_PIECE } from './actions.ts';
import { RoverIcon } from './art/rover.tsx';
import { Arrow, PieceIcon } from './art/symbols.tsx';
import type { StationProps } from './crew.ts';
import { Pad } from './pad.tsx';

const LEGS_SHOWN = 6;

interface ControlsProps extends StationProps<ControlsPanel> {
  readonly events: readonly Event[];
  readonly step: number;
}

export function ControlsStation({ panel, view, events, step, mayAct, play }: ControlsProps) {
  const pressed = events.find((event) => event.type === 'pressed');
  return (
    <div className="eg-screen">
      <div className="eg-controls">
        <Ticker heard={view.heard} followed={panel.followed} />
        <div className="eg-selector" role="group" aria-label="Selector">
          <Turn way="previous" {...{ mayAct, play }} />
          <output aria-label="Driving" aria-live="off">
            <RoverIcon key={panel.selected} piece={panel.selected} mood="awake" />
            <span className="eg-lamps" aria-hidden>
              {FOUR.map((piece) => (
                <i
                  key={piece}
                  data-lit={piece === panel.selected}
                  data-called={piece === view.heard.piece}
                >
                  <PieceIcon piece={piece} />
                </i>
              ))}
            </span>
          </output>
          <Turn way="next" {...{ mayAct, play }} />
        </div>
        <div className="eg-well">
          <Pad
            verb="Press"
            enabled={mayAct}
            struck={pressed && { direction: pressed.direction, step }}
            onPress={(direction) => play({ type: 'press', direction })}
          />
        </div>
        <p className="eg-odometer">
          Moves{' '}
          <b>
            {Array.from(String(panel.presses).padStart(4, '0'), (digit, place) => (
              <span key={`${place} ${digit}`}>{digit}</span>
            ))}
          </b>
        </p>
      </div>
    </div>
  );
}

type TurnProps = Pick<ControlsProps, 'mayAct' | 'play'> & { readonly way: 'previous' | 'next' };

function Turn({ way, mayAct, play }: TurnProps) {
  const action = way === 'next' ? NEXT_PIECE : PREVIOUS_PIECE;
  const turn = () => play({ type: way });
  useAction(action, turn, mayAct);
  return (
    <button
      type="button"
      className="eg-key eg-turn"
      aria-label={action.label}
      aria-disabled={!mayAct}
      onClick={turn}
    >
      <Arrow direction={way === 'next' ? 'right' : 'left'} />
      <Prompt action={action} />
    </button>
  );
}

/** The directions that were called and are still to press. */
function Ticker({
  heard: { piece, legs },
  followed,
}: {
  readonly heard: Heard;
  readonly followed: number;
}) {
  const left = legs.flatMap(({ direction, cells }, index) => {
    const through = legs.slice(0, index + 1).reduce((sum, leg) => sum + leg.cells, 0);
    return through > followed
      ? [{ index, direction, cells: Math.min(cells, through - followed) }]
      : [];
  });
  return (
    <ol className="eg-ticker" aria-label="Directions to follow">
      {piece !== null && (
        <li data-called={PIECES[piece]}>
          <PieceIcon piece={piece} />
        </li>
      )}
      {left.slice(0, LEGS_SHOWN).map(({ index, direction, cells }) => (
        <li key={index} aria-label={`${direction} ${cells}`}>
          <Arrow direction={direction} />
          {cells}
        </li>
      ))}
      {left.length > LEGS_SHOWN && <li>…</li>}
      {left.length === 0 && <li className="eg-standby">Stand by</li>}
    </ol>
  );
}
