import {
  Button,
  cssVariables,
  useArcade,
  useCampaign,
  type Finish,
  type Player,
} from '../../../ui/index.ts';
import { STATIONS } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { Figure } from './art/figure.tsx';
import { Meadow } from './art/meadow.tsx';
import { INK, YELLOW } from './art/palette.ts';
import { Hall } from './art/hall.tsx';
import { Rover } from './art/rover.tsx';
import { campaign, STAR_LIMITS, starsFor } from './campaign.ts';
import { totalOf } from './wording.ts';

const STAR = 'M0-24l7 15 17 2-12 12 3 17L0 14l-15 8 3-17-12-12 17-2z';
const ROVER_PLACES = [98, 150, 450, 502];

/** The crew out in the open, or still before the shut gate. */
export function Finale({ outcome, view }: Finish<View, Options>) {
  const escaped = outcome.reason === 'escaped';
  const middle = (view.places.length - 1) / 2;
  const stars = starsFor(totalOf(view.results));
  return (
    <svg
      className="eg-finale"
      viewBox="60 10 480 250"
      preserveAspectRatio="xMidYMin slice"
      role="img"
      aria-label={escaped ? `${stars} of 3 stars` : 'The gate stays shut'}
    >
      {escaped ? <Meadow /> : <Hall open={false} manned={[]} />}
      {view.places.map((_, seat) => (
        <g key={seat} transform={`translate(${300 + (seat - middle) * 90} 242) scale(1.15)`}>
          <Figure suit={seat} bot={false} pose={escaped ? 'cheer' : 'stand'} />
        </g>
      ))}
      {ROVER_PLACES.map((x, piece) => (
        <g key={x} transform={`translate(${x} ${216 + (piece % 2) * 10}) scale(40)`}>
          <Rover piece={piece} mood={escaped ? 'home' : 'dozing'} />
        </g>
      ))}
      {escaped &&
        STAR_LIMITS.map((limit, star) => (
          <g key={limit} transform={`translate(${238 + star * 62} ${star === 1 ? 56 : 68})`}>
            <path
              className="eg-star"
              style={cssVariables({ star })}
              d={STAR}
              fill={star < stars ? YELLOW : 'none'}
              stroke={INK}
              strokeWidth={3}
              strokeLinejoin="round"
            />
          </g>
        ))}
    </svg>
  );
}

/** It goes by the gate and not by the origin, so that a team of any size is led on as it is. */
export function Sequel({ outcome, options, view }: Finish<View, Options>) {
  const { start, origin, players = [] } = useArcade();
  const stages = useCampaign(campaign)?.stages ?? [];
  const place = stages.findIndex((stage) =>
    Object.entries(stage.options).every(([key, value]) => Reflect.get(options, key) === value),
  );
  const next = options.mode === 'gate' && place >= 0 ? stages.at(place + 1) : undefined;
  if (outcome.reason !== 'escaped' || !next) return null;
  const changes = { ...options, ...next.options };
  const seats = seatsAfter(view, players);
  const tuned = origin?.kind === 'tuned' ? origin : undefined;
  return (
    <Button look="primary" icon="play" onPress={() => start({ changes, seats, origin: tuned })}>
      Next gate: {next.title}
    </Button>
  );
}

/** People start the next gate at the stations where they stand, where those are seats. */
function seatsAfter({ places }: View, players: readonly Player[]): (string | null)[] {
  const standing = places.map((_, seat) => places.indexOf(STATIONS[seat]));
  const order = standing.includes(-1) ? [...places.keys()] : standing;
  return order.map((seat) => (players.at(seat)?.bot ? 'normal' : null));
}
