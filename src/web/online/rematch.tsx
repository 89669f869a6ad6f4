import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../ui/index.ts';
import { follow } from './follow-rematch.ts';
import type { ScreenProps } from './screen-props.ts';
import { GamePages } from './server-pages.tsx';
import { namesOf, undecided } from './wording.ts';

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
    return (
      <>
        <p>Waiting for {namesOf(undecided(table, agreed))} to accept the rematch.</p>
        <Button onPress={() => void visit.send({ type: 'withdraw-rematch' })}>
          Withdraw the offer
        </Button>
      </>
    );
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
