import { GLOSSARY } from '../../rules/mechanics.ts';
import { slotsFilled } from '../../rules/slots.ts';
import { zoneName } from '../../rules/wording.ts';
import { sum, type Manifest, type World } from '../../rules/world.ts';
import { CREAM, GOLD, INK, OUTLINE, RED, STEEL } from '../art/palette.ts';
import { Planet, zoneLookOf } from '../art/planet.tsx';
import { piecesOf, standingPlace } from './layout.ts';
import { Token, type Drama } from './token.tsx';

const MOST_PIECES = 10;
const LONGEST_NAME = 12;

interface ZoneProps {
  readonly world: World;
  readonly zone: number;
}

/** The planet and its landing deck, whose middle is the origin. */
export function Ground({ world, zone, selected }: ZoneProps & { readonly selected: boolean }) {
  const { effects } = world.places[zone];
  const dark = effects.includes('dark');
  return (
    <g>
      <g transform="translate(0 58) scale(0.92)">
        <Planet look={zoneLookOf(world.level, zone)} />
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

export function NamePlate({ world, zone, cargo }: ZoneProps & { readonly cargo: Manifest }) {
  const place = world.places[zone];
  const whole = zoneName(world, zone);
  const name = whole.length > LONGEST_NAME ? `${whole.slice(0, LONGEST_NAME - 1)}…` : whole;
  const width = 34 + name.length * 15;
  const extra = sum(cargo) - slotsFilled(place, cargo);
  const notes = [
    ...(zone === world.goal ? ['Goal'] : []),
    ...(place.slots === Infinity ? [] : [`${slotsFilled(place, cargo)}/${place.slots}`]),
    ...(extra > 0 ? [`+${extra} too many`] : []),
    ...place.effects.map((effect) => GLOSSARY[effect].title),
  ];
  return (
    <g transform="translate(0 100)">
      <rect
        x={-width / 2}
        y={-20}
        width={width}
        height={38}
        rx={10}
        fill={extra > 0 ? RED : CREAM}
        {...OUTLINE}
        strokeWidth={3}
      />
      <text className="smuggler-zone-name" y={8}>
        {name}
      </text>
      <text className="smuggler-tag" y={45}>
        {notes.join(' ')}
      </text>
    </g>
  );
}

interface DeckProps {
  readonly world: World;
  readonly cargo: Manifest;
  /** By type: how many of them have only just landed. */
  readonly arrivals: Manifest | undefined;
  readonly drama: Drama;
  readonly onLoad: ((type: number) => void) | undefined;
}

export function Deck({ world, cargo, arrivals, drama, onLoad }: DeckProps) {
  const pieces = piecesOf(cargo, MOST_PIECES);
  return pieces.map((piece, index) => {
    const { type, nth } = piece;
    const landing = nth >= cargo[type] - (arrivals?.[type] ?? 0);
    return (
      <Token
        key={`${type} ${nth}`}
        {...{ world, piece, drama }}
        place={standingPlace(index, pieces.length)}
        entrance={landing ? 'landing' : undefined}
        onPress={onLoad && (() => onLoad(type))}
      />
    );
  });
}
