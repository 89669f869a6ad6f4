import { useEffect, useState } from 'react';
import { useNavigate, type NavigateFunction } from 'react-router';
import { formatCode } from '../../engine/online/requests.ts';
import { Button } from '../../ui/index.ts';
import type { ScreenProps } from './screen-props.ts';
import { GamePages } from './server-pages.tsx';
import type { Visit } from './visit.ts';
import { namesOf, undecided } from './wording.ts';

async function follow(visit: Visit, rematch: string, navigate: NavigateFunction): Promise<void> {
  await visit.followTo(rematch);
  await navigate(`/online/${formatCode(rematch)}`);
}

/** Takes a player to a rematch as it is agreed. One who comes back to look at the old match stays. */
export function useRematch({ visit, news }: ScreenProps): void {
  const { table, viewer } = news.known;
  const { next } = table.rematch;
  const [agreedEarlier] = useState(next !== null);
  const navigate = useNavigate();
  const destination = agreedEarlier || viewer === 'spectator' ? null : next;
  useEffect(() => {
    if (destination) void follow(visit, destination, navigate);
  }, [visit, destination, navigate]);
}

export function Rematch({ visit, news }: ScreenProps) {
  const { terms, table, viewer } = news.known;
  const { agreed, next } = table.rematch;
  const navigate = useNavigate();
  if (next) {
    return (
      <Button look="primary" icon="again" onPress={() => void follow(visit, next, navigate)}>
        Go to the rematch
      </Button>
    );
  }
  if (viewer === 'spectator') return null;
  if (terms.arranged) return <GamePages game={terms.game} />;
  if (agreed.includes(viewer)) {
    return <p>Waiting for {namesOf(undecided(table, agreed))} to accept the rematch.</p>;
  }
  const askers = agreed.map((seat) => table.seats[seat]);
  return (
    <>
      {askers.length > 0 && <p>{namesOf(askers)} would like a rematch.</p>}
      <Button look="primary" icon="again" onPress={() => void visit.send({ type: 'rematch' })}>
        {askers.length > 0 ? 'Accept the rematch' : 'Rematch'}
      </Button>
    </>
  );
}
