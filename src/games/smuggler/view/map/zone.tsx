import { GLOSSARY } from '../../rules/mechanics.ts';
import { slotsFilled } from '../../rules/slots.ts';
import { zoneName } from '../../rules/wording.ts';
import { sum, type Manifest, type World } from '../../rules/world.ts';
import { Face, type Mood } from '../art/face.tsx';
import { CREAM, GOLD, INK, OUTLINE, RED, STEEL } from '../art/palette.ts';
import { Planet, zoneLookOf } from '../art/planet.tsx';
import { piecesOf, standingPlace } from './layout.ts';
import { Token, type Drama } from './token.tsx';

const MOST_PIECES = 10;
const LONGEST_NAME = 12;
const WIDEST_PLATE = 365;

interface ZoneProps {
  readonly world: World;
  readonly zone: number;
}

interface GroundProps extends ZoneProps {
  readonly selected: boolean;
  readonly mood: Mood;
}

/** The planet and its landing deck, whose middle is the origin. */
export function Ground({ world, zone, selected, mood }: GroundProps) {
  const { effects } = world.places[zone];
  const dark = effects.includes('dark');
  return (
    <g>
      <g transform="translate(0 58) scale(0.92)">
        <Planet look={zoneLookOf(world.level, zone)} />
        <g {...OUTLINE}>
          <Face mood={mood} y={16} scale={1.45} />
        </g>
      </g>
      <g {...OUTLINE}>
        <path d="M-136 2v10a136 32 0 00272 0v-10z" fill={selected ? GOLD : STEEL} />
        <ellipse cy={2} rx={136} ry={32} fill={dark ? '#27414f' : '#e6dcc3'} />
        <ellipse
          cy={2}
          rx={118}
          ry={24}
          fill="none"
          stroke={INK}
          strokeWidth={2}
          strokeDasharray="12 12"
          opacity={0.2}
        />
        {zone === world.goal && (
          <g transform="translate(128 -4)">
            <path d="M0 0v-104" stroke={CREAM} />
            <path d="M0-104h-40v28h40z" fill={CREAM} strokeWidth={2} />
            <path
              d="M0-104h-10v14h-10v-14h-10v14h-10v14h10v-14h10v14h10v-14h10z"
              fill={INK}
              stroke="none"
            />
          </g>
        )}
        {effects.includes('patrolled') && (
          <g transform="translate(-128 -4)">
            <path d="M0 0v-84" stroke={CREAM} />
            <path d="M-13-84q0-26 13-26t13 26z" fill="#5b8cff" />
            <path d="M-22-108l-8-6M22-108l8-6M0-120v-9" stroke="#9dbbff" />
          </g>
        )}
      </g>
    </g>
  );
}

interface NamePlateProps extends ZoneProps {
  readonly cargo: Manifest;
  /** How much larger to draw it, on a map that is drawn small. */
  readonly boost: number;
}

export function NamePlate({ world, zone, cargo, boost }: NamePlateProps) {
  const place = world.places[zone];
  const whole = zoneName(world, zone);
  const name = whole.length > LONGEST_NAME ? `${whole.slice(0, LONGEST_NAME - 1)}…` : whole;
  const filled = slotsFilled(place, cargo);
  const extra = sum(cargo) - filled;
  const tally =
    place.slots === Infinity ? '' : ` ${filled}${extra > 0 ? `+${extra}` : ''}/${place.slots}`;
  const width = 30 + name.length * 15 + tally.length * 12;
  const scale = Math.max(1, Math.min(boost, WIDEST_PLATE / width));
  const fill = extra > 0 ? RED : zone === world.goal ? GOLD : CREAM;
  return (
    <g transform={`translate(0 ${136 - 30 * (scale - 1)}) scale(${scale})`}>
      <rect
        x={-width / 2}
        y={-19}
        width={width}
        height={36}
        rx={10}
        fill={fill}
        {...OUTLINE}
        strokeWidth={3}
      />
      <text className="smuggler-zone-name" y={8}>
        {name}
        <tspan>{tally}</tspan>
      </text>
      <text className="smuggler-tag" y={37}>
        {place.effects.map((effect) => GLOSSARY[effect].title).join(', ')}
      </text>
    </g>
  );
}

interface DeckProps {
  readonly world: World;
  readonly cargo: Manifest;
  /** The step whose flight is being shown. */
  readonly step: number | undefined;
  readonly drama: Drama;
  readonly onLoad: ((type: number) => void) | undefined;
}

export function Deck({ world, cargo, step, drama, onLoad }: DeckProps) {
  const pieces = piecesOf(cargo, MOST_PIECES);
  return pieces.map((piece, index) => (
    <Token
      key={`${piece.type} ${piece.nth}`}
      {...{ world, piece, drama, step }}
      place={standingPlace(index, pieces.length)}
      entrance="dropping"
      onPress={onLoad && (() => onLoad(piece.type))}
    />
  ));
}
