import type { Seat } from '../../engine/index.ts';
import { sidesOf } from '../../engine/options.ts';
import { capitalise } from '../../ui/controls/choice.tsx';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { BotButtons } from './bot-buttons.tsx';
import { Chat } from './chat.tsx';
import { Invite } from './invite.tsx';
import { LinkStatus } from './link-status.tsx';
import { NameField, nameOrDefault } from './name-field.tsx';
import { TitledPage } from '../masthead.tsx';
import './online.css';
import { seatNameIn, type ScreenProps } from './screen-props.ts';
import { TermsList } from './terms.tsx';
import { nameOf } from './wording.ts';

/** A match before its last seat is taken. */
export function Lobby(props: ScreenProps) {
  const { presentation, visit, news } = props;
  const { game, theme } = presentation;
  const { terms, table, viewer } = news.known;
  const name = useSignal(visit.name);
  const refusal = useSignal(visit.refusal);
  const seated = viewer !== 'spectator';
  const invite = (
    <section className="panel online-panel">
      <h2>{t('Invite someone')}</h2>
      <Invite visit={visit} />
    </section>
  );
  return (
    <TitledPage title={t('{title} online', { title: game.title })} theme={theme}>
      <div role="status">
        <LinkStatus visit={visit} />
      </div>
      <div className="online-columns lobby">
        <div className="online-stack">
          {seated && invite}
          <section className="panel online-panel">
            <h2>{seated ? t('Waiting for players') : t('Take a seat')}</h2>
            <p className="muted">{t('The match starts when every seat is taken.')}</p>
            <TermsList game={game} terms={terms} />
            {!seated && <NameField name={name} onChange={visit.name.set} />}
            <ul className="lobby-seats" aria-label={t('Seats')}>
              {table.seats.map((_, seat) => (
                <LobbySeat key={seat} {...props} seat={seat} />
              ))}
            </ul>
            <p className="problem" role="alert">
              {refusal && inWords(refusal.reason)}
            </p>
          </section>
          {!seated && invite}
        </div>
        <section className="panel online-panel">
          <h2>{t('Chat')}</h2>
          <Chat {...props} />
        </section>
      </div>
    </TitledPage>
  );
}

function LobbySeat(props: ScreenProps & { readonly seat: Seat }) {
  const { presentation, visit, news, seat } = props;
  const { terms, table, viewer } = news.known;
  const occupant = table.seats[seat];
  const { presence, bot, scored } = occupant;
  const seated = viewer !== 'spectator';
  const side = sidesOf(presentation.game, terms.options).at(seat);
  const seatName = seatNameIn(props, seat);
  const name = nameOf(occupant);
  const sit = () =>
    void visit.send({ type: 'sit', seat, name: nameOrDefault(visit.name.get(), seat) });
  const isAbsent = presence === 'away' || presence === 'gone';
  const mayEmpty = seated && (seat === viewer || bot !== null || presence === 'gone');
  return (
    <li>
      <h3>{seatName}</h3>
      <p>
        <bdi className={presence === 'empty' ? 'muted' : ''}>
          {name === seatName ? t('Taken') : name}
        </bdi>
        <small>
          {[seat === viewer && t('You'), isAbsent && t('Away'), side && t(capitalise(side))]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </p>
      {presence === 'empty' && (
        <Button
          look={seated ? 'plain' : 'primary'}
          label={
            seated
              ? t('Move here, as {seat}', { seat: seatName })
              : t('Sit here, as {seat}', { seat: seatName })
          }
          onPress={sit}
        >
          {seated ? t('Move here') : t('Sit here')}
        </Button>
      )}
      {mayEmpty && (
        <Button look="quiet" onPress={() => void visit.send({ type: 'vacate', seat })}>
          {seat === viewer ? t('Stand up') : t('Free the seat')}
        </Button>
      )}
      {presence === 'empty' && seated && scored && (
        <div className="lobby-bots">
          <span className="muted">{t('Or give it to a bot')}</span>
          <BotButtons {...props} />
        </div>
      )}
    </li>
  );
}
