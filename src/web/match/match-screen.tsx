import { useEffect, useState, type ReactNode } from 'react';
import { listNames } from '../../engine/added-options.ts';
import {
  ACTIONS,
  Button,
  Dialog,
  useAction,
  type Origin,
  type Presentation,
  type Scene,
} from '../../ui/index.ts';
import { t, useWords } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { GameFrame } from '../game-frame.tsx';
import { shownName } from '../language/player-names.ts';
import type { Session } from '../session/session.ts';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import { Ending } from './ending.tsx';
import { HintWait } from './hint-wait.tsx';
import { MoveList } from './move-list.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Refusal } from './refusal.tsx';
import { TopBar, type Overlay } from './top-bar.tsx';
import { useShowing } from './use-showing.ts';
import './match-screen.css';
import './phones.css';

export interface MatchScreenProps {
  readonly presentation: Presentation;
  readonly session: Session;
  readonly origin?: Origin;
  /** Given while another tab plays the match, which stands still here. It brings play back. */
  readonly takeOver?: () => void;
  /** Stops the match, as a menu does, while another dialog lies over it. */
  readonly held?: boolean;
  /** Shown after the game's title: "Replay". */
  readonly subtitle?: string;
  /** Options that the game gained after the match began. */
  readonly newDefaults?: readonly string[];
  /** More buttons for the top bar, and for the menu. */
  readonly tools?: ReactNode;
  readonly menu?: ReactNode;
  /** More buttons for the ending, or `false` for no ending dialog. */
  readonly ending?: ReactNode;
  /** Beside the game, or below it on a narrow screen: a chat or a tuning panel. */
  readonly aside?: ReactNode;
  /** Below the game: a scrubber or a lesson. */
  readonly footer?: ReactNode;
  readonly playAgain?: () => void;
  /** Whether the ending offers the game's own ways on, such as its next level. */
  readonly hasSequel?: boolean;
  /** Makes the move list's entries buttons. It is given the number of moves to show. */
  readonly jump?: (position: number) => void;
  /** Leaves for the place that this screen was opened from. The default is the arcade. */
  readonly exit?: () => void;
}

/** The scene, with the names that the arcade gave in the page's language. */
function useShownScene(scene: Scene): Scene {
  const { language } = useWords();
  const players = scene.players.map((player) => ({ ...player, name: shownName(player.name) }));
  return language === 'en' ? scene : { ...scene, players };
}

/** A game's view, with the chrome that every kind of session shares. */
export function MatchScreen(props: MatchScreenProps) {
  const { presentation, session, subtitle, aside, footer, ending, playAgain, exit } = props;
  const { game, View, Rules } = presentation;
  const { newDefaults = [] } = props;
  const state = useSignal(session.state);
  const { handover } = state;
  const scene = useShownScene(state.scene);
  const [overlay, setOverlay] = useState<Overlay>();
  const close = () => setOverlay(undefined);
  const { showing, skipped } = useShowing(presentation, state);
  const paused = overlay !== undefined || props.takeOver !== undefined || props.held === true;
  useEffect(() => session.setPaused?.(paused), [session, paused]);
  useAction(ACTIONS.back, () => setOverlay('menu'));

  return (
    <GameFrame
      presentation={presentation}
      origin={props.origin}
      players={scene.players}
      className="match-screen"
    >
      <title>{[subtitle, game.title, 'Playbench'].filter(Boolean).join(' · ')}</title>
      <TopBar
        {...{ session, state, subtitle, exit }}
        playAgain={showing ? undefined : playAgain}
        title={game.title}
        open={setOverlay}
      >
        {props.tools}
      </TopBar>
      <main className="match-main" data-showing={showing}>
        <div className="match-table">
          <div className="stage">
            <View
              {...scene}
              paused={paused}
              play={(move, seat) => session.play(move, seat)}
              prepare={session.prepare?.bind(session)}
              skipped={skipped}
              rewind={session.rewind?.bind(session)}
            />
            {handover !== undefined && !showing && (
              <div className="handover">
                <h2>{t('Pass the device to {name}', { name: scene.players[handover].name })}</h2>
                <Button
                  look="primary"
                  action={ACTIONS.confirm}
                  onPress={() => session.acceptHandover?.()}
                >
                  {t('Ready')}
                </Button>
              </div>
            )}
            {props.takeOver && (
              <div className="elsewhere" role="status">
                {t('This match went on in another tab.')}
                <Button look="primary" onPress={props.takeOver}>
                  {t('Play here')}
                </Button>
              </div>
            )}
            <HintWait state={state} />
            <Refusal refusal={state.refusal} />
          </div>
          {newDefaults.length > 0 && (
            <p className="new-defaults">
              {t('Opened with the new defaults for {names}.', { names: listNames(newDefaults) })}
            </p>
          )}
          {footer}
        </div>
        {aside && <div className="match-aside">{aside}</div>}
      </main>
      {scene.frame.outcome && ending !== false && (
        <Ending
          {...{ presentation, state, playAgain, showing }}
          hasSequel={props.hasSequel}
          outcome={scene.frame.outcome}
        >
          {ending}
        </Ending>
      )}
      {overlay === 'menu' && (
        <PauseMenu {...{ session, exit }} open={setOverlay}>
          {props.menu}
        </PauseMenu>
      )}
      {overlay === 'rules' && (
        <Dialog
          title={t('How to play {title}', { title: game.title })}
          className="wide"
          onClose={close}
        >
          <CloseWithRulesKey close={close} />
          <div className="prose">
            <Rules options={scene.options} />
          </div>
        </Dialog>
      )}
      {overlay === 'moves' && (
        <MoveList {...{ presentation, scene }} jump={props.jump} onClose={close} />
      )}
      {overlay === 'settings' && <SettingsDialog presentation={presentation} onClose={close} />}
    </GameFrame>
  );
}

/** A component of its own, so that it listens from within the dialog. */
function CloseWithRulesKey({ close }: { readonly close: () => void }) {
  useAction(ACTIONS.rules, close);
  return null;
}
