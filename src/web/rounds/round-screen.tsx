import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { announce, Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { useSignal } from '../../ui/signal.ts';
import { MatchScreen, type MatchScreenProps } from '../match/match-screen.tsx';
import type { Whereabouts, Witness } from '../playtests/witness.ts';
import { FlagDialog } from './flag-dialog.tsx';
import type { Joined } from './memberships.ts';
import { Net } from './net.tsx';
import { sendNow, startOutbox } from './outbox.ts';
import './rounds.css';

const THANKS_MS = 2000;

interface RoundScreenProps extends MatchScreenProps {
  readonly round: Joined;
  readonly playtestId: string;
  readonly witness: Witness;
  readonly place: Whereabouts;
  /** The way on, where that comes before the questions: the next level. */
  readonly onward?: ReactNode;
}

/** The match screen with a flag, the way to the questions, and a net for the view's errors. */
export function RoundScreen({
  round,
  playtestId,
  witness,
  place,
  onward,
  ...screen
}: RoundScreenProps) {
  const navigate = useNavigate();
  const [flagged, setFlagged] = useState<ReturnType<Whereabouts['now']>>();
  const [thanks, setThanks] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setThanks(false), THANKS_MS);
    return () => clearTimeout(timer);
  }, [thanks]);
  const isOver = useSignal(screen.session.state).scene.frame.outcome !== null;
  useEffect(() => startOutbox(), [isOver]);
  useEffect(() => witness.attend(), [witness]);
  useEffect(() => witness.hold(flagged !== undefined), [witness, flagged]);
  const asks = round.member.invitation.questions.length > 0;
  const exit = () => void navigate(`/test/${round.id}${asks ? `?ask=${playtestId}` : ''}`);
  const leave = (
    <Button look={onward ? undefined : 'primary'} onPress={exit}>
      {asks ? t('On to the questions') : t('Back to the playtest')}
    </Button>
  );
  const flag = (
    <Button look="quiet" icon="pencil" onPress={() => setFlagged(place.now())}>
      {t('Flag this moment')}
    </Button>
  );
  const broken = (
    <main className="error-page">
      <h1>{t('The game broke')}</h1>
      <p>{t('That is not your fault. The designer gets this match, with the error.')}</p>
      <div className="buttons">{leave}</div>
    </main>
  );
  return (
    <Net onError={(error) => witness.error(error)} fallback={() => broken}>
      <MatchScreen
        {...screen}
        exit={exit}
        held={flagged !== undefined}
        tools={
          <>
            {screen.tools}
            <span className="flag-opener">{flag}</span>
          </>
        }
        ending={
          <>
            {onward}
            {leave}
            {screen.ending}
          </>
        }
        footer={
          <>
            {screen.footer}
            {thanks && <p className="flag-thanks">{t('Flagged. Thank you.')}</p>}
            {isOver && (
              <div className="buttons round-over">
                {onward}
                {leave}
              </div>
            )}
            {flagged && (
              <FlagDialog
                onClose={() => setFlagged(undefined)}
                onFlag={(kind, note) => {
                  setFlagged(undefined);
                  setThanks(true);
                  announce(t('Flagged. Thank you.'));
                  witness.flag(kind, note, flagged).then(sendNow, reportSaveFailure);
                }}
              />
            )}
          </>
        }
      />
    </Net>
  );
}
