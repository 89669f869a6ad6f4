// What surrounds the plan's cards: its mat, its combos, and the buttons that swap two cards.
import { cssVariables, useDevice } from '../../../../ui/index.ts';
import type { Seat } from '../../../../engine/index.ts';
import { combosIn } from '../../rules/combos.ts';
import { COMMIT } from '../../rules/move.ts';
import type { Table } from '../../rules/table.ts';
import { Glyph } from '../art/glyph.tsx';
import type { Geometry } from '../geometry.ts';
import type { TokouScene } from '../playback.ts';
import { EffectList } from './card-face.tsx';
import { kindsOf, type Draft } from './draft.ts';
import { spotOf } from './fan.ts';
import type { Planning } from './planning.ts';

interface PlanMarksProps {
  readonly table: Table;
  readonly scene: TokouScene;
  readonly seat: Seat;
  readonly geometry: Geometry;
  readonly planning: Planning;
  readonly preview: Draft;
}

function captionOf({ table, scene, seat, planning }: PlanMarksProps): string {
  const { corners, initiative } = scene.frame.view;
  const opponent = table.names[seat ^ 1];
  if (corners[seat].ready) return `Your plan is in. Waiting for ${opponent}…`;
  if (planning.draft.sending) return 'Sending your plan…';
  if (scene.hint === COMMIT && planning.draft.plan.length === 0)
    return 'Hint: save your energy this turn';
  return initiative === seat
    ? 'Your plan: you strike first'
    : `Your plan: ${opponent} strikes first`;
}

export function PlanMarks(props: PlanMarksProps) {
  const { table, geometry, planning, preview } = props;
  const { plan } = preview;
  const { refusal, locked, sealed, draft } = planning;
  const xOf = (place: number) => spotOf(geometry, 'plan', place, plan.length).x;
  const formed = combosIn(table.combos, kindsOf(plan)).flatMap((combo, last) =>
    combo ? [{ combo, last }] : [],
  );
  const isTouch = useDevice() === 'touch';
  const reach = geometry.card * geometry.plan.scale * 0.25;
  return (
    <>
      <div className="tokou-mat">
        <p role="status" data-refused={refusal !== undefined}>
          {refusal?.reason ?? captionOf(props)}
        </p>
        {plan.length === 0 && !locked && (
          <span>
            Drag or tap cards to here, in the order that they will strike.
            {isTouch && <b> Hold a card to read it.</b>}
          </span>
        )}
      </div>
      <ul
        className="tokou-formed"
        aria-label="Combos in your plan"
        data-many={formed.length > (geometry.wide ? 4 : 2)}
      >
        {formed.map(({ combo, last }, index) => {
          const first = last - combo.run.length + 1;
          const from = xOf(first) - reach;
          const style = cssVariables({
            x: `${from}px`,
            width: `${xOf(last) + reach - from}px`,
            tier: index % 3,
          });
          return (
            <li key={`${combo.id} ${plan[last].id}`} style={style}>
              {first + 1}–{last + 1} <b>{combo.name}</b> <EffectList effects={combo.bonus} bonus />
            </li>
          );
        })}
      </ul>
      {!locked &&
        preview === draft &&
        plan.map(
          (card, place) =>
            place > sealed && (
              <button
                key={place}
                type="button"
                className="tokou-swap"
                aria-label={`Swap cards ${place} and ${place + 1}`}
                style={cssVariables({ x: `${(xOf(place - 1) + xOf(place)) / 2}px` })}
                onClick={() => planning.move(card, 'plan', place - 1)}
              >
                <Glyph name="swap" />
              </button>
            ),
        )}
    </>
  );
}
