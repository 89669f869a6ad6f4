import { Link, useLoaderData, useRevalidator } from 'react-router';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { TitledPage } from '../masthead.tsx';
import { forgetKey, withKey } from './designer.ts';
import { KeyForm } from './key-form.tsx';
import { NewRound } from './new-round.tsx';

export const loader = async () => ({ list: await withKey((designer) => designer.list()) });

export function Component() {
  const { list } = useLoaderData<typeof loader>();
  const { revalidate } = useRevalidator();
  if (!list) return <KeyForm />;
  const { rounds, games } = list;
  return (
    <TitledPage title={t('Playtest rounds')}>
      <div className="round-columns">
        <NewRound games={games} />
        <section className="panel round-form">
          <h2>{t('Your rounds')}</h2>
          {rounds.length === 0 && (
            <p className="muted">{t('None yet. Start one to get a link for your testers.')}</p>
          )}
          <ul className="remarks">
            {rounds.map(({ id, title, game, open, testers, matches }) => (
              <li key={id}>
                <div>
                  <Link to={`/rounds/${id}`}>
                    <strong>{title}</strong>
                  </Link>
                  <small>
                    {games.find((one) => one.id === game)?.title ?? game} ·{' '}
                    {t('Testers: {testers}. Matches: {matches}.', { testers, matches })}
                  </small>
                </div>
                <span className="round-tag">{open ? t('Running') : t('Closed')}</span>
              </li>
            ))}
          </ul>
          <Button
            look="quiet"
            onPress={() => {
              forgetKey();
              void revalidate();
            }}
          >
            {t('Forget the key on this device')}
          </Button>
        </section>
      </div>
    </TitledPage>
  );
}
