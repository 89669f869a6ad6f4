// The tower from outside, in a box of 600 by 300.
import { BONE, GOLD, INK, OUTLINE, SLIME } from './palette.ts';

const STARS = Array.from(
  { length: 46 },
  (_, star) => `M${(star * 137) % 600} ${((star * star * 29) % 230) - 20}h.1`,
).join('');

export function NightSky({ dawn = false }: { readonly dawn?: boolean }) {
  const bands = dawn ? ['#7f6bb3', '#d98aa0', '#ffc78a'] : ['#1d1033', '#2c1547', '#461c58'];
  return (
    <>
      <path d="M0-30h600v360H0z" fill={bands[0]} />
      <circle cx={300} cy={420} r={370} fill={bands[1]} />
      <circle cx={300} cy={470} r={320} fill={bands[2]} />
      {!dawn && <path d={STARS} stroke={BONE} strokeWidth={2} strokeLinecap="round" />}
      <circle cx={125} cy={dawn ? 225 : 62} r={34} fill={dawn ? '#fff0b3' : '#e9f5c4'} />
      <path
        d="M0 250l70-40 60 34 80-24 120 30 110-44 80 36 80-20v108H0z"
        fill={dawn ? '#8a5c86' : '#231238'}
      />
    </>
  );
}

export function TowerShape() {
  return (
    <g {...OUTLINE}>
      <path d="M248 290l6-72h92l6 72z" fill="#4d6148" />
      <path d="M260 218l-4-62 84-4 2 66z" fill="#3e4f86" />
      <path d="M264 156l8-58 68 4-6 50z" fill="#84407c" />
      <path d="M274 98l-10-40h12v8h12v-8h14v8h12v-8h14v8h12l-4 36z" fill="#8d2a2f" />
      <path d="M276 58Q258 40 268 12q6 22 24 26h20q18-4 24-26 10 28-8 46z" fill={BONE} />
      <path
        d="M260 236h16m44-4h16m-78 30h12m52 10h14M294 170h14m-40-4h10m14 42h14M298 112h12m14 0h8m-58 34h10"
        strokeWidth={1.5}
        opacity={0.6}
      />
      <path d="M248 218h104M250 156l96-4M266 98l80 4" strokeWidth={6} />
      <path d="M284 80l13 5-11 5zM322 80l-13 5 11 5z" fill={SLIME} strokeWidth={1} />
      <path
        d="M282 140v-14q6-12 12 0v14zM310 140v-14q6-12 12 0v14zM272 202v-18q7-14 14 0v18zM312 202v-18q7-14 14 0v18zM284 288v-30q16-26 32 0v30z"
        fill={GOLD}
      />
      <path d="M-200 330v-30q340-30 500-14t500 14v30z" fill={INK} />
      <g transform="rotate(-7 372 258)">
        <path d="M372 294v-30M340 244h66v24h-66z" fill="#6b4526" />
        <text
          x={373}
          y={261}
          textAnchor="middle"
          fontSize={12}
          textLength={56}
          fontFamily="'Permanent Marker', sans-serif"
          fill={SLIME}
          stroke="none"
        >
          KEEP OUT
        </text>
      </g>
    </g>
  );
}
