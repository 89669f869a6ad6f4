import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  Button,
  motionIsReduced,
  playSound,
  useClock,
  useDevice,
  useDroppedFiles,
  useHeld,
  useMusic,
  type ViewProps,
} from '../../../ui/index.ts';
import { TICK_RATE, TILE } from '../rules/geometry.ts';
import type { Level } from '../rules/level/level.ts';
import { mostHealth } from '../rules/life.ts';
import type { Options } from '../rules/options.ts';
import { simulationOf } from '../rules/simulation.ts';
import type { GameEvent, State } from '../rules/state.ts';
import { ASSIST_MENU, buttonsOf, HELD } from './actions.ts';
import { Assist } from './assist.tsx';
import { BossBar, Hud } from './hud.tsx';
import { Narration, narrationOf } from './narration.tsx';
import { useOwnMap } from './own-map.ts';
import { soundOf } from './sounds.ts';
import { TitleCard } from './title-card.tsx';
import { TouchPad } from './touch-pad.tsx';
import { TUNES } from './tunes.ts';
import { useStage } from './use-stage.ts';

const EARSHOT = 17 * TILE;

function tuneOf(state: State, level: Level) {
  if (state.arena >= 0) return TUNES.warden;
  if (state.finished) return TUNES.meadow;
  if (state.turning > 0 || (state.bossDead && !state.turned)) return undefined;
  return state.turned ? TUNES.flight : TUNES[level.things[state.screen]?.scenery ?? 'meadow'];
}

export function Storybook(props: ViewProps<number, State, Options, GameEvent>) {
  const { frame, options, events, step, paused = false, play } = props;
  const { view: state, outcome } = frame;
  const { kyx } = state;
  const simulation = useMemo(() => simulationOf(options), [options]);
  const { level, armoury, bestiary } = simulation;
  const { host, stage, fault } = useStage(options, simulation);
  // A match that takes over from another, as when its map is saved, needs no title.
  const [hasBegun, setHasBegun] = useState(options.resume !== null && state.tick === 0);
  const [showsAssist, setShowsAssist] = useState(false);
  const isLive = frame.moves.length > 0;
  const isWaiting = isLive && (paused || showsAssist || !hasBegun);
  const isRunning = isLive && !isWaiting && stage !== undefined;
  const held = useHeld(HELD, isRunning);
  const isTouch = useDevice() === 'touch';
  const speed = state.assist.speed / 100;
  useDroppedFiles(useOwnMap());
  useMusic(paused ? undefined : tuneOf(state, level));

  const isOver = useRef(false);
  const onStep = useEffectEvent(() => {
    isOver.current = outcome !== null;
    stage?.show(state, events);
    for (const event of events) {
      if (Math.abs(event.x - kyx.x) + Math.abs(event.y - kyx.y) < EARSHOT)
        playSound(soundOf(event));
    }
  });
  useLayoutEffect(() => onStep(), [stage, step]);
  useEffect(() => {
    // Space must jump, not press the button that was last clicked.
    if (isRunning && !document.activeElement?.matches('input, textarea')) host.current?.focus();
  }, [isRunning, host]);

  useClock({
    rate: TICK_RATE,
    speed: isRunning ? speed : 0,
    run(ticks) {
      // Each tick is shown before the next, or the events of all but the last would be lost.
      for (let left = ticks; left > 0 && !isOver.current; left--) {
        flushSync(() => play(buttonsOf(held.read())));
      }
    },
    draw: (between, seconds) =>
      stage?.draw(between, paused || showsAssist ? 0 : seconds * speed, motionIsReduced()),
  });

  const boss = state.arena < 0 ? undefined : state.foes.find(({ kind }) => bestiary[kind].isBoss);
  const percent = (mana: number) => Math.floor((100 * mana) / (options.tuning.kyx.mana || 1));
  const place = level.things[state.screen]?.name ?? '';
  const showsTitle = isLive && !hasBegun;
  return (
    <div
      className="sb-book"
      data-touch={isTouch && isLive}
      data-bare={!fault && (state.turning > 0 || showsTitle)}
      data-tick={state.tick}
      data-final={outcome ? JSON.stringify(state) : undefined}
    >
      <div className="sb-plate" data-dead={kyx.health === 0}>
        <div
          ref={host}
          className="sb-canvas"
          tabIndex={-1}
          role="img"
          aria-label={`Kyx, in ${place || 'the story'}`}
        />
        <Hud
          health={kyx.health}
          mostHealth={mostHealth(state, options.tuning)}
          mana={percent(kyx.mana)}
          cost={percent(armoury.spells[kyx.spell].cost)}
          weapon={kyx.weapon}
          spell={kyx.spell}
          canSwitch={state.turned}
          secrets={state.secrets.length}
          allSecrets={level.all('secret').length}
        />
        {place && (
          <p key={place} className="sb-place">
            {place}
          </p>
        )}
        {boss && <BossBar percent={Math.ceil((100 * boss.health) / bestiary[boss.kind].health)} />}
        {isLive && (
          <div className="sb-corner">
            <Button action={ASSIST_MENU} onPress={() => setShowsAssist(true)}>
              {state.assist.invulnerable || speed < 1 ? 'Assist is on' : 'Assist'}
            </Button>
          </div>
        )}
      </div>
      <Narration text={fault ?? (showsTitle ? '' : narrationOf(state, level))} />
      {isTouch && isLive && !showsTitle && (
        <TouchPad
          touch={held.touch}
          weapon={kyx.weapon}
          spell={kyx.spell}
          hasPowers={state.turned}
        />
      )}
      {showsTitle && !fault && (
        <TitleCard
          isNew={state.tick === 0}
          onBegin={() => setHasBegun(true)}
          onAssist={() => setShowsAssist(true)}
        />
      )}
      {showsAssist && (
        <Assist assist={state.assist} play={play} onClose={() => setShowsAssist(false)} />
      )}
    </div>
  );
}
