import { Link } from 'react-router';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';

interface UnavailableProps {
  readonly code: string;
  readonly reason: string;
}

/** Says why there is no online play here, or no such match. */
export function Unavailable({ code, reason }: UnavailableProps) {
  const serverless = code === 'no-server';
  return (
    <main className="error-page">
      <title>Playbench</title>
      <h1>{serverless ? t('Online play needs a server') : t("That can't be played online now")}</h1>
      {serverless ? (
        <p>
          {rich(
            "This copy of Playbench is only files, so it can't host matches. Whoever runs {command} gets the same arcade with online play. Everything else works here.",
            { command: <code>playbench serve</code> },
          )}
        </p>
      ) : (
        <p>{inWords(reason)}</p>
      )}
      <div className="buttons">
        <Link className="button primary" to="/" data-primary>
          {t('Back to the arcade')}
        </Link>
        {code === 'not-found' && (
          <Link className="button" to="/online">
            {t('Enter a code')}
          </Link>
        )}
        {!serverless && code !== 'not-found' && (
          <Button onPress={() => location.reload()}>{t('Try again')}</Button>
        )}
      </div>
    </main>
  );
}
