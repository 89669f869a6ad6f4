import { useEffect, useState, type ReactNode } from 'react';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { fromMatchFile, type MatchFile, type Viewer } from '../../engine/index.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { Slider } from '../../ui/controls/slider.tsx';
import { ACTIONS, Button, useClock, type Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { ReplaySession } from '../session/replay-session.ts';
import { MatchScreen } from './match-screen.tsx';
import { describeResult } from './result.ts';

const MOVE_MS = 1100;

export interface Replay {
  readonly presentation: Presentation;
  readonly session: ReplaySession;
}

/**
 * Loads a file's game and verifies its moves. Throws an `InputError` that names any fault.
 * A game with secrets opens as `own` saw it.
 */
export async function openReplay(
  file: MatchFile,
  source?: string,
  own: Viewer = 'spectator',
): Promise<Replay> {
  return replayOf(await loadPresentation(file.game), file, source, own);
}

export function replayOf(
  presentation: Presentation,
  file: MatchFile,
  source?: string,
  own: Viewer = 'spectator',
): Replay {
  const match = fromMatchFile(presentation.game, file, source);
  const players = Array.from({ length: match.rules.seats }, (_, seat) => ({
    name: file.players?.at(seat) ?? t('Player {seat}', { seat: seat + 1 }),
    bot: false,
    you: false,
  }));
  const viewer = match.rules.hidden ? own : 'spectator';
  return { presentation, session: new ReplaySession(match, file, players, viewer) };
}

interface ReplayViewerProps {
  readonly replay: Replay;
  readonly exit?: () => void;
  /** Above the controls. */
  readonly note?: ReactNode;
}

/** Fills the window. */
export function ReplayViewer({ replay, exit, note }: ReplayViewerProps) {
  const { presentation, session } = replay;
  // Where moves are secret, a place in the list is not a place in the match.
  const jump = session.match.rules.hidden ? undefined : (to: number) => session.jump(to);
  return (
    <MatchScreen
      {...{ presentation, session, jump, exit }}
      subtitle={t('Replay')}
      newDefaults={session.match.newDefaults}
      ending={false}
      footer={
        <>
          {note}
          <Scrubber {...replay} />
        </>
      }
    />
  );
}

function Scrubber({ presentation, session }: Replay) {
  const { length, rules, log } = session.match;
  const { position, viewer } = useSignal(session.place);
  const state = useSignal(session.state);
  const { frame, events } = state.scene;
  const { outcome } = frame;
  const [wantsToRun, setWantsToRun] = useState(false);
  const running = wantsToRun && position < length;
  useClock({
    rate: rules.tickRate ?? 1,
    speed: running && rules.tickRate ? 1 : 0,
    run: () => session.jump(session.match.position + 1),
  });
  useEffect(() => {
    if (!running || rules.tickRate) return undefined;
    const shown = presentation.duration?.(events) ?? MOVE_MS;
    const timer = setTimeout(() => session.jump(position + 1), shown);
    return () => clearTimeout(timer);
  }, [running, session, rules, presentation, events, position]);
  const goTo = (wanted: number) => {
    setWantsToRun(false);
    session.jump(wanted);
  };
  const toggle = () => {
    if (!running) session.jump(position === length ? 0 : position + 1);
    setWantsToRun(!running);
  };
  const last = position > 0 ? log[position - 1] : undefined;
  const result = outcome && describeResult(presentation, state, outcome);
  const viewers = state.scene.players.map(
    (_, seat) => [seat, t(presentation.seatName(seat))] as const,
  );

  return (
    <section className="scrubber" aria-label={t('Replay controls')}>
      <div className="buttons">
        <Button look="quiet" icon="first" label={t('First move')} onPress={() => goTo(0)} />
        <Button
          look="quiet"
          icon="back"
          label={t('Previous move')}
          action={ACTIONS.left}
          onPress={() => goTo(position - 1)}
        />
        <Button
          look="primary"
          icon={running ? 'pause' : 'play'}
          label={running ? t('Pause') : t('Play', { context: 'replay' })}
          onPress={toggle}
        />
        <Button
          look="quiet"
          icon="forward"
          label={t('Next move')}
          action={ACTIONS.right}
          onPress={() => goTo(position + 1)}
        />
        <Button look="quiet" icon="last" label={t('Last move')} onPress={() => goTo(length)} />
      </div>
      <Slider
        label={t('Move')}
        min={0}
        max={length}
        value={position}
        text={t('{position} of {length}', { position, length })}
        onChange={goTo}
      />
      <p className="scrubber-caption">
        {result?.headline ??
          (last ? `${t(presentation.seatName(last.seat))} ${last.text}` : t('Start'))}
      </p>
      {rules.hidden && (
        <Choice<Viewer>
          label={t('Seen by')}
          value={viewer}
          choices={[['spectator', t('Spectator')], ...viewers]}
          onChange={(chosen) => session.watchAs(chosen)}
        />
      )}
    </section>
  );
}
