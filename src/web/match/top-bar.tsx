import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ACTIONS, Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import type { Session, SessionState } from '../session/session.ts';

export type Overlay = 'menu' | 'rules' | 'moves' | 'settings';

interface TopBarProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly session: Session;
  readonly state: SessionState;
  readonly open: (overlay: Overlay) => void;
  readonly playAgain?: () => void;
  readonly exit?: () => void;
  readonly children?: ReactNode;
}

export function TopBar(props: TopBarProps) {
  const { title, subtitle, session, state, open, playAgain, exit, children } = props;
  const { moves, outcome } = state.scene.frame;
  const navigate = useNavigate();
  return (
    <header className="top-bar">
      <Button
        look="quiet"
        icon="back"
        label={exit ? t('Back') : t('Back to the arcade')}
        onPress={exit ?? (() => void navigate('/'))}
      />
      <h1>
        {title} {subtitle && <small>{subtitle}</small>}
      </h1>
      {children}
      {outcome && playAgain && (
        <Button look="primary" icon="again" onPress={playAgain}>
          {t('Play again')}
        </Button>
      )}
      {state.neighbour !== undefined && (
        <Button look="quiet" icon="forward" onPress={() => session.passDevice?.()}>
          {t('Pass the device')}
        </Button>
      )}
      {session.hint && !outcome && !state.realTime && (
        <Button
          look="quiet"
          icon="hint"
          action={ACTIONS.hint}
          disabled={moves.length === 0 || state.hinting}
          onPress={() => session.hint?.()}
        >
          {t('Hint')}
        </Button>
      )}
      {session.undo && !state.realTime && (
        <Button
          look="quiet"
          icon="undo"
          action={ACTIONS.undo}
          disabled={!state.canUndo}
          onPress={() => session.undo?.()}
        >
          {t('Undo')}
        </Button>
      )}
      {session.redo && !state.realTime && (
        <span className="redo">
          <Button
            look="quiet"
            icon="redo"
            action={ACTIONS.redo}
            disabled={!state.canRedo}
            onPress={() => session.redo?.()}
          >
            {t('Redo')}
          </Button>
        </span>
      )}
      <Button look="quiet" icon="rules" action={ACTIONS.rules} onPress={() => open('rules')}>
        {t('Rules')}
      </Button>
      <Button look="quiet" icon="menu" action={ACTIONS.menu} onPress={() => open('menu')}>
        {t('Menu')}
      </Button>
    </header>
  );
}
