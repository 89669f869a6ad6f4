import { Prompt, useAction, useDevice, type Scene } from '../../../ui/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import type { Event } from '../rules/events.ts';
import { powerCodeOf, type Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import type { Power } from '../rules/table.ts';
import { NEXT_POWER, POWER_SLOTS } from './actions.ts';
import type { Aim } from './aim.ts';
import { CardFace } from './card-face.tsx';

interface HandProps {
  readonly scene: Scene<Move, State, Options, Event>;
  readonly seat: number;
  readonly powers: readonly Power[];
  /** Whether the next power from this hand spends no use. */
  readonly free: boolean;
  readonly aim: Aim;
}

export function Hand(props: HandProps) {
  const { scene, seat, powers } = props;
  const { viewer } = scene.frame;
  if (powers.length === 0) return null;
  return (
    <div
      className="hand"
      role="group"
      aria-label={`Powers of ${SEAT_LETTERS[seat]}`}
      data-deck={scene.options.decks[seat]}
      data-near={seat === (viewer === 'spectator' ? 0 : viewer)}
      data-letter={SEAT_LETTERS[seat]}
    >
      {powers.map((power, slot) => (
        <HandCard key={power.id} {...props} slot={slot} />
      ))}
    </div>
  );
}

function HandCard({ scene, seat, powers, free, aim, slot }: HandProps & { readonly slot: number }) {
  const { frame, events, hint } = scene;
  const power = powers[slot];
  const uses = frame.view.players[seat].uses[slot];
  const mine = frame.moves.length > 0 && seat === frame.view.turn;
  const playable = mine && aim.playable.includes(power);
  const picked = aim.picked?.seat === seat && aim.picked.power.id === power.id;
  const touched = events.some(
    (event) => 'power' in event && event.seat === seat && event.power === power.id,
  );
  const pick = () => aim.pick({ seat, power });
  const action = POWER_SLOTS.at(slot);
  useAction(action, pick, mine);
  const next = aim.playable.at(aim.armed ? aim.playable.indexOf(aim.armed) + 1 : 0);
  const prompt = useDevice() === 'gamepad' ? power === next && NEXT_POWER : action;
  return (
    <button
      type="button"
      className="card"
      aria-pressed={picked}
      data-playable={playable}
      data-spent={uses === 0}
      data-idle={mine && !playable}
      data-touched={touched}
      data-hinted={mine && !picked && hint !== undefined && powerCodeOf(hint) === power.code}
      onClick={pick}
    >
      <CardFace power={power} uses={uses} free={free && uses > 0} />
      {playable && prompt && <Prompt action={prompt} />}
    </button>
  );
}
