import { useMemo } from 'react';
import { announce, useStep, type ViewProps } from '../../../ui/index.ts';
import type { Event } from '../rules/events.ts';
import { cellOf, notationFor, type Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import { hasFreePower, type Ending, type State } from '../rules/state.ts';
import { layTable } from '../rules/table.ts';
import { useAim } from './aim.ts';
import { CardArt } from './art/card-art.tsx';
import { Board } from './board/board.tsx';
import { Corner } from './corner.tsx';
import { Hand } from './hand.tsx';
import { lastMoveOf, narrate } from './narration.ts';
import { soundEnding, soundMove } from './sounds.ts';
import { Status } from './status.tsx';

const CALLS: Readonly<Record<Ending, string>> = {
  ko: 'K.O.',
  tko: 'T.K.O.',
  health: 'On points',
  draw: 'Draw',
};

/** The whole table: two corners with their cards, and the ring between them. */
export function Bout(scene: ViewProps<Move, State, Options, Event>) {
  const { frame, options, step, players } = scene;
  const { view: state, outcome, history } = frame;
  const table = useMemo(() => layTable(options), [options]);
  const aim = useAim(table, scene);
  const events = lastMoveOf(scene.events);
  const last = history.at(-1);
  const latest = last && cellOf(notationFor(table).parse(last.text));
  const played = events.find((event) => event.type === 'power');
  const power = table.powers.find(({ id }) => id === played?.power);

  useStep(step, () => {
    if (events.length === 0) return;
    announce(narrate(table, events));
    soundMove(events);
    if (outcome) soundEnding(players.some(({ you }, seat) => you && outcome.scores[seat] < 1));
  });

  const side = (seat: number) => (
    <div className="side" data-seat={seat}>
      <Corner scene={scene} seat={seat} foreseen={aim.preview?.after} />
      <Hand
        scene={scene}
        seat={seat}
        powers={table.hands[seat]}
        free={hasFreePower(table, scene.frame.view, seat)}
        aim={aim}
      />
    </div>
  );

  return (
    <div className="bout" data-cards={table.hands.some((hand) => hand.length > 0)}>
      <Status table={table} scene={scene} aim={aim} />
      <div className="ring" data-hit={events.some(({ type }) => type === 'hurt')}>
        <Board scene={scene} aim={aim} latest={latest} />
        <div key={step} className="calls" aria-hidden>
          {played && power && !outcome && (
            <div
              className="power-call"
              data-deck={options.decks[played.seat]}
              data-low={played.cell < 27}
            >
              <CardArt power={power} />
              {power.name}!
            </div>
          )}
          {state.ending && events.length > 0 && (
            <div className="final-call">{CALLS[state.ending]}</div>
          )}
        </div>
      </div>
      {side(0)}
      {side(1)}
    </div>
  );
}
