import { lazy, Suspense, useState } from 'react';
import { Link, useLoaderData, useNavigate } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { Button, Dialog } from '../../ui/index.ts';
import { FileButton, readText } from '../../ui/files.tsx';
import { t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';
import { lineup } from '../lineup.ts';
import { worksOffline } from '../offline.ts';
import { GameCard } from './game-card.tsx';
import { isOlderMatch, NewDefaultsOffer, type OlderMatch } from './new-defaults-offer.tsx';
import { listSaves, toContinue, useSaves } from './saves.ts';
import './front-page.css';

const SettingsDialog = lazy(async () => ({
  default: (await import('../settings/settings-dialog.tsx')).SettingsDialog,
}));
const SavedList = lazy(async () => ({ default: (await import('./saved-list.tsx')).SavedList }));
const Credits = lazy(async () => ({ default: (await import('./credits.tsx')).Credits }));

export const loader = listSaves;

export function Component() {
  const { saves, online, problems } = useSaves(useLoaderData<typeof loader>());
  const [dialog, setDialog] = useState<'settings' | 'credits'>();
  const [older, setOlder] = useState<OlderMatch>();
  const navigate = useNavigate();
  const close = () => setDialog(undefined);
  const open = async (file: File) => {
    const { importMatch } = await import('../import-match.ts');
    await navigate(await importMatch(await readText(file), file.name));
  };
  const refuse = (error: unknown) => (isOlderMatch(error) ? setOlder(error) : notifyError(error));
  const only = cards.length === 1 ? cards[0] : undefined;

  return (
    <div className="page">
      <title>{only?.title ?? 'Playbench'}</title>
      <header className="masthead">
        <h1>
          <img src="icon.svg" alt="" />
          {only?.title ?? 'Playbench'}
        </h1>
        <nav className="buttons" aria-label={t('Arcade')}>
          {!lineup.local && (
            <Link className="button" to="/online">
              {t('Join a match')}
            </Link>
          )}
          <Link className="button" to="/lab">
            <Icon name="flask" />
            <span className="button-text">{t('Lab')}</span>
          </Link>
          <FileButton onFile={(file) => void open(file).catch(refuse)}>
            {t('Import match')}
          </FileButton>
          <Button icon="sliders" onPress={() => setDialog('settings')}>
            {t('Settings')}
          </Button>
        </nav>
      </header>
      <main>
        {!only && (
          <p className="welcome">
            {t('Pull up a seat.')}{' '}
            <span>
              {worksOffline()
                ? t('No account, no adverts, and it plays offline.')
                : t('No account and no adverts.')}
            </span>
          </p>
        )}
        <ul className="game-cards" aria-label={t('Games')}>
          {cards.map((card) => (
            <GameCard key={card.id} card={card} unfinished={toContinue(saves, card.id)} />
          ))}
        </ul>
        <Suspense>
          {saves.length + online.length + problems.length > 0 && (
            <SavedList {...{ saves, online, problems }} />
          )}
        </Suspense>
      </main>
      <footer className="colophon">
        <p>{t('Your games and settings are saved in this browser.')}</p>
        <Button look="quiet" onPress={() => setDialog('credits')}>
          {t('Credits')}
        </Button>
      </footer>
      {older && (
        <Dialog title={t('The game has changed')} onClose={() => setOlder(undefined)}>
          <NewDefaultsOffer error={older} />
        </Dialog>
      )}
      <Suspense>
        {dialog === 'settings' && <SettingsDialog onClose={close} />}
        {dialog === 'credits' && <Credits onClose={close} />}
      </Suspense>
    </div>
  );
}
