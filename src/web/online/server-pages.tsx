import { useEffect, useState } from 'react';
import { Link } from 'react-router';
import { t } from '../../ui/language/words.ts';
import { askHosting, type Hosting } from './arcade-server.ts';

/** Links to the games' own pages that this server has turned on. */
export function ServerPages({ games }: Pick<Hosting, 'games'>) {
  return games.map(
    ({ id, title, page }) =>
      page && (
        <Link key={id} className="button" to={`/game/${id}/${page.name}`}>
          {title}: {t(page.title)}
        </Link>
      ),
  );
}

/** The same for one game, on a screen that has not asked the server yet. */
export function GamePages({ game }: { readonly game: string }) {
  const [hosting, setHosting] = useState<Hosting>();
  useEffect(() => void askHosting().then(setHosting), []);
  return <ServerPages games={hosting?.games.filter(({ id }) => id === game) ?? []} />;
}
