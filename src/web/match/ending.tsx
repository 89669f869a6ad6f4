import { useEffect, useState, type ReactNode } from 'react';
import type { Outcome } from '../../engine/index.ts';
import { Button, Dialog, motionIsReduced, useArcade, type Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { leadsOn, NextLevel } from '../campaign/next-level.tsx';
import type { SessionState } from '../session/session.ts';
import { describeResult } from './result.ts';

/** The last move has the stage to itself for this long. */
const PAUSE_MS = 2200;
const STILL_PAUSE_MS = 900;

interface EndingProps {
  readonly presentation: Presentation;
  readonly state: SessionState;
  readonly outcome: Outcome;
  readonly playAgain?: () => void;
  readonly hasSequel?: boolean;
  /** Whether the view is still showing the last move. */
  readonly showing: boolean;
  readonly children?: ReactNode;
}

export function Ending(props: EndingProps) {
  const { presentation, state, outcome, playAgain, hasSequel, showing, children } = props;
  const { Finale, campaign } = presentation;
  const { origin } = useArcade();
  const Sequel = hasSequel ? presentation.Sequel : undefined;
  const { frame, options, events } = state.scene;
  const [phase, setPhase] = useState(events.length > 0 ? 'waiting' : 'open');
  useEffect(() => {
    if (phase !== 'waiting') return undefined;
    const timer = setTimeout(() => setPhase('open'), motionIsReduced() ? STILL_PAUSE_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  const finish = { outcome, view: frame.view, options };
  if (phase === 'waiting' || showing || presentation.hasEnding?.(finish) === false) return null;
  const { headline, why } = describeResult(presentation, state, outcome);
  const sequel = Sequel ? (
    <Sequel {...finish} />
  ) : (
    campaign && leadsOn(campaign, origin) && <NextLevel campaign={campaign} />
  );
  if (phase === 'closed') return <div className="way-on">{sequel}</div>;
  const close = () => setPhase('closed');
  return (
    <Dialog
      title={headline}
      className="ending"
      picture={Finale && <Finale {...finish} />}
      onClose={close}
    >
      <p>{why}</p>
      <div className="menu">
        {sequel}
        {playAgain && (
          <Button look={sequel ? undefined : 'primary'} icon="again" onPress={playAgain}>
            {t('Play again')}
          </Button>
        )}
        <Button onPress={close}>{t('See the final position')}</Button>
        {children}
      </div>
    </Dialog>
  );
}
