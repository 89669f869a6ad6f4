import { Link, useLocation, useRouteError } from 'react-router';
import { InputError, messageOf } from '../../engine/errors.ts';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { isOlderMatch, NewDefaultsOffer } from './new-defaults-offer.tsx';

export function ErrorPage() {
  const error = useRouteError();
  const { pathname } = useLocation();
  if (isOlderMatch(error)) {
    return (
      <main className="error-page">
        <title>Playbench</title>
        <h1>{t('The game has changed')}</h1>
        <NewDefaultsOffer key={pathname} error={error}>
          <Link className="button" to="/">
            {t('Back to the arcade')}
          </Link>
        </NewDefaultsOffer>
      </main>
    );
  }
  const expected = error instanceof InputError;
  return (
    <main className="error-page">
      <title>Playbench</title>
      <h1>{expected ? t("That can't be opened") : t('Something went wrong')}</h1>
      <p>{inWords(messageOf(error))}</p>
      <p className="muted">{t('Nothing that you saved has been changed.')}</p>
      <div className="buttons">
        <Link className="button primary" to="/" data-primary>
          {t('Back to the arcade')}
        </Link>
        {!expected && <Button onPress={() => location.reload()}>{t('Reload')}</Button>}
      </div>
    </main>
  );
}
