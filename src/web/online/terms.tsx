import type { Game } from '../../engine/index.ts';
import type { Terms } from '../../engine/online/updates.ts';
import { t } from '../../ui/language/words.ts';
import { describeChanges } from './changes.ts';
import { describeClock } from './wording.ts';

export function SeedLabel({ terms }: { readonly terms: Terms }) {
  if (!terms.seedChosen) return null;
  return <p className="seed-label">{t('A player chose the seed, so may know the secrets.')}</p>;
}

/** What a player agrees to by sitting down. */
export function TermsList({ game, terms }: { readonly game: Game; readonly terms: Terms }) {
  return (
    <>
      <ul className="tags" aria-label={t('Terms')}>
        {[describeClock(terms.clock), ...describeChanges(game, terms.options)].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <SeedLabel terms={terms} />
    </>
  );
}
