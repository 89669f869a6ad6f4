import { useState } from 'react';
import type { Seat } from '../../../engine/index.ts';
import { Button, Choice, Dialog, useAction } from '../../../ui/index.ts';
import type { Options } from '../rules/options.ts';
import { COPIES, KINDS, SLOTS, titleOf } from '../rules/kinds.ts';
import type { Corner, View } from '../rules/view.ts';
import { COMBO_BOOK } from './actions.ts';
import { Glyph } from './art/glyph.tsx';
import { lookOf } from './art/looks.ts';
import { CardFace, EffectList } from './cards/card-face.tsx';

interface BookProps {
  readonly options: Options;
  readonly seat: Seat;
  readonly view: View;
}

export function BookButton(props: BookProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <div className="tokou-book-button">
        <Button label="Combo book" action={COMBO_BOOK} onPress={() => setOpen(true)}>
          <Glyph name="book" /> <span className="tokou-word">Combo book</span>
        </Button>
      </div>
      {open && (
        <Dialog title="Combo book" className="wide" onClose={close}>
          <Book {...props} close={close} />
        </Dialog>
      )}
    </>
  );
}

function Book({ options, seat, view, close }: BookProps & { readonly close: () => void }) {
  const [page, setPage] = useState<Seat | 'combos'>('combos');
  useAction(COMBO_BOOK, close);
  const cardsOf = (one: Seat) =>
    [one, `${options.cards[options.fighters[one]].name}'s cards`] as const;
  const pages = [['combos', 'Combos'] as const, cardsOf(seat ^ 1), cardsOf(seat)];
  return (
    <div className="prose">
      <Choice<Seat | 'combos'> label="Page" value={page} choices={pages} onChange={setPage} />
      {page === 'combos' ? (
        <ComboList options={options} />
      ) : (
        <Scouting options={options} fighter={options.fighters[page]} corner={view.corners[page]} />
      )}
    </div>
  );
}

export function ComboList({ options }: { readonly options: Options }) {
  return (
    <>
      <p>
        Play the cards one after another, and the last gets the bonus. Combos may overlap, and each
        card finishes only the longest.
      </p>
      <dl className="tokou-combos">
        {Object.entries(options.combos).map(([id, { name, run, bonus }]) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd className="tokou-run">
              {run.map((place, index) => (
                <span key={index} data-family={place.replace(/\d/, '')}>
                  {/\d|super/.test(place) ? '' : 'Any '}
                  {titleOf(place)}{' '}
                </span>
              ))}
            </dd>
            <dd>
              <EffectList effects={bonus} bonus />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface CardSetProps {
  readonly options: Options;
  readonly fighter: string;
  readonly corner?: Corner;
}

function Scouting({ options, fighter, corner }: Required<CardSetProps>) {
  const names = corner.lastPlan.map((kind) => options.cards[fighter][SLOTS[kind]].name);
  return (
    <>
      <p>
        <b>Last plan:</b> {names.join(', ') || 'nothing'}. The counts are of cards in the hand or
        the deck.
      </p>
      <CardSet {...{ options, fighter, corner }} />
    </>
  );
}

export function CardSet({ options, fighter, corner }: CardSetProps) {
  const look = lookOf(options, fighter);
  return (
    <ul className="tokou-card-set">
      {KINDS.map((kind) => (
        <li key={kind}>
          <CardFace card={options.cards[fighter][SLOTS[kind]]} kind={kind} look={look} />
          {corner && `${COPIES[kind] - corner.discard[kind]} of ${COPIES[kind]} left`}
        </li>
      ))}
    </ul>
  );
}
