// What moves in the home, apart from its machines. Drawn in centimetres.
import { BELT, FLOWERS, type Colour, type Point } from '../../content/home.ts';
import { isOn } from '../../rules/signal.ts';
import { thirstOf } from '../../rules/world/watched.ts';
import { panSmokes, type World } from '../../rules/world/world.ts';
import { Face, INK, OUTLINE } from './face.tsx';

interface Props {
  readonly world: World;
}

export const placed = ({ x, y }: Point) => ({
  className: 'sl-glide',
  style: { translate: `${x * 100}px ${y * 100}px` },
});

export const SOCK_COLOURS: Record<Colour, string> = {
  red: '#e8503c',
  green: '#55b25a',
  blue: '#4f86e8',
  yellow: '#f8d34a',
};

const SOCK_PATTERNS: Record<Colour, string> = {
  red: 'M2-14h.1M9-6h.1M2 2h.1M-8 14h.1',
  green: 'M-2-12l4 5 4-5 4 5M-2 2l4 5 4-5 4 5',
  blue: 'M-3-15h15M-3-6h15M-3 3h15',
  yellow: '',
};

function SockArt({ colour }: { readonly colour: Colour }) {
  return (
    <>
      <path
        d="M-6-26h21v34q0 14-14 16h-16q-12-10 0-17l9-3z"
        fill={SOCK_COLOURS[colour]}
        strokeWidth={3}
      />
      <path
        d={SOCK_PATTERNS[colour]}
        stroke="#fff"
        strokeWidth={colour === 'red' ? 6 : 3}
        fill="none"
      />
    </>
  );
}

const BASKETS = [
  { id: 'near', x: 2, y: 8.7, sign: '1', fan: 'fan' },
  { id: 'far', x: 3.6, y: 8.7, sign: '2', fan: 'farFan' },
  { id: 'end', x: 5.2, y: 8.7, sign: '', fan: '' },
] as const;

export function Laundry({ world: { socks, baskets, belt, bodies } }: Props) {
  // One list, so that a sock keeps its element and is seen to fly.
  const all = [
    ...socks.map((sock) => ({ ...sock, y: BELT.y })),
    ...BASKETS.flatMap(({ id, x, y }) =>
      baskets[id].map((sock) => ({
        ...sock,
        x: x + ((sock.id * 7) % 5) * 0.11 - 0.22,
        y: y - 0.2,
      })),
    ),
  ].sort((one, other) => one.id - other.id);
  return (
    <g {...OUTLINE}>
      <rect x={30} y={694} width={515} height={72} rx={30} fill="#a89a90" />
      <path
        d="M52 730h472"
        stroke="#c4b8ae"
        strokeWidth={56}
        strokeLinecap="butt"
        strokeDasharray="22 18"
        className="sl-glide"
        style={{ strokeDashoffset: -belt * 100 }}
      />
      <path d="M242 640h104q22 0 22 22v8l10 20h-36l10-20v-10H242z" fill="#b08fd6" />
      {all.map((sock) => (
        <g key={sock.id} {...placed(sock)}>
          <SockArt colour={sock.colour} />
        </g>
      ))}
      {BASKETS.map(({ id, x, y, sign, fan }) => (
        <g key={id} transform={`translate(${x * 100} ${y * 100})`}>
          <path d="M-56-8h112l-12 70h-88z" fill={sign ? '#e2b278' : '#9fc3d6'} />
          <path d="M-50 16h100M-46 40h92" stroke={INK} strokeWidth={2} opacity={0.3} />
          <text y={42} className="sl-sign">
            {sign}
          </text>
          {(bodies.sorter.effort[fan] ?? 0) > 0.05 && (
            <path
              d="M-18-170v90M0-165v110M18-170v90"
              stroke="#fff"
              strokeWidth={6}
              className="sl-stream"
            />
          )}
        </g>
      ))}
    </g>
  );
}

const PETALS = ['#f5a3c7', '#fff', '#ffab70', '#c7a4e8'];

export function Flowers({ world: { soil } }: Props) {
  return FLOWERS.map(({ x, y }, index) => {
    const thirst = thirstOf(soil[index]);
    const blooms = thirst === 'blooming';
    return (
      <g key={index} transform={`translate(${x * 100} ${y * 100})`} {...OUTLINE} strokeWidth={3}>
        <ellipse
          cy={16}
          rx={42}
          ry={30}
          stroke="none"
          fill={
            thirst === 'drowned'
              ? '#7fb9dd'
              : `color-mix(in srgb, #55392a ${soil[index] * 100}%, #dcc08f)`
          }
        />
        <g className="sl-flower" data-thirst={thirst}>
          <path d="M0 24V-6" stroke="#4f8f45" strokeWidth={6} />
          {[0, 60, 120, 180, 240, 300].map((angle) => (
            <ellipse
              key={angle}
              cy={-20}
              rx={11}
              ry={14}
              transform={`translate(0 -14) rotate(${angle})`}
              fill={blooms ? PETALS[index % PETALS.length] : '#c2ab86'}
            />
          ))}
          <circle cy={-14} r={15} fill={blooms ? '#f8d34a' : '#dcc99a'} />
          <Face mood={blooms ? 'happy' : 'sad'} y={-15} scale={0.5} />
        </g>
      </g>
    );
  });
}

