import { Link } from 'react-router';
import type { Card } from '../catalogue/card.ts';
import type { Origin } from '../ui/index.ts';
import { t } from '../ui/language/words.ts';

/** Links to a game's own pages. */
export function PageLinks({ card, except }: { readonly card: Card; readonly except?: string }) {
  return Object.entries(card.pages ?? {})
    .filter(([name, { listed }]) => listed && name !== except)
    .map(([name, { title }]) => (
      <Link
        key={name}
        className="button"
        to={`/game/${card.id}/${name}`}
        aria-label={`${t(title)}, ${card.title}`}
      >
        {t(title)}
      </Link>
    ));
}

/** Leads back to the page that started a match, as it was then. */
export function BackLink({ card, origin }: { readonly card: Card; readonly origin: Origin }) {
  const { page: name = '', query } = origin;
  const page = new Map(Object.entries(card.pages ?? {})).get(name);
  if (!page) return null;
  const search = query ? `?${new URLSearchParams(query)}` : '';
  return (
    <Link className="button" to={`/game/${card.id}/${name}${search}`}>
      {t('Back to: {title}', { title: t(page.title) })}
    </Link>
  );
}
