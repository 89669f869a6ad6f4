import { lazy, Suspense, useEffect } from 'react';
import { Link, replace, useLoaderData, useLocation, useNavigate } from 'react-router';
import type { LoaderFunctionArgs, ShouldRevalidateFunction } from 'react-router';
import { cardOf, loadPresentation } from '../../catalogue/arcade.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';
import { useSignal } from '../../ui/signal.ts';
import { Uncounted } from '../campaign/uncounted.tsx';
import { lineup } from '../lineup.ts';
import { Eyes } from '../match/eyes.tsx';
import { MatchScreen } from '../match/match-screen.tsx';
import { fromSavedMatch, startAgain } from '../new-match.ts';
import { originOfOld } from '../origins.ts';
import { BackLink, PageLinks } from '../page-links.tsx';
import { NoteField } from '../playtests/note-field.tsx';
import { roundOfMatch } from '../rounds/memberships.ts';
import { withLastWords } from '../session/autosave.ts';
import { Table } from '../session/table.ts';
import { loadMatch, matchCopy } from '../storage/saved-matches.ts';
import { usePanelState } from '../tuning/panel-state.ts';

const TuningPanel = lazy(() => import('../tuning/tuning-panel.tsx'));

export async function loader({ params: { id = '' } }: LoaderFunctionArgs) {
  const round = await roundOfMatch(id);
  if (round) return replace(`/test/${round.id}/${id}`);
  const copy = matchCopy(id);
  const saved = withLastWords(id, await loadMatch(copy));
  const presentation = await loadPresentation(saved.file.game);
  const { game, campaign } = presentation;
  // Read now, so that the ending has its way on as it opens.
  if (campaign) await campaign.load();
  const origin = saved.origin ?? (await originOfOld(presentation, fromSavedMatch(game, saved)));
  return { table: new Table(id, presentation, copy, { ...saved, origin }) };
}

/** The tuning panel changes the address, and that must not start a new session. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentParams, nextParams }) =>
  currentParams.id !== nextParams.id;

export function Component() {
  const { table } = useLoaderData<{ table: Table }>();
  const { id, presentation } = table;
  const { session, origin, elsewhere } = useSignal(table.state);
  const { game } = presentation;
  const { scene, realTime } = useSignal(session.state);
  const isReviewable = scene.frame.outcome !== null && !realTime && session.match.length > 0;
  const card = cardOf(game.id);
  const navigate = useNavigate();
  const { search } = useLocation();
  const panel = usePanelState();
  useEffect(() => {
    session.start();
    return () => session.stop();
  }, [session]);
  useEffect(() => table.attend(), [table]);
  const playAgain = () =>
    void startAgain(presentation, session, origin).then(
      (path) => navigate(path + search),
      notifyError,
    );
  const more = (
    <>
      <BackLink card={card} origin={origin} />
      {isReviewable && (
        <Link className="button" to={`/review/${id}`}>
          {t('Review', { context: 'match' })}
        </Link>
      )}
      <Link className="button" to={`/replay/${id}`}>
        {t('Watch the replay')}
      </Link>
      {!card.solo && (
        <Link className="button" to={`/setup/${game.id}`}>
          {t('Set up a new match')}
        </Link>
      )}
      <PageLinks card={card} except={origin.page} />
      <NoteField playtestId={id} />
    </>
  );
  return (
    <MatchScreen
      key={id}
      {...{ presentation, session, origin, playAgain }}
      takeOver={elsewhere ? () => table.takeOver() : undefined}
      newDefaults={session.match.newDefaults}
      hasSequel
      ending={
        <>
          <Uncounted {...{ presentation, origin }} options={session.match.options} />
          {more}
        </>
      }
      tools={
        <>
          {lineup.dev && session.match.rules.hidden && <Eyes {...{ session, presentation }} />}
          <Button
            look="quiet"
            icon="flask"
            onPress={() => panel.show(panel.tab ? undefined : 'bots')}
          >
            {t('Tune')}
          </Button>
        </>
      }
      aside={
        panel.tab && (
          <Suspense>
            <TuningPanel matchId={id} {...{ presentation, session, origin }} />
          </Suspense>
        )
      }
      menu={
        <>
          <Button onPress={playAgain}>{t('Start again')}</Button>
          {more}
        </>
      }
    />
  );
}
