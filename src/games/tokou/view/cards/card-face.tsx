import type { Card, Effects } from '../../rules/designs.ts';
import { FAMILIES, SLOTS, titleOf, type Kind } from '../../rules/kinds.ts';
import { CardArt } from '../art/card-art.tsx';
import { Glyph } from '../art/glyph.tsx';
import type { Look } from '../art/looks.ts';
import { effectsOf, phrase } from '../wording.ts';

interface CardFaceProps {
  readonly card: Card;
  readonly kind: Kind;
  readonly look: Look;
}

/** It is ten ems wide. */
export function CardFace({ card, kind, look }: CardFaceProps) {
  return (
    <span
      className="tokou-card"
      data-family={FAMILIES[kind]}
      data-effects={Math.min(4, effectsOf(card).length)}
    >
      <span className="tokou-slot">{titleOf(SLOTS[kind])}</span>
      <span className="tokou-cost">{card.cost}</span>
      <CardArt look={look} kind={kind} />
      <span className="tokou-card-name" data-long={card.name.length > 13}>
        {card.name}
      </span>
      <EffectList effects={card} />
    </span>
  );
}

export function EffectList({
  effects,
  bonus,
}: {
  readonly effects: Effects;
  readonly bonus?: boolean;
}) {
  return (
    <span className="tokou-effects">
      {effectsOf(effects).map((effect) => (
        <span key={effect}>
          <Glyph name={effect} /> {bonus && effect === 'damage' && '+'}
          {phrase(effect, effects[effect])}{' '}
        </span>
      ))}
    </span>
  );
}
