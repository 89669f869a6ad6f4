import type { Seat } from '../../../../engine/index.ts';
import { FAMILIES } from '../../rules/kinds.ts';
import type { Standing } from '../../rules/state.ts';
import type { Table } from '../../rules/table.ts';
import type { Look } from '../art/looks.ts';
import { Rig } from '../art/rig.tsx';
import { Backdrop, Boards } from '../art/scenery.tsx';
import { changeIn, standingsAt, type Beat } from '../../rules/beats.ts';
import type { TokouScene } from '../playback.ts';
import { Auras } from './auras.tsx';
import { Calls } from './calls.tsx';
import { Effects } from './effects.tsx';
import { restingStance, stanceAt, type Stance } from './staging.ts';

/** A loss of this much health shakes the stage. */
const HEAVY_BLOW = 8;

export interface ArenaProps {
  readonly table: Table;
  readonly looks: readonly Look[];
  readonly scene: TokouScene;
  readonly beat?: Beat;
}

export function Arena({ table, looks, scene, beat }: ArenaProps) {
  const { view, outcome } = scene.frame;
  const standings = beat ? standingsAt(beat) : view.corners;
  const attack = beat?.event.type === 'attack' ? beat.event : undefined;
  const isSuper = attack && attack.result !== 'stunned' && FAMILIES[attack.kind] === 'super';
  const shaken = beat && [0, 1].some((seat) => changeIn(beat, seat, 'health') <= -HEAVY_BLOW);
  return (
    <div
      className="tokou-arena"
      data-shaken={shaken}
      data-dark={isSuper}
      data-over={outcome !== null}
      data-watched={!view.own}
      aria-hidden
    >
      <svg className="tokou-backdrop" viewBox="0 0 1600 640" preserveAspectRatio="xMidYMax slice">
        <Backdrop />
      </svg>
      <svg className="tokou-boards" viewBox="0 0 1600 400" preserveAspectRatio="none">
        <Boards />
      </svg>
      <div className="tokou-dusk" />
      {looks.map((look, seat) => (
        <Fighter
          key={seat}
          {...{ look, seat }}
          stance={beat ? stanceAt(table, beat, seat, look) : restingStance(outcome, seat)}
          standing={standings[seat]}
          acting={attack?.seat === seat}
        />
      ))}
      {beat && <Effects {...{ table, looks, beat }} />}
      {beat && <Calls {...{ table, looks, beat }} />}
    </div>
  );
}

interface FighterProps {
  readonly look: Look;
  readonly seat: Seat;
  readonly stance: Stance;
  readonly standing: Standing;
  readonly acting: boolean;
}

function Fighter({ look, seat, stance: { pose, place }, standing, acting }: FighterProps) {
  return (
    <div
      className="tokou-fighter"
      data-seat={seat}
      data-pose={pose}
      data-place={place}
      data-acting={acting}
    >
      <svg viewBox="-200 -380 400 400">
        <ellipse rx={pose === 'ko' ? 170 : 105} ry="15" opacity="0.3" />
        <g style={{ filter: look.dye }}>
          <Rig build={look.build} pose={pose} />
        </g>
        {pose !== 'ko' && pose !== 'victory' && <Auras standing={standing} />}
      </svg>
    </div>
  );
}
