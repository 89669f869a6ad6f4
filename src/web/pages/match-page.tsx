import { lazy, Suspense, useEffect } from 'react';
import { Link, useLoaderData, useLocation, useNavigate } from 'react-router';
import type { LoaderFunctionArgs, ShouldRevalidateFunction } from 'react-router';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { Match } from '../../engine/index.ts';
import { Button } from '../../ui/index.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { fromSavedMatch, startMatch, toSavedMatch } from '../new-match.ts';
import { notifyError } from '../notices.tsx';
import { NoteField } from '../playtests/note-field.tsx';
import { Recorder } from '../playtests/recorder.ts';
import { LocalSession } from '../session/local-session.ts';
import { movePace } from '../session/pace.ts';
import { playersOf } from '../session/seats.ts';
import { workerThinker } from '../session/thinker.ts';
import { loadMatch, saveMatch } from '../storage/saved-matches.ts';
import { usePanelState } from '../tuning/panel-state.ts';

const TuningPanel = lazy(() => import('../tuning/tuning-panel.tsx'));

export async function loader({ params: { id = '' } }: LoaderFunctionArgs) {
  const saved = await loadMatch(id);
  const presentation = await loadPresentation(saved.file.game);
  const match = fromSavedMatch(presentation.game, saved);
  const recorder = new Recorder(id, match, () =>
    playersOf(session.seats).map(({ name, bot }) => ({ name, human: !bot })),
  );
  const session: LocalSession = new LocalSession(match, saved.seats, {
    thinker: workerThinker(),
    pace: movePace,
    onChange({ seats }) {
      void saveMatch(id, toSavedMatch(match, seats));
      recorder.record();
    },
    onHelp: (kind, position) => recorder.note(kind, position),
  });
  return { id, presentation, session };
}

/** The tuning panel changes the address, and that must not start a new session. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentParams, nextParams }) =>
  currentParams.id !== nextParams.id;

export function Component() {
  const { id, presentation, session } = useLoaderData<Awaited<ReturnType<typeof loader>>>();
  const { game } = presentation;
  const navigate = useNavigate();
  const { search } = useLocation();
  const panel = usePanelState();
  useEffect(() => {
    session.start();
    return () => session.stop();
  }, [session]);
  const playAgain = () => {
    const match = new Match(game, { options: session.match.options });
    startMatch(match, session.seats).then((path) => navigate(path + search), notifyError);
  };
  const more = (
    <>
      <Link className="button" to={`/replay/${id}`}>
        Watch the replay
      </Link>
      <Link className="button" to={`/setup/${game.id}`}>
        Set up a new match
      </Link>
      <NoteField playtestId={id} />
    </>
  );
  return (
    <MatchScreen
      key={id}
      presentation={presentation}
      session={session}
      playAgain={playAgain}
      ending={more}
      tools={
        <Button
          look="quiet"
          icon="flask"
          onPress={() => panel.show(panel.tab ? undefined : 'bots')}
        >
          Tune
        </Button>
      }
      aside={
        panel.tab && (
          <Suspense>
            <TuningPanel matchId={id} presentation={presentation} session={session} />
          </Suspense>
        )
      }
      menu={
        <>
          <Button onPress={playAgain}>Start again</Button>
          {more}
        </>
      }
    />
  );
}
