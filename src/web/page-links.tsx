import { Link } from 'react-router';
import type { Card } from '../catalogue/card.ts';

/** Links to a game's own pages. */
export function PageLinks({ card, except }: { readonly card: Card; readonly except?: string }) {
  return Object.entries(card.pages ?? {})
    .filter(([name, { listed }]) => listed && name !== except)
    .map(([name, { title }]) => (
      <Link
        key={name}
        className="button"
        to={`/game/${card.id}/${name}`}
        aria-label={`${title}, ${card.title}`}
      >
        {title}
      </Link>
    ));
}
