import { useEffect, useState, useSyncExternalStore } from 'react';
import { useNavigate } from 'react-router';
import { formatMatchFile, type Frame } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import type { Knowledge } from '../../engine/online/updates.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { MatchScreen, type MatchScreenProps } from '../match/match-screen.tsx';
import { importMatch } from '../import-match.ts';
import { notifyError } from '../../ui/notices.tsx';
import { NoteField } from '../playtests/note-field.tsx';
import { useOnlinePlaytest } from '../playtests/online-playtest.ts';
import { OnlineRoundScreen } from '../rounds/online-screen.tsx';
import { api } from './arcade-server.ts';
import { Chat } from './chat.tsx';
import { Offers } from './offers.tsx';
import { OnlineSession } from './online-session.ts';
import { Players } from './players.tsx';
import { Rematch, useRematch } from './rematch.tsx';
import type { ScreenProps } from './screen-props.ts';
import { TableDialog, type DialogName } from './table-dialog.tsx';
import { SeedLabel } from './terms.tsx';
import { useTurnSignal } from './turn-signal.ts';

/** Where the match screen has no room for a side panel. */
const NARROW = matchMedia('(max-width: 52em), (max-height: 27em)');

function onWidthChange(listener: () => void): () => void {
  NARROW.addEventListener('change', listener);
  return () => NARROW.removeEventListener('change', listener);
}

/** What the table wants of this viewer, in a word or two for the tab's title. */
function demandOn({ viewer, waiting, table }: Knowledge): string | undefined {
  if (viewer === 'spectator') return undefined;
  if (waiting.some(({ seat }) => seat === viewer)) return t('Your turn');
  if (table.takeBack && !table.takeBack.agreed.includes(viewer)) return t('Take-back?');
  const { agreed, next } = table.rematch;
  return !next && agreed.length > 0 && !agreed.includes(viewer) ? t('Rematch?') : undefined;
}

function Screen({ visit, ...props }: MatchScreenProps & Pick<ScreenProps, 'visit'>) {
  const { round } = visit;
  const isTester = round && visit.news.get()?.known.viewer !== 'spectator';
  return isTester ? (
    <OnlineRoundScreen {...props} {...{ round, visit }} />
  ) : (
    <MatchScreen {...props} />
  );
}

/** The screen of local play, with the people, clocks and chat of an online match around it. */
export function OnlineMatch({ frame, ...props }: ScreenProps & { readonly frame: Frame }) {
  const { presentation, visit, news } = props;
  const { known } = news;
  const { terms, viewer, chat } = known;
  const navigate = useNavigate();
  const [session] = useState(() => new OnlineSession(presentation, visit, known, frame));
  useEffect(() => session.start(), [session]);
  useRematch(props);
  const playtestId = useOnlinePlaytest(presentation.game, known, frame, visit.round?.id);
  const narrow = useSyncExternalStore(onWidthChange, () => NARROW.matches);
  const demand = demandOn(known);
  const signalling = useTurnSignal(demand !== undefined);
  const [dialog, setDialog] = useState<DialogName>();
  const [lastRead, setLastRead] = useState(chat.at(-1));
  const unread = dialog !== 'chat' && !sameData(chat.at(-1), lastRead);
  const close = () => {
    if (dialog === 'chat') setLastRead(chat.at(-1));
    setDialog(undefined);
  };
  const open = async (page: 'replay' | 'review') => {
    const file = formatMatchFile(await api.file(terms.id));
    const path = await importMatch(file, t('Online match'), 'online');
    await navigate(
      page === 'review' ? `${path.replace('/replay/', '/review/')}?seat=${viewer}` : path,
    );
  };
  const replayButton = frame.outcome && (
    <>
      <Button onPress={() => void open('review').catch(notifyError)}>
        {t('Review', { context: 'match' })}
      </Button>
      <Button onPress={() => void open('replay').catch(notifyError)}>
        {t('Watch the replay')}
      </Button>
    </>
  );
  const people = (
    <>
      <Players {...props} />
      <SeedLabel terms={terms} />
      <Offers {...props} />
    </>
  );
  const role = viewer === 'spectator' ? t('Watching') : narrow ? undefined : t('Online');

  return (
    <Screen
      visit={visit}
      presentation={presentation}
      session={session}
      newDefaults={terms.newDefaults}
      subtitle={signalling ? `● ${demand}` : role}
      footer={
        <>
          {narrow && <div className="online-strip">{people}</div>}
          <TableDialog {...props} dialog={dialog} onClose={close} />
        </>
      }
      aside={
        !narrow && (
          <div className="online-aside">
            {people}
            <Chat {...props} />
          </div>
        )
      }
      ending={
        <>
          <Rematch {...props} />
          {replayButton}
          {!visit.round && <NoteField playtestId={playtestId} />}
        </>
      }
      menu={
        <>
          <Button icon="link" onPress={() => setDialog('invite')}>
            {t('Link and terms')}
          </Button>
          {replayButton}
        </>
      }
      tools={
        <>
          {narrow && (
            <span className="chat-opener" data-unread={unread}>
              <Button
                look="quiet"
                icon="chat"
                label={unread ? t('Chat: new message') : t('Chat')}
                onPress={() => setDialog('chat')}
              />
            </span>
          )}
          {viewer !== 'spectator' && !frame.outcome && (
            <Button look="quiet" icon="flag" onPress={() => setDialog('resign')}>
              {t('Resign')}
            </Button>
          )}
        </>
      }
    />
  );
}
