import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { grouped } from '../language/amounts.ts';

const PAGE = 10;

const lastPage = (count: number) => Math.max(0, Math.ceil(count / PAGE) - 1);

/** A page may come from the address, or outlast the rows that it was a page of. */
const within = (page: number, count: number) =>
  Math.min(lastPage(count), Math.max(0, Math.floor(page) || 0));

export function pageOf<T>(rows: readonly T[], page: number): T[] {
  const first = within(page, rows.length) * PAGE;
  return rows.slice(first, first + PAGE);
}

interface PagerProps {
  readonly count: number;
  readonly page: number;
  readonly onChange: (page: number) => void;
}

export function Pager({ count, page: wanted, onChange }: PagerProps) {
  const page = within(wanted, count);
  if (count === 0) return <p className="pager muted">{t('No game fits.')}</p>;
  if (count <= PAGE) return null;
  return (
    <div className="pager">
      <Button
        look="quiet"
        icon="back"
        label={t('Previous page')}
        disabled={page === 0}
        onPress={() => onChange(page - 1)}
      />
      <p>
        {t('{position} of {length}', {
          position: `${page * PAGE + 1}–${Math.min(count, (page + 1) * PAGE)}`,
          length: grouped(count),
        })}
      </p>
      <Button
        look="quiet"
        icon="forward"
        label={t('Next page')}
        disabled={page === lastPage(count)}
        onPress={() => onChange(page + 1)}
      />
    </div>
  );
}
