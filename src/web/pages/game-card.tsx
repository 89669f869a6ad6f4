import { Suspense, use } from 'react';
import { Link } from 'react-router';
import type { Card } from '../../catalogue/card.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { t } from '../../ui/language/words.ts';
import { lineup } from '../lineup.ts';
import { PageLinks } from '../page-links.tsx';
import { PrintLink } from '../print/print-link.tsx';

interface GameCardProps {
  readonly card: Card;
  /** The id of the latest unfinished match of this game. */
  readonly unfinished?: string;
}

const posters = new Map<string, ReturnType<Card['poster']>>();

function posterOf(card: Card) {
  const poster = posters.get(card.id) ?? card.poster();
  posters.set(card.id, poster);
  return poster;
}

function Illustration({ card }: { readonly card: Card }) {
  const { Poster } = use(posterOf(card));
  return <Poster />;
}

export function GameCard({ card, unfinished }: GameCardProps) {
  const { id, title, tagline, tags, hasTutorial, online, solo } = card;
  const verb = unfinished ? t('Continue') : t('Play');
  const table = unfinished ? `/match/${unfinished}` : `/play/${id}`;
  return (
    <li className="game-card">
      <Link className="game-card-art" to={table} tabIndex={-1} aria-hidden>
        <Suspense>
          <Illustration card={card} />
        </Suspense>
      </Link>
      <div className="game-card-text">
        <h2>{title}</h2>
        <p>{t(tagline)}</p>
        <ul className="tags">
          {tags.map((tag) => (
            <li key={tag}>{t(tag)}</li>
          ))}
        </ul>
        <div className="buttons">
          <Link
            className="button primary"
            to={table}
            aria-label={
              unfinished ? t('Continue {title}', { title }) : t('Play {title}', { title })
            }
            data-primary
          >
            <Icon name="play" />
            <span className="button-text">{verb}</span>
          </Link>
          {!solo && (
            <Link
              className="button"
              to={`/setup/${id}`}
              aria-label={t('Set up a match of {title}', { title })}
            >
              {t('Set up a match')}
            </Link>
          )}
          <PageLinks card={card} />
          {online && !lineup.local && (
            <Link
              className="button"
              to={`/online/new/${id}`}
              aria-label={t('Play {title} online', { title })}
            >
              {t('Play online')}
            </Link>
          )}
          {hasTutorial && (
            <Link
              className="button"
              to={`/learn/${id}`}
              aria-label={t('Learn to play {title}', { title })}
            >
              {t('Learn to play')}
            </Link>
          )}
          <PrintLink game={card} />
        </div>
      </div>
    </li>
  );
}
