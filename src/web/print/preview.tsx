import { memo, useState } from 'react';
import type { ReadPiece } from '../../faces/fields.ts';
import type { Fault } from '../../printing/faults.ts';
import { pageMarkup, type Job } from '../../printing/job.tsx';
import { Button } from '../../ui/index.ts';
import { phrase, t } from '../../ui/language/words.ts';

const FIRST_PAGES = 12;

const FAULTS: Record<Fault['kind'], string> = {
  text: phrase('{card}: its words don’t fit, even in the smallest type, and are cut short.'),
  picture: phrase('{card}: the picture {subject} is missing, or can’t be used.'),
  character: phrase('{card}: the font lacks {subject}.'),
};

const named = (pieces: readonly ReadPiece[]) =>
  pieces.map(({ card, copies, version }) => `${copies} × ${card.name} (${version})`).join(', ');

/** The pages, from the same markup as the PDF's, under what is wrong with them. */
export const Preview = memo(function Preview({ job }: { readonly job: Job }) {
  const { pages, faults, withdrawn } = job;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? pages : pages.slice(0, FIRST_PAGES);
  return (
    <section className="print-preview" aria-label={t('Preview')}>
      {faults.length > 0 && (
        <ul className="panel print-faults" aria-label={t('Faults')}>
          {faults.map(({ kind, card, subject }, at) => (
            <li key={at}>{t(FAULTS[kind], { card, subject })}</li>
          ))}
        </ul>
      )}
      {withdrawn.length > 0 && (
        <p className="panel">
          {t('Take out of the old set: {cards}.', { cards: named(withdrawn) })}
        </p>
      )}
      {pages.length === 0 && <p className="panel">{t('There is nothing to print.')}</p>}
      <div className="print-pages">
        {shown.map((page, at) => (
          <div
            key={at}
            role="img"
            aria-label={t('Page {page} of {pages}', { page: at + 1, pages: pages.length })}
            // React wrote this markup, so the author's words are text in it.
            dangerouslySetInnerHTML={{ __html: pageMarkup(page) }}
          />
        ))}
      </div>
      {shown.length < pages.length && (
        <Button onPress={() => setShowsAll(true)}>
          {t('Show all {count} pages', { count: pages.length })}
        </Button>
      )}
    </section>
  );
});
