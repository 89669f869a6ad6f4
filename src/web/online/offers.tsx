import type { Seat } from '../../engine/index.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { BotButtons } from './bot-buttons.tsx';
import { LinkStatus } from './link-status.tsx';
import { Rematch } from './rematch.tsx';
import type { ScreenProps } from './screen-props.ts';
import { nameOf, namesOf, undecided } from './wording.ts';

/** Whatever the table needs an answer to. */
export function Offers(props: ScreenProps) {
  const { table, viewer } = props.news.known;
  const connected = useSignal(props.visit.link).status === 'open';
  const mayAct = connected && viewer !== 'spectator' && table.status === 'playing';
  const gone = table.seats.findIndex(({ presence }) => presence === 'gone');
  const offersRematch = viewer !== 'spectator' || table.rematch.next !== null;
  return (
    <div className="offers" role="status">
      <LinkStatus visit={props.visit} />
      {mayAct && <TakeBack {...props} me={viewer} />}
      {mayAct && gone >= 0 && <Abandoned {...props} seat={gone} />}
      {connected && table.status === 'over' && offersRematch && (
        <div className="offer">
          <Rematch {...props} />
        </div>
      )}
    </div>
  );
}

function TakeBack({ visit, news, me }: ScreenProps & { readonly me: Seat }) {
  const { table } = news.known;
  if (!table.takeBack) return null;
  const { by, agreed } = table.takeBack;
  const answer = (accept: boolean) => () => void visit.send({ type: 'answer', accept });
  if (agreed.includes(me)) {
    return (
      <div className="offer">
        <p>
          {t('Waiting for {names} to allow the take-back.', {
            names: namesOf(undecided(table, agreed)),
          })}
        </p>
        <Button onPress={answer(false)}>{t('Withdraw')}</Button>
      </div>
    );
  }
  return (
    <div className="offer">
      <p>
        {t('{seats} asks to take back their last move, and any made since.', {
          seats: nameOf(table.seats[by]),
        })}
      </p>
      <Button look="primary" onPress={answer(true)}>
        {t('Allow')}
      </Button>
      <Button onPress={answer(false)}>{t('Decline')}</Button>
    </div>
  );
}

function Abandoned(props: ScreenProps & { readonly seat: Seat }) {
  const { presentation, visit, news, seat } = props;
  const { game } = presentation;
  const { table, terms } = news.known;
  const { scored } = table.seats[seat];
  const { cooperative } = game.rules(game.options.parse(terms.options), terms.rulesVersion);
  return (
    <div className="offer">
      <p>{t('{seats} has left. You can wait, or:', { seats: nameOf(table.seats[seat]) })}</p>
      <Button look="primary" onPress={() => void visit.send({ type: 'claim' })}>
        {scored && !cooperative ? t('Claim the win') : t('End the match')}
      </Button>
      {scored && terms.bots.length > 0 && (
        <>
          <p className="muted">{t('Let a bot stand in')}</p>
          <BotButtons {...props} />
        </>
      )}
    </div>
  );
}
