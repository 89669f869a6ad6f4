import { Piece } from '../../../../ui/index.ts';
import type { Card } from '../../rules/designs.ts';
import { SLOTS } from '../../rules/kinds.ts';
import { Glyph } from '../art/glyph.tsx';
import type { Look } from '../art/looks.ts';
import { CARD_RATIO } from '../geometry.ts';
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
  const keywords = effectsOf(card).filter((effect) => effect !== 'damage');
  const combo = finishes === undefined ? '' : `, finishes ${finishes}`;
  return (
    <Piece
      className="tokou-held"
      name={card.name}
      label={`${zone === 'plan' ? 'Plan' : 'Hand'} ${place + 1}: ${describeCard(card, held.kind)}${combo}`}
      {...{ spot, zone, place }}
      ratio={spot.tiled ? 1 : CARD_RATIO}
      disabled={props.fixed}
      refusals={props.refusals}
      marks={{
        held: held.id,
        slot: SLOTS[held.kind],
        tiled: spot.tiled,
        affordable: props.affordable,
        pointed: props.pointed,
      }}
      onPress={() => props.cross(held)}
      {...(!props.fixed && {
        onRest: () => dragging.rest(held),
        onCarry: (point) => dragging.carry(held, point),
        onDrop: (point) => dragging.drop(held, point),
      })}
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
    </Piece>
  );
}