export function Cat({ world: { cat, bodies } }: Props) {
  const isWalking = cat.pose === 'coming' || cat.pose === 'going';
  const isLit = isOn(bodies.lamp.effort.light ?? 0);
  const moods = {
    away: isLit ? 'sad' : 'asleep',
    visiting: isLit ? 'happy' : 'sad',
    coming: 'awake',
    going: 'awake',
  } as const;
  return (
    <g {...placed(cat)} {...OUTLINE}>
      <g transform={cat.pose === 'going' || cat.pose === 'away' ? 'scale(-1 1)' : undefined}>
        <g className={isWalking ? 'sl-trot' : undefined}>
          <path d="M36 8q30-4 22-36" fill="none" strokeWidth={15} />
          <path d="M36 8q30-4 22-36" fill="none" strokeWidth={8} stroke="#f4a55c" />
          {isWalking && <path d="M-4 24v12M28 24v12" strokeWidth={9} />}
          <ellipse cx={12} cy={8} rx={34} ry={22} fill="#f4a55c" />
          <path d="M20-11v12M31-8v10" stroke="#cf7a33" strokeWidth={5} />
          <g transform="translate(-14 -8)">
            <path d="M-23-8l-1-22 15 10h18l15-10-1 22q8 30-23 30t-23-30z" fill="#f8bd80" />
            <Face mood={moods[cat.pose]} scale={0.75} y={1} />
          </g>
        </g>
      </g>
    </g>
  );
}

export function Crumbs({ world: { crumbs } }: Props) {
  return crumbs.map(({ id, x, y }) => (
    <path
      key={id}
      d="M-7-4l7-4 8 5-2 8-10 2z"
      transform={`translate(${x * 100} ${y * 100}) rotate(${id * 47})`}
      fill="#9a6230"
      stroke="#6b4020"
      strokeWidth={2}
    />
  ));
}

const CLOUDS = [
  [800, 90, 70],
  [890, 130, 84],
  [790, 220, 76],
  [1040, 110, 80],
  [930, 260, 92],
  [1060, 260, 72],
  [820, 400, 90],
  [1020, 420, 96],
];

export function Air({ world }: Props) {
  const { smoke, bodies } = world;
  const { light = 0 } = bodies.lamp.effort;
  return (
    <g pointerEvents="none">
      <rect
        x={610}
        y={560}
        width={530}
        height={430}
        fill="#2c2a5c"
        opacity={0.26 * (1 - light)}
        className="sl-glide"
      />
      <circle
        cx={bodies.lamp.x * 100 + 20}
        cy={bodies.lamp.y * 100 - 24}
        r={190}
        fill="url(#sl-glow)"
        opacity={light}
        className="sl-glide"
      />
      {CLOUDS.map(([x, y, radius], index) => (
        <circle
          key={index}
          cx={x}
          cy={y}
          r={radius * 1.5}
          fill="url(#sl-smoke)"
          className="sl-glide"
          opacity={Math.min(0.85, Math.max(0, smoke * 2 - index * 0.14))}
        />
      ))}
      {panSmokes(world) && (
        <path
          d="M775 60q-16-20 0-36t0-30M802 62q-16-20 0-36t0-30"
          fill="none"
          stroke="#554c47"
          strokeWidth={8}
          strokeLinecap="round"
          className="sl-stream"
        />
      )}
    </g>
  );
}

export function Gauges({ world: { temperature, smoke } }: Props) {
  const gauges = [
    {
      x: 875,
      y: 606,
      text: `${Math.round(temperature)} °C`,
      fill: `color-mix(in srgb, #ffb08f ${Math.min(100, Math.max(0, (temperature - 14) * 9))}%, #cdeaf6)`,
    },
    ...(smoke > 0
      ? [{ x: 790, y: 170, text: `${Math.round(smoke * 100)} %`, fill: '#eee6df' }]
      : []),
  ];
  return gauges.map(({ x, y, text, fill }) => (
    <g key={x} transform={`translate(${x} ${y})`}>
      <rect x={-56} y={-25} width={112} height={50} rx={25} fill={fill} {...OUTLINE} />
      <text y={11} className="sl-sign sl-gauge">
        {text}
      </text>
    </g>
  ));
}
