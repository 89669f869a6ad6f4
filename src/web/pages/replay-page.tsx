import { useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { openReplay, ReplayViewer, type Replay } from '../match/replay-viewer.tsx';
import { playersOf } from '../session/seats.ts';
import { loadMatch, matchCopy } from '../storage/saved-matches.ts';

export async function loader({ params: { id = '' } }: LoaderFunctionArgs): Promise<Replay> {
  const { file, seats } = await loadMatch(matchCopy(id));
  const own = playersOf(seats).findIndex(({ you }) => you);
  return openReplay(file, undefined, own >= 0 ? own : 'spectator');
}

export function Component() {
  return <ReplayViewer replay={useLoaderData<Replay>()} />;
}
