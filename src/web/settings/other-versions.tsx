import { Button, notifyError, useListing } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { DeleteButton } from '../delete-button.tsx';
import { useOutcome } from '../outcome-line.tsx';
import { otherVersions, swapIn } from '../storage/other-versions.ts';
import { WHEN } from '../when.ts';

/** The versions that were kept when two could not be combined. */
export function OtherVersions() {
  const [listing] = useListing(otherVersions);
  const { attempt, line } = useOutcome();
  if (!listing?.records.length) return null;
  const swap = async (id: string, noun: string) => {
    await swapIn(id);
    return t('{noun}: that version is in use now, and the one that it replaced is listed here.', {
      noun: t(noun),
    });
  };
  return (
    <section className="saves other-versions" aria-label={t('Other versions')}>
      <h3>{t('Other versions')}</h3>
      <p>
        {t('These were changed in two places. The newer version is in use, and this is the other.')}
      </p>
      <ul>
        {listing.records.map(({ key: id, value: { noun, key, record } }) => (
          <li key={id}>
            <p>
              <b>{t(noun)}</b> {key}
              <small>
                {record.changedAt
                  ? t('Changed {changedAt}', { changedAt: WHEN.format(record.changedAt) })
                  : t('Of unknown date')}
              </small>
            </p>
            <div className="buttons">
              <Button onPress={() => attempt(() => swap(id, noun))}>{t('Use this one')}</Button>
              <DeleteButton
                subject={t('this version')}
                onDelete={() => void otherVersions.remove(id).catch(notifyError)}
              />
            </div>
          </li>
        ))}
      </ul>
      {line}
    </section>
  );
}
