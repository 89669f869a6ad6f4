import { Link } from 'react-router';
import { isPrinted } from '../../catalogue/printed.ts';
import { t } from '../../ui/language/words.ts';
import { guestOf } from '../lineup.ts';

interface PrintLinkProps {
  readonly game: { readonly id: string; readonly title: string };
  /** To print under, in place of the standard ones. */
  readonly options?: unknown;
}

/** Leads to the Print page, if the game has something to print. */
export function PrintLink({ game: { id, title }, options }: PrintLinkProps) {
  if (!(guestOf(id)?.prints ?? isPrinted(id))) return null;
  return (
    <Link
      className="button"
      to={`/print/${id}`}
      state={{ options }}
      aria-label={t('Print {title}', { title })}
    >
      {t('Print')}
    </Link>
  );
}
