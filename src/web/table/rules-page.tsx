import type { ReactNode } from 'react';
import { t } from '../../ui/language/words.ts';
import type { Parts } from './parts.ts';

const MOST_CARDS = 120;

/** The author's own words, then how the table is used, then every card. */
export function RulesPage({
  parts,
  children,
}: {
  readonly parts: Parts;
  readonly children: ReactNode;
}) {
  const cards = parts.manifest.pieces.filter(
    ({ sheet, copies }) => sheet !== undefined && copies > 0,
  );
  return (
    <>
      {children}
      <h3>{t('At the table')}</h3>
      <p>
        {t(
          'What you may choose is lit. Tap it or drag it, or use the arrows and Enter. Back takes a choice back, until the action is whole.',
        )}
      </p>
      <p>
        {t(
          'To enlarge a card, hold a finger or the mouse on it. Tap a pile or a player to look closer, and the cloth to skip ahead.',
        )}
      </p>
      {cards.length > 0 && <h3>{t('The cards')}</h3>}
      <ul className="table-gallery">
        {cards.slice(0, MOST_CARDS).map(({ id, copies }) => {
          const face = parts.faces.piece(id);
          return (
            <li key={id}>
              <span role="img" aria-label={face.spoken}>
                {face.front('full')}
              </span>
              × {copies}
            </li>
          );
        })}
      </ul>
      {cards.length > MOST_CARDS && (
        <p className="muted">{t('and {n} more', { n: cards.length - MOST_CARDS })}</p>
      )}
    </>
  );
}
