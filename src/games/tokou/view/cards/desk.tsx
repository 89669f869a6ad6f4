import { Button } from '../../../../ui/index.ts';
import { combosIn } from '../../rules/combos.ts';
import { affords, costOf, gainOn } from '../../rules/energy.ts';
import { COMMIT } from '../../rules/move.ts';
import { END_TURN } from '../actions.ts';
import type { Look } from '../art/looks.ts';
import type { Geometry } from '../geometry.ts';
import { useCardKeys } from './card-keys.ts';
import { kindsOf, zoneOf, type Held } from './draft.ts';
import { useDragging } from './dragging.ts';
import { EnergyGauge } from './energy-gauge.tsx';
import { spotOf } from './fan.ts';
import { HandSwaps } from './hand-swaps.tsx';
import { HeldCard } from './held-card.tsx';
import { PlanMarks } from './plan-marks.tsx';
import { usePlanning, type PlanningProps } from './planning.ts';

interface DeskProps extends PlanningProps {
  readonly look: Look;
  readonly geometry: Geometry;
}

/** The viewer's hand, plan, energy and End Turn. */
export function Desk(props: DeskProps) {
  const { table, scene, seat, fighting, look, geometry } = props;
  const { view, outcome } = scene.frame;
  const cards = table.cards[seat];
  const planning = usePlanning(props);
  const { draft, sealed, locked, refusal } = planning;
  const dragging = useDragging(planning, geometry);
  const cross = (card: Held) => {
    dragging.rest(undefined);
    const zone = zoneOf(draft, card) === 'hand' ? 'plan' : 'hand';
    planning.move(card, zone, draft[zone].length);
  };

  useCardKeys(planning);

  const { preview } = dragging;
  const planned = kindsOf(preview.plan);
  const { energy } = view.corners[seat];
  const left = energy - costOf(cards, planned);
  const pointedAt = preview.hand.find(({ kind }) => kind === scene.hint);
  // The order of the elements never changes, so that a card keeps its focus and eases to its place.
  const all = [...preview.hand, ...preview.plan].sort((a, b) => a.id - b.id);

  return (
    <div
      className="tokou-desk"
      data-away={fighting || outcome !== null}
      data-locked={locked}
      inert={fighting || outcome !== null}
    >
      <PlanMarks {...{ table, scene, seat, geometry, planning, preview }} />
      <div role="group" aria-label="Your cards">
        {all.map((held) => {
          const zone = zoneOf(preview, held);
          const place = preview[zone].indexOf(held);
          const spot = spotOf(geometry, zone, place, preview[zone].length);
          const affordable = zone === 'plan' || affords(left, cards[held.kind].cost);
          const run = zone === 'plan' ? planned.slice(0, place + 1) : [...planned, held.kind];
          return (
            <HeldCard
              key={held.id}
              {...{ held, zone, place, look, affordable, dragging, cross }}
              card={cards[held.kind]}
              spot={spot}
              finishes={
                affordable && !locked ? combosIn(table.combos, run).at(-1)?.name : undefined
              }
              fixed={locked || (zone === 'plan' && place < sealed)}
              pointed={held === pointedAt}
              refusals={refusal?.id === held.id ? refusal.count : 0}
              flipTips={spot.x > geometry.centre}
            />
          );
        })}
      </div>
      <HandSwaps id={dragging.rested} {...{ geometry, planning }} />
      <EnergyGauge
        left={fighting ? 0 : left}
        total={energy}
        gain={gainOn(view.turn + 1, table.options)}
        deck={view.corners[seat].deck}
      />
      <div className="tokou-go" data-pointed={scene.hint === COMMIT}>
        <Button
          look="primary"
          action={locked ? undefined : END_TURN}
          disabled={locked}
          onPress={planning.endTurn}
        >
          End Turn
        </Button>
      </div>
    </div>
  );
}
