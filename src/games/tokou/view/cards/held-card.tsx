import { cssVariables } from '../../../../ui/index.ts';
import type { Card } from '../../rules/designs.ts';
import { SLOTS } from '../../rules/kinds.ts';
import { Glyph } from '../art/glyph.tsx';
import type { Look } from '../art/looks.ts';
import { describeCard, effectsOf, KEYWORDS } from '../wording.ts';
import { CardFace } from './card-face.tsx';
import type { Held, Zone } from './draft.ts';
import type { Dragging } from './dragging.ts';
import type { Spot } from './fan.ts';

interface HeldCardProps {
  readonly held: Held;
  readonly card: Card;
  readonly look: Look;
  readonly zone: Zone;
  readonly place: number;
  readonly spot: Spot;
  readonly affordable: boolean;
  /** The combo that it finishes, or would as the plan's next card. */
  readonly finishes?: string;
  readonly fixed: boolean;
  readonly pointed: boolean;
  readonly refusals: number;
  /** Whether its keywords are explained on its left. */
  readonly flipTips: boolean;
  readonly dragging: Dragging;
  readonly cross: (card: Held) => void;
}

export function HeldCard(props: HeldCardProps) {
  const { held, card, look, zone, place, spot, finishes, dragging } = props;
  const carried = dragging.carried?.id === held.id ? dragging.carried : undefined;
  const { x, y, turn, scale } = carried ? { ...carried, turn: 0, scale: 1.05 } : spot;
  const keywords = effectsOf(card).filter((effect) => effect !== 'damage');
  const combo = finishes === undefined ? '' : `, finishes ${finishes}`;
  return (
    <button
      type="button"
      className="tokou-held"
      aria-label={`${zone === 'plan' ? 'Plan' : 'Hand'} ${place + 1}: ${describeCard(card, held.kind)}${combo}`}
      aria-disabled={props.fixed}
      data-held={held.id}
      data-slot={SLOTS[held.kind]}
      data-zone={zone}
      data-place={place}
      data-tiled={spot.tiled === true && !carried}
      data-carried={carried !== undefined}
      data-affordable={props.affordable}
      data-pointed={props.pointed}
      style={cssVariables({ x: `${x}px`, y: `${y}px`, turn: `${turn}deg`, scale, place })}
      onPointerDown={(event) => dragging.grab(event, held, spot)}
      onPointerMove={dragging.carry}
      onPointerUp={dragging.drop}
      onPointerCancel={dragging.cancel}
      onContextMenu={(event) => event.preventDefault()}
      // A pointer's click has been dealt with. This one is from a key, a gamepad or a screen reader.
      onClick={({ detail }) => detail === 0 && props.cross(held)}
    >
      <span
        className="tokou-lift"
        data-refused={props.refusals > 0 ? props.refusals % 2 : undefined}
      >
        <CardFace card={card} kind={held.kind} look={look} />
        {zone === 'hand' && finishes !== undefined && (
          <span className="tokou-finishes">{finishes}</span>
        )}
        {keywords.length > 0 && (
          <span className="tokou-tips" data-flip={props.flipTips}>
            {keywords.map((effect) => (
              <span key={effect}>
                <b>
                  <Glyph name={effect} /> {KEYWORDS[effect].name}
                </b>{' '}
                {KEYWORDS[effect].meaning}
              </span>
            ))}
          </span>
        )}
      </span>
    </button>
  );
}
