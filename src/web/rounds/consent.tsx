import { Link } from 'react-router';
import { Icon } from '../../ui/controls/icon.tsx';
import { Button } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { useTask } from '../use-task.ts';

interface ConsentProps {
  readonly host: string;
  /** Where one who declines plays. */
  readonly elsewhere: string;
  readonly onAgree: () => Promise<unknown>;
}

export function FlagHint() {
  return (
    <p className="flag-hint">
      {rich('Press {icon} at any move to flag it as confusing, fun or broken.', {
        icon: <Icon name="pencil" />,
      })}
    </p>
  );
}

export function Consent({ host, elsewhere, onAgree }: ConsentProps) {
  const { busy, problem, run } = useTask();
  return (
    <section className="panel round-form">
      <h2>{t('Will you help to test this game?')}</h2>
      <p>{t('If you agree, its designer at {host} gets:', { host })}</p>
      <ul>
        <li>{t('your matches here, finished or not, with the time that each move took')}</li>
        <li>{t('your hints, rewinds and refused moves, and any error in the game')}</li>
        <li>{t('the moments that you flag, and your answers')}</li>
      </ul>
      <p className="muted">
        {t(
          'You need no account, and are known only by a number. It is kept until the designer deletes it, or you withdraw it on this page.',
        )}
      </p>
      <Button look="primary" disabled={busy} onPress={() => run(onAgree)}>
        {t('Agree and take part')}
      </Button>
      <Link className="button" to={elsewhere}>
        {t('Play without sending anything')}
      </Link>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
