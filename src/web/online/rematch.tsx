import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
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
        {t('Go to the rematch')}
      </Button>
    );
  }
  if (viewer === 'spectator') return null;
  if (terms.arranged) return <GamePages game={terms.game} />;
  if (agreed.includes(viewer)) {
    return (
      <>
        <p>
          {t('Waiting for {table} to accept the rematch.', {
            table: namesOf(undecided(table, agreed)),
          })}
        </p>
        <Button onPress={() => void visit.send({ type: 'withdraw-rematch' })}>
          {t('Withdraw the offer')}
        </Button>
      </>
    );
  }
  const askers = agreed.map((seat) => table.seats[seat]);
  return (
    <>
      {askers.length > 0 && (
        <p>{t('{askers} would like a rematch.', { askers: namesOf(askers) })}</p>
      )}
      <Button look="primary" icon="again" onPress={() => void visit.send({ type: 'rematch' })}>
        {askers.length > 0 ? t('Accept the rematch') : t('Rematch')}
      </Button>
    </>
  );
}
