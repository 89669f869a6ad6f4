import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { ACTIONS, useAction, type ViewProps } from '../../../ui/index.ts';
import { notation, type Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import type { View } from '../rules/view.ts';
import { CHALK } from './actions.ts';
import { Dialogue } from './dialogue.tsx';
import { Hud } from './hud.tsx';
import { Log } from './log.tsx';
import { placesOf, type Place } from './places.ts';
import { Result } from './result.tsx';
import { Rooms } from './rooms.tsx';
import { babble, playTune } from './sounds.ts';
import { useWalk } from './use-walk.ts';
import { Voices } from './voices.tsx';

interface StoreyProps extends ViewProps<Move, View, Options, Event> {
  /** Whether a cutscene is in front. */
  readonly covered: boolean;
}

/** One puzzle: its rooms, whoever is speaking, and the log. */
export function Storey({ frame, options, events, step, remark, play, covered }: StoreyProps) {
  const { view } = frame;
  const { floor, climb, tunes } = view;
  const root = useRef<HTMLDivElement>(null);
  const talk = useRef<HTMLElement>(null);
  const [showsLog, setShowsLog] = useState(false);
  const places = placesOf(floor);
  const { walk, go, address } = useWalk(places, events, step);
  const legal = new Set(frame.moves.map((move) => notation.format(move)));
  const may = (move: Move) => legal.has(notation.format(move));
  const seeking = climb.phase === 'seeking';
  const atFreshTrap =
    walk.at.type === 'door' &&
    events.some((event) => event.type === 'trap' && event.door === walk.at.index);

  const focus = (selector: string) =>
    root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const focusOn = ({ id }: Place) => focus(`[data-place=${id}]`);
  const refocus = useEffectEvent(() => {
    focusOn(walk.at);
    if (walk.topic || !seeking) focus('.zulzo-talk [data-primary]');
  });
  const settled = climb.visits.filter(({ answered }) => answered).length + climb.slips;
  useEffect(() => void (covered || refocus()), [covered, walk.addressed, settled, seeking]);
  // On a phone the dialogue scrolls, and a hint is at its top.
  useEffect(() => void talk.current?.scrollTo({ top: 0 }), [remark, walk.addressed, settled]);

  const interact = (place: Place) => {
    address(place);
    if (place.type === 'door') return;
    const source = floor.sources[place.index];
    const ask: Move = { type: 'ask', source: place.index };
    if (source.type === 'speaker') babble(source.who);
    if (may(ask)) play(ask);
    else playTune(floor, tunes[place.index]);
  };
  useAction(
    CHALK,
    () => play({ type: 'chalk', door: floor.doors[walk.at.index].number }),
    seeking && walk.at.type === 'door',
  );
  useAction(
    ACTIONS.back,
    () => (document.activeElement?.closest('.zulzo-talk') ? focusOn(walk.at) : false),
    seeking && walk.topic !== undefined,
  );

  return (
    <div
      ref={root}
      className="zulzo-storey"
      data-area={floor.area}
      data-phase={climb.phase}
      data-log={showsLog}
    >
      <Hud {...{ view, options, showsLog }} onTurn={() => setShowsLog(!showsLog)} />
      <Rooms {...{ view, places, walk, events, go, interact, focusOn }} />
      <section ref={talk} className="zulzo-talk" aria-label="Dialogue" tabIndex={-1}>
        <Voices {...{ view, events, remark }} />
        {seeking ? (
          !atFreshTrap && <Dialogue {...{ view, walk, play, may }} />
        ) : (
          <Result {...{ view, options, play, may }} />
        )}
      </section>
      <Log {...{ view, places, play, may, interact }} />
    </div>
  );
}
