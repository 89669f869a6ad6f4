import { useMemo, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { ArcadeContext } from '../ui/arcade.ts';
import { notifyError, type Arcade, type Origin, type Presentation } from '../ui/index.ts';
import { t } from '../ui/language/words.ts';
import { notify } from '../ui/notices.tsx';
import { startRequested } from './new-match.ts';

interface GameFrameProps {
  readonly presentation: Presentation;
  readonly origin?: Origin;
  readonly players?: Arcade['players'];
  readonly className?: string;
  readonly children: ReactNode;
}

/** Goes around all that a game draws: it sets the game's theme, and provides `useArcade`. */
export function GameFrame(props: GameFrameProps) {
  const { presentation, origin, players, className = '', children } = props;
  const { game, theme = '' } = presentation;
  const navigate = useNavigate();
  const { search, pathname } = useLocation();
  const isTest = pathname.startsWith('/test/');
  const arcade = useMemo(
    (): Arcade => ({
      start(request) {
        if (isTest) notify(t('That match is outside the playtest, and is not sent.'));
        const open = async () => navigate(await startRequested(game, request));
        open().catch(notifyError);
      },
      host: (request) => void navigate(`/online/new/${game.id}`, { state: request }),
      address(page, query) {
        const path = `#/game/${game.id}/${page}${query ? `?${new URLSearchParams(query)}` : ''}`;
        return new URL(path, location.href).href;
      },
      query: Object.fromEntries(new URLSearchParams(search)),
      origin,
    }),
    [game, navigate, search, origin, isTest],
  );
  const withPlayers = useMemo(() => ({ ...arcade, players }), [arcade, players]);
  return (
    <ArcadeContext value={withPlayers}>
      <div className={`${className} themed ${theme}`}>{children}</div>
    </ArcadeContext>
  );
}
