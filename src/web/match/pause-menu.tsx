import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ACTIONS, Button, Dialog } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import type { Session } from '../session/session.ts';
import { exportMatch } from './export-match.ts';
import type { Overlay } from './top-bar.tsx';

interface PauseMenuProps {
  readonly session: Session;
  readonly open: (overlay: Overlay | undefined) => void;
  readonly exit?: () => void;
  readonly children?: ReactNode;
}

export function PauseMenu({ session, open, exit, children }: PauseMenuProps) {
  const navigate = useNavigate();
  const file = session.toFile?.();
  const close = () => open(undefined);
  return (
    <Dialog title={session.setPaused ? t('Paused') : t('Menu')} onClose={close}>
      <div className="menu">
        <Button look="primary" action={ACTIONS.menu} onPress={close}>
          {t('Resume')}
        </Button>
        {children}
        <hr />
        {!session.state.get().realTime && (
          <Button icon="list" onPress={() => open('moves')}>
            {t('Moves')}
          </Button>
        )}
        {file && (
          <Button icon="download" onPress={() => exportMatch(file)}>
            {t('Export match')}
          </Button>
        )}
        <Button icon="sliders" onPress={() => open('settings')}>
          {t('Settings')}
        </Button>
        <Button icon="home" onPress={exit ?? (() => void navigate('/'))}>
          {t('Leave')}
        </Button>
      </div>
    </Dialog>
  );
}
