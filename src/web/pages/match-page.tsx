import { useEffect } from 'react';
import { Link, useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { Match } from '../../engine/index.ts';
import { Button } from '../../ui/index.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { fromSavedMatch, startMatch, toSavedMatch } from '../new-match.ts';
import { notifyError } from '../notices.tsx';
import { LocalSession } from '../session/local-session.ts';
import { movePace } from '../session/pace.ts';
import { workerThinker } from '../session/thinker.ts';
import { loadMatch, saveMatch } from '../storage/saved-matches.ts';

export async function loader({ params: { id = '' } }: LoaderFunctionArgs) {
  const saved = await loadMatch(id);
  const presentation = await loadPresentation(saved.file.game);
  const session = new LocalSession(fromSavedMatch(presentation.game, saved), saved.seats, {
    thinker: workerThinker(),
    pace: movePace,
    onChange: ({ match, seats }) => void saveMatch(id, toSavedMatch(match, seats)),
  });
  return { id, presentation, session };
}

export function Component() {
  const { id, presentation, session } = useLoaderData<Awaited<ReturnType<typeof loader>>>();
  const { game } = presentation;
  const navigate = useNavigate();
  useEffect(() => {
    session.start();
    return () => session.stop();
  }, [session]);
  const playAgain = () => {
    const match = new Match(game, { options: session.match.options });
    startMatch(match, session.seats).then(navigate, notifyError);
  };
  const more = (
    <>
      <Link className="button" to={`/replay/${id}`}>
        Watch the replay
      </Link>
      <Link className="button" to={`/setup/${game.id}`}>
        Set up a new match
      </Link>
    </>
  );
  return (
    <MatchScreen
      key={id}
      presentation={presentation}
      session={session}
      playAgain={playAgain}
      ending={more}
      menu={
        <>
          <Button onPress={playAgain}>Start again</Button>
          {more}
        </>
      }
    />
  );
}
