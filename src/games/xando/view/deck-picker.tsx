import { playSound, type SidePickerProps } from '../../../ui/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import type { Options } from '../rules/options.ts';
import { layTable } from '../rules/table.ts';
import { CardArt } from './art/card-art.tsx';
import { CardFace } from './card-face.tsx';
import { PICK_CARD } from './sounds.ts';

function powersOf(options: Options, deck: string) {
  const { powers } = layTable(options);
  return options.library[deck].powers.flatMap((id) => powers.filter((power) => power.id === id));
}

export function DeckPicker({ options, seat, side, choose }: SidePickerProps<Options>) {
  return (
    <div className="deck-picker">
      <div className="decks" role="group" aria-label={`Deck of ${SEAT_LETTERS[seat]}`}>
        {Object.entries(options.library).map(([deck, { name }]) => {
          const cover = powersOf(options, deck).at(0);
          const pick = () => {
            playSound(PICK_CARD);
            choose(deck);
          };
          return (
            <button key={deck} data-deck={deck} aria-pressed={deck === side} onClick={pick}>
              {cover && <CardArt power={cover} />}
              {name}
            </button>
          );
        })}
      </div>
      <p className="motto">{options.library[side].motto}</p>
      <DeckCards key={side} options={options} deck={side} />
    </div>
  );
}

export function DeckCards({ options, deck }: { readonly options: Options; readonly deck: string }) {
  return (
    <div className="deck-cards" data-deck={deck}>
      {powersOf(options, deck).map((power) => (
        <div key={power.id} className="card">
          <CardFace power={power} uses={power.uses} />
        </div>
      ))}
    </div>
  );
}
