import { useState } from 'react';
import { Link } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { formatCode } from '../../engine/online/requests.ts';
import { Button, notifyError } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { pairingOf } from '../language/player-names.ts';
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
        <b>{title}</b> {pairingOf(seat.players)}
        <small>
          {seat.finished ? t('Finished') : t('In play')} · {t('Online')} · {formatCode(id)} ·{' '}
          {WHEN.format(seat.savedAt)}
        </small>
      </p>
      <div className="buttons">
        <Link className="button" to={`/online/${formatCode(id)}`}>
          {seat.finished ? t('Look') : t('Return')}
        </Link>
        <Button
          look="quiet"
          icon="bin"
          label={t('Forget this match')}
          onPress={seat.finished ? forget : () => setAsking(true)}
        />
      </div>
      {asking && (
        <Confirm
          title={t('Give up your seat?')}
          no={t('Keep it')}
          text={t('Someone else can then take it. If the match has begun, you resign.')}
          yes={t('Give it up')}
          onYes={() => void giveUp().catch(notifyError)}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
