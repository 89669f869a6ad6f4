import type { Scene } from '../../../ui/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import type { Event } from '../rules/events.ts';
import { SIZE } from '../rules/grid.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { Fighter, type Pose } from './art/fighter.tsx';
import { finalPose } from './finale.tsx';

/** With more health than this, a notch for each point would be a blur. */
const MOST_NOTCHES = 32;

interface CornerProps {
  readonly scene: Scene<Move, State, Options, Event>;
  readonly seat: number;
  /** The state after the aimed move. */
  readonly foreseen?: State;
}

function damageTo(events: readonly Event[], seat: number): number {
  return events.reduce(
    (sum, event) => sum + (event.type === 'hurt' && event.seat === seat ? event.amount : 0),
    0,
  );
}

function poseOf({ frame, events }: CornerProps['scene'], seat: number): Pose {
  if (frame.outcome) return finalPose(frame.outcome.scores, seat);
  const strikes = (striker: number) =>
    damageTo(events, striker ^ 1) > 0 ||
    events.some((event) => event.type === 'boardWon' && event.seat === striker);
  if (strikes(seat)) return 'punch';
  if (strikes(seat ^ 1)) return 'hurt';
  return frame.view.turn === seat ? 'guard' : 'rest';
}

/** A fighter, with name and health. */
export function Corner({ scene, seat, foreseen }: CornerProps) {
  const { frame, options, events, step, players } = scene;
  const { health, won } = frame.view.players[seat];
  const damage = damageTo(events, seat);
  const classic = options.mode === 'classic';
  const boards = `${SIZE[won]} ${SIZE[won] === 1 ? 'board' : 'boards'} won`;
  return (
    <div className="corner" data-seat={seat} data-active={frame.actors.includes(seat)}>
      <div className="portrait" aria-hidden>
        <svg viewBox="-110 -95 220 195">
          <Fighter seat={seat} pose={poseOf(scene, seat)} />
        </svg>
        {damage > 0 && (
          <span key={step} className="damage">
            −{damage}
          </span>
        )}
      </div>
      <p className="corner-name">
        <b>{players[seat].you ? 'You' : players[seat].name}</b>
        <small>{classic ? boards : options.library[options.decks[seat]].name}</small>
      </p>
      {!classic && (
        <HealthBar
          label={`Health of ${SEAT_LETTERS[seat]}`}
          health={health}
          foreseen={foreseen?.players[seat].health ?? health}
          full={options.health}
        />
      )}
    </div>
  );
}

interface HealthBarProps {
  readonly label: string;
  readonly health: number;
  readonly foreseen: number;
  readonly full: number;
}

function HealthBar({ label, health, foreseen, full }: HealthBarProps) {
  const share = (points: number) => `${(points / full) * 100}%`;
  return (
    <div
      className="health"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={full}
      aria-valuenow={health}
      aria-valuetext={`${health} of ${full}`}
    >
      <b data-threatened={foreseen < health}>{foreseen}</b>
      <div className="health-track">
        <i className="health-lost" style={{ width: share(health) }} />
        <i className="health-at-stake" style={{ width: share(health) }} />
        <i className="health-left" style={{ width: share(foreseen) }} />
        {full <= MOST_NOTCHES && (
          <i className="health-notches" style={{ backgroundSize: share(1) }} />
        )}
      </div>
    </div>
  );
}
