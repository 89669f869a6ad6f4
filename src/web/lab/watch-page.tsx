import { useLoaderData, useLocation, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { InputError } from '../../engine/errors.ts';
import type { MatchFile } from '../../engine/index.ts';
import { openGame } from '../../lab/run.ts';
import { t } from '../../ui/language/words.ts';
import { openReplay, ReplayViewer } from '../match/replay-viewer.tsx';
import { readPlaytest } from '../playtests/log.ts';
import { openBench } from './bench.ts';
import { WorkerPool } from './worker-pool.ts';

/** The replay of a review's finding, of a run's game, of a game in the playtest log, or else of the solver's line. */
export async function loader({ params }: LoaderFunctionArgs) {
  const { game = '', run, index, playtest, finding } = params;
  if (finding !== undefined) {
    const { review } = (await openBench(game)).studies.get();
    const shown = review?.details[Number(finding) - 1]?.replay;
    if (!shown) throw new InputError(t('This browser has no review with that replay.'));
    const replay = await openReplay(shown.match, t('Review'));
    replay.session.jump(shown.at);
    return { replay, origin: `/lab/${game}/review` };
  }
  if (run !== undefined) {
    const replay = await openReplay(await gameOfRun(game, run, Number(index)));
    return { replay, origin: `/lab/${game}?run=${run}` };
  }
  if (playtest === undefined) {
    const line = (await openBench(game)).studies.get().solution?.line;
    if (!line) throw new InputError(t('This browser has no solved line of that game.'));
    return { replay: await openReplay(line, t('Best play')), origin: `/lab/${game}/solve` };
  }
  const file = (await readPlaytest(playtest))?.match;
  if (!file) throw new InputError(t("That game's moves are not in this browser's playtest log."));
  return { replay: await openReplay(file, t('Playtest')), origin: `/lab/${game}/playtests` };
}

async function gameOfRun(game: string, id: string | undefined, index: number): Promise<MatchFile> {
  const bench = await openBench(game);
  const run = bench.runs.get().find((saved) => saved.id === id)?.run;
  if (!run)
    throw new InputError(t('That run is not saved in this browser. To pass one on, export it.'));
  if (!Number.isInteger(index) || index < 0 || index >= run.result.games) {
    throw new InputError(
      t("That run's games go from 0 to {games}.", { games: run.result.games - 1 }),
    );
  }
  const pool = new WorkerPool(1);
  try {
    return await openGame(bench.game, run, index, pool);
  } finally {
    pool.close();
  }
}

export function Component() {
  const { replay, origin } = useLoaderData<Awaited<ReturnType<typeof loader>>>();
  const navigate = useNavigate();
  // Going back in the history restores the filters and the scroll. A pasted address has no history.
  const wasLinked = useLocation().key !== 'default';
  const exit = () => void (wasLinked ? navigate(-1) : navigate(origin));
  return <ReplayViewer replay={replay} exit={exit} />;
}
