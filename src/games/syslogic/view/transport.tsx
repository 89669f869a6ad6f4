import { useState } from 'react';
import { Button, useClock } from '../../../ui/index.ts';
import { WORDS } from '../content/words.ts';
import type { Move } from '../rules/move.ts';
import { TICK_RATE } from '../rules/world/world.ts';
import { PAUSE, STEP } from './actions.ts';
import { Glyph } from './art/glyph.tsx';
import { useWording } from './language.ts';

const FAST = 4;

/** Ticks in each beat of the clock. */
export type Speed = 0 | 1 | typeof FAST;

/** Runs the home at the speed that the player chose. */
export function useTransport(running: boolean, run: (ticks: number) => void) {
  const [speed, setSpeed] = useState<Speed>(1);
  useClock({ rate: TICK_RATE, speed: running ? speed : 0, run });
  return { speed, setSpeed };
}

interface TransportProps {
  readonly speed: Speed;
  readonly setSpeed: (speed: Speed) => void;
  readonly play: (move: Move) => void;
}

export function Transport({ speed, setSpeed, play }: TransportProps) {
  const { say } = useWording();
  const step = () => {
    setSpeed(0);
    play({ kind: 'run', ticks: 1 });
  };
  return (
    <div className="sl-row sl-transport">
      <Button
        icon={speed === 0 ? 'play' : 'pause'}
        label={say(speed === 0 ? WORDS.play : WORDS.pause)}
        action={PAUSE}
        onPress={() => setSpeed(speed === 0 ? 1 : 0)}
      />
      <Button icon="last" label={say(WORDS.step)} action={STEP} onPress={step} />
      <button
        type="button"
        className="button"
        data-spot="hurry"
        title={say(WORDS.hurry)}
        aria-label={say(WORDS.hurry)}
        aria-pressed={speed === FAST}
        onClick={() => setSpeed(speed === FAST ? 1 : FAST)}
      >
        <Glyph path="M3 6l8 6-8 6zM13 6l8 6-8 6z" />
      </button>
      <Button icon="again" label={say(WORDS.reset)} onPress={() => play({ kind: 'reset' })} />
    </div>
  );
}
