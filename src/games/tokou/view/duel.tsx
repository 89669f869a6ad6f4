import { useMemo } from 'react';
import { announce, cssVariables, useSize, useStep, type ViewProps } from '../../../ui/index.ts';
import type { Event } from '../rules/events.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import { layTable } from '../rules/table.ts';
import type { View } from '../rules/view.ts';
import { Arena } from './arena/arena.tsx';
import { Hud } from './arena/hud.tsx';
import { Queue } from './arena/queue.tsx';
import { looksOf } from './art/looks.ts';
import { BookButton } from './book.tsx';
import { Desk } from './cards/desk.tsx';
import { CARD_RATIO, geometryOf } from './geometry.ts';
import { narrate } from './narration.ts';
import { useFight } from './playback.ts';

/** The whole screen: the arena, and over it either the viewer's cards or the fight's queue. */
export function Duel(scene: ViewProps<Move, View, Options, Event>) {
  const { frame, options, events, step, play, prepare } = scene;
  const { view, viewer } = frame;
  const table = useMemo(() => layTable(options), [options]);
  const looks = useMemo(() => looksOf(options), [options]);
  const { beat, skip } = useFight(scene);
  const [stage, { width, height }] = useSize();
  const geometry = useMemo(
    () => (width > 0 ? geometryOf(width, height) : undefined),
    [width, height],
  );

  useStep(step, () => {
    if (events.length > 0) announce(narrate(table, events, view));
  });

  const style =
    geometry &&
    cssVariables({
      card: `${geometry.card}px`,
      floor: `${geometry.floor}px`,
      figure: `${geometry.figure}px`,
      'plan-y': `${geometry.plan.y}px`,
      'plan-width': `${geometry.plan.width}px`,
      'plan-height': `${geometry.card * geometry.plan.scale * CARD_RATIO}px`,
    });
  const shared = { table, looks, beat };
  return (
    <div
      ref={stage}
      className="tokou-duel"
      data-wide={geometry?.wide}
      data-fighting={beat !== undefined}
      style={style}
    >
      {geometry && (
        <>
          <Arena {...shared} scene={scene} />
          <Hud {...shared} scene={scene} />
          {viewer !== 'spectator' && view.own && (
            <Desk
              key={viewer}
              {...{ table, scene, play, prepare, geometry }}
              seat={viewer}
              look={looks[viewer]}
              fighting={beat !== undefined}
            />
          )}
          {beat && <Queue {...shared} beat={beat} skip={skip} />}
          <BookButton options={options} seat={viewer === 'spectator' ? 0 : viewer} view={view} />
        </>
      )}
    </div>
  );
}
