import { useState } from 'react';
import { Link } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { formatCode } from '../../engine/online/requests.ts';
import { Button, notifyError } from '../../ui/index.ts';
import { WHEN } from '../when.ts';
import { Confirm } from './confirm.tsx';
import { heldSeats, type HeldSeat } from './held-seats.ts';

export function HeldMatch({ id, seat }: { readonly id: string; readonly seat: HeldSeat }) {
  const title = cards.find((card) => card.id === seat.game)?.title ?? seat.game;
  const [asking, setAsking] = useState(false);
  const forget = () => void heldSeats.remove(id).catch(notifyError);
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
          yes="Forget the match"
          onYes={forget}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
