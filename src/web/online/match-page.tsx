import { useEffect, useState } from 'react';
import { replace, useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { messageOf } from '../../engine/errors.ts';
import { formatCode, parseCode } from '../../engine/online/requests.ts';
import type { Terms } from '../../engine/online/updates.ts';
import type { Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { onlineId, roundOfMatch } from '../rounds/memberships.ts';
import { leave } from './follow-rematch.ts';
import { holdSeat, lastName, tokenFor } from './held-seats.ts';
import { Lobby } from './lobby.tsx';
import { OnlineMatch } from './online-match.tsx';
import { Unavailable } from './unavailable.tsx';
import { Visit } from './visit.ts';

export async function loader({ params: { code = '' }, request }: LoaderFunctionArgs) {
  const id = parseCode(code) ?? code;
  // A game's page hands over a seat that the server arranged. The token must not stay in the address.
  const { seat: token, game = '' } = Object.fromEntries(new URL(request.url).searchParams);
  if (token) {
    if (!(await tokenFor(id))) await holdSeat(id, { token, game, players: [], finished: false });
    return replace(`/online/${formatCode(id)}`);
  }
  return {
    visit: new Visit(id, await tokenFor(id), await lastName(), await roundOfMatch(onlineId(id))),
  };
}

export function Component() {
  const { visit } = useLoaderData<{ visit: Visit }>();
  return <Visiting key={visit.id} first={visit} />;
}

function Visiting({ first }: { readonly first: Visit }) {
  // The loader runs again when the same link is opened in this tab. The visit under way goes on.
  const [visit] = useState(first);
  const navigate = useNavigate();
  useEffect(() => {
    visit.start();
    return () => leave(visit, navigate);
  }, [visit, navigate]);
  const news = useSignal(visit.news);
  const link = useSignal(visit.link);
  const shown = usePresentation(news?.known.terms);

  if (link.status === 'ended' && link.code !== 'replaced') return <Unavailable {...link} />;
  if (typeof shown === 'string') return <Unavailable code="no-view" reason={shown} />;
  if (!news || !shown) {
    return (
      <main className="error-page" aria-busy>
        <title>Playbench</title>
        <h1>{t('Finding the match…')}</h1>
        <p className="muted">{t('If the server is out of reach, this page keeps trying.')}</p>
      </main>
    );
  }
  const { frame } = news.known;
  const props = { presentation: shown, visit, news };
  return frame ? <OnlineMatch {...props} frame={frame} /> : <Lobby {...props} />;
}

/** The game's screens, or why this arcade can't show the match. */
function usePresentation(terms: Terms | undefined): Presentation | string | undefined {
  const [loaded, setLoaded] = useState<Presentation | string>();
  const id = terms?.game;
  useEffect(() => {
    if (id === undefined) return;
    loadPresentation(id).then(setLoaded, (error) =>
      setLoaded(
        t("This arcade can't show the match. {reason}", { reason: inWords(messageOf(error)) }),
      ),
    );
  }, [id]);
  const isOld =
    typeof loaded === 'object' && terms && loaded.game.rulesVersion < terms.rulesVersion;
  return isOld ? t('This match uses newer rules than this page has. Reload to get them.') : loaded;
}
