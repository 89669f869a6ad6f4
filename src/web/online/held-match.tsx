import { useState } from 'react';
import { Link } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { formatCode } from '../../engine/online/requests.ts';
import { Button, notifyError } from '../../ui/index.ts';
import { WHEN } from '../when.ts';
import { api } from './arcade-server.ts';
import { Confirm } from './confirm.tsx';
import { heldSeats, type HeldSeat } from './held-seats.ts';

export function HeldMatch({ id, seat }: { readonly id: string; readonly seat: HeldSeat }) {
  const title = cards.find((card) => card.id === seat.game)?.title ?? seat.game;
  const [asking, setAsking] = useState(false);
  const forget = () => void heldSeats.remove(id).catch(notifyError);
  const giveUp = async () => {
    // The front page lists held seats, and should not download the socket's library for that.
    const { giveUpSeat } = await import('./give-up-seat.ts');
    await giveUpSeat(api, id, seat.token);
    await heldSeats.remove(id);
  };
  return (
    <li>
      <p>
        <b>{title}</b> {seat.players.join(' v ')}
        <small>
          {seat.finished ? 'Finished' : 'In play'} · Online · {formatCode(id)} ·{' '}
          {WHEN.format(seat.savedAt)}
        </small>
      </p>
      <div className="buttons">
        <Link className="button" to={`/online/${formatCode(id)}`}>
          {seat.finished ? 'Look' : 'Return'}
        </Link>
        <Button
          look="quiet"
          icon="bin"
          label="Forget this match"
          onPress={seat.finished ? forget : () => setAsking(true)}
        />
      </div>
      {asking && (
        <Confirm
          title="Give up your seat?"
          no="Keep it"
          text="Someone else can then take it. If the match has begun, you resign."
          yes="Give it up"
          onYes={() => void giveUp().catch(notifyError)}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
