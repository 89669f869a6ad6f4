import { Prompt } from '../../../ui/index.ts';
import { EFFECTS } from '../rules/designs.ts';
import { gainOn } from '../rules/energy.ts';
import { HAND_LIMIT } from '../rules/kinds.ts';
import type { Options } from '../rules/options.ts';
import { CARD_LEFT, CARD_RIGHT, END_TURN } from './actions.ts';
import { Glyph } from './art/glyph.tsx';
import { ComboList } from './book.tsx';
import { KEYWORDS } from './wording.ts';

export function RulesText({ options }: { readonly options: Options }) {
  const gains = [1, 2, 3].map((turn) => gainOn(turn, options)).join(', ');
  return (
    <>
      <p>
        You both plan in secret, and then your fighters trade the blows. Take all of your
        opponent&apos;s {options.health} health to win.
      </p>
      <h3>A turn</h3>
      <ul>
        <li>
          Drag or tap cards into the centre. Reorder them, or take them back for a refund, until you
          press End Turn <Prompt action={END_TURN} />.
        </li>
        <li>
          With keys, pick a card with the arrows, confirm to play it or take it back, and shift it
          left <Prompt action={CARD_LEFT} /> or right <Prompt action={CARD_RIGHT} />.
        </li>
        <li>
          Cards cost energy. You gain {gains} and so on, turn by turn, and keep what you don&apos;t
          spend.
        </li>
        <li>
          Attacks alternate, from the fighter marked First. The longer plan&apos;s remainder comes
          last. Who is first changes every turn.
        </li>
        <li>
          You draw {options.draw} cards a turn, and hold {HAND_LIMIT} at most. An empty deck is
          shuffled again.
        </li>
      </ul>
      <h3>Effects</h3>
      <dl className="tokou-keywords">
        {EFFECTS.slice(1).map((effect) => (
          <div key={effect}>
            <dt>
              <Glyph name={effect} /> {KEYWORDS[effect].name}
            </dt>
            <dd>{KEYWORDS[effect].meaning}</dd>
          </div>
        ))}
      </dl>
      <p>
        A Super can&apos;t be parried or dodged, but it can be lost to a stun: lead with a cheap
        card.
      </p>
      <h3>Combos</h3>
      <ComboList options={options} />
    </>
  );
}
