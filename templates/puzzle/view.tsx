// The view decides nothing: it draws `frame.view`, and offers `frame.moves`.
import { useEffect } from 'react';
import { levelOf } from 'playbench';
import { announce, definePresentation, playSound, type ViewProps } from 'playbench/ui';
import game, { type Move, type State } from './rules.ts';
import './view.css';

function View({ frame, options, hint, remark, play }: ViewProps<Move, State>) {
  const { lamps, pressesLeft } = frame.view;
  const width = lamps[0].length;
  const lit = lamps.flat().filter(Boolean).length;
  const status = remark ?? `Lamps lit: ${lit}. Presses left: ${pressesLeft}.`;
  useEffect(() => announce(status), [status]);
  const press = (lamp: Move) => {
    playSound([{ wave: 'sine', pitch: 330 + 20 * lamp, length: 0.2, gain: 0.5 }]);
    play(lamp);
  };

  return (
    <div className="table">
      <h2>{levelOf(game, options)?.title ?? 'Your own level'}</h2>
      <div className="lamps" style={{ gridTemplateColumns: `repeat(${width}, auto)` }}>
        {lamps.flat().map((isLit, lamp) => (
          <button
            key={lamp}
            aria-label={`Row ${Math.floor(lamp / width) + 1}, column ${(lamp % width) + 1}`}
            aria-pressed={isLit}
            data-hint={lamp === hint && !remark}
            onClick={() => press(lamp)}
          />
        ))}
      </div>
      <p>{status}</p>
    </div>
  );
}

export default definePresentation({
  game,
  View,
  cover: { tagline: 'Put every lamp out.' },
  Rules: () => <p>Pressing a lamp switches it and its four neighbours. Put them all out.</p>,
  explain: ({ outcome }) =>
    outcome.reason === 'dark' ? 'All is dark.' : 'You ran out of presses.',
});
