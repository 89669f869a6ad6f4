import { useLoaderData, type LoaderFunctionArgs } from 'react-router';
import { openReplay, ReplayViewer, type Replay } from '../match/replay-viewer.tsx';
import { loadMatch } from '../storage/saved-matches.ts';

export async function loader({ params: { id = '' } }: LoaderFunctionArgs): Promise<Replay> {
  return openReplay((await loadMatch(id)).file);
}

export function Component() {
  return <ReplayViewer replay={useLoaderData<Replay>()} />;
}
