import { CANVAS, GLOVE_COLOURS, GOLD, INK, SEAT_COLOURS } from './palette.ts';
import { burstPoints, Glove } from './shapes.tsx';

export type Pose = 'rest' | 'guard' | 'punch' | 'hurt' | 'cheer' | 'down';

type Placing = readonly [x: number, y: number, degrees: number];

const STANCES: Readonly<Record<Pose, { body: string; back: Placing; front: Placing }>> = {
  rest: { body: '', back: [-66, 30, 105], front: [66, 30, 70] },
  guard: { body: 'rotate(4)', back: [-44, 26, -35], front: [72, -8, -50] },
  punch: { body: 'rotate(11)', back: [-50, 22, -50], front: [98, -20, -14] },
  hurt: { body: 'rotate(-15)', back: [-76, -22, -140], front: [72, -34, -50] },
  cheer: { body: 'translate(0 -6)', back: [-76, -58, -115], front: [76, -58, -65] },
  down: { body: 'translate(0 22) rotate(-68)', back: [-58, 32, 110], front: [62, 32, 70] },
};

const LINE = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const;
const CROSS = 'M-38-46L36 44M38-46L-36 44';

/** X or O as a boxer, facing right, within about 100 of the origin. */
export function Fighter({ seat, pose }: { readonly seat: number; readonly pose: Pose }) {
  const { body, back, front } = STANCES[pose];
  const colour = SEAT_COLOURS[seat];
  const glove = ([x, y, degrees]: Placing) => (
    <Glove colour={GLOVE_COLOURS[seat]} transform={`translate(${x} ${y}) rotate(${degrees})`} />
  );
  const arm = (side: number, [x, y]: Placing) =>
    `M${side * 22} 4Q${side * 58} ${y / 2 + 22} ${x} ${y}`;
  const limbs = `${arm(-1, back)}${arm(1, front)}M-26 44L-36 76M26 44L36 76`;
  return (
    <g>
      <ellipse cy="88" rx="68" ry="9" fill="#000" opacity="0.3" />
      <g className="fighter" data-pose={pose}>
        <g transform={body}>
          <path d={limbs} stroke={INK} strokeWidth="15" {...LINE} />
          <path d={limbs} stroke={colour} strokeWidth="7" {...LINE} />
          {[-36, 36].map((x) => (
            <path
              key={x}
              d={`M${x - 11} 70h19v5q15 1 15 13h-34z`}
              fill={CANVAS}
              stroke={INK}
              strokeWidth="4"
              strokeLinejoin="round"
            />
          ))}
          {seat === 0 ? (
            <>
              <path d={CROSS} stroke={INK} strokeWidth="52" {...LINE} />
              <path d={CROSS} stroke={colour} strokeWidth="43" {...LINE} />
              <path
                d="M-50-48q2-10 12-11M28-52q4-7 12-7"
                stroke="#ffb9be"
                strokeWidth="5"
                {...LINE}
              />
            </>
          ) : (
            <>
              <circle cy="-4" r="59" fill={colour} stroke={INK} strokeWidth="4.5" />
              <circle cx="2" cy="-4" r="36" fill={CANVAS} stroke={INK} strokeWidth="4" />
              <path d="M-46-20q8-26 34-31" stroke="#c4f5fb" strokeWidth="5" {...LINE} />
            </>
          )}
          <Face pose={pose} fierce={seat === 0} />
          {glove(back)}
          {glove(front)}
        </g>
      </g>
      {pose === 'down' &&
        [-52, -14, 24].map((x, index) => (
          <polygon
            key={x}
            points={burstPoints(12, 5)}
            transform={`translate(${x} ${index === 1 ? -76 : -62})`}
            fill={GOLD}
          />
        ))}
    </g>
  );
}

const MOUTHS: Readonly<Record<Pose, string>> = {
  rest: 'M-6 12Q4 19 14 10',
  guard: 'M-9 10L16 7Q15 19 3 19Q-7 19-9 10Z',
  punch: 'M-8 8H16Q17 22 4 22Q-8 22-8 8Z',
  hurt: 'M-5 19Q-5 7 4 7Q13 7 13 19Z',
  cheer: 'M-11 5H18Q17 24 4 24Q-10 24-11 5Z',
  down: 'M-8 15q4-6 8 0t8 0t8 0',
};

const SHUT_EYES: Partial<Record<Pose, string>> = {
  hurt: 'M-17-18l12 7l-12 6M23-18l-12 7l12 6',
  cheer: 'M-18-8q7-13 14 0M9-8q7-13 14 0',
  down: 'M-17-17l12 12m0-12l-12 12M10-17l12 12m0-12l-12 12',
};

function Face({ pose, fierce }: { readonly pose: Pose; readonly fierce: boolean }) {
  const mouth = MOUTHS[pose];
  const shut = SHUT_EYES[pose];
  const brows = fierce || pose !== 'rest' ? 'M-22-27L-2-19M27-27L8-19' : 'M-17-25l11-2M22-25l-11-2';
  return (
    <g stroke={INK} strokeWidth="4" {...LINE}>
      {!shut &&
        [-10, 16].map((x) => (
          <g key={x} className="fighter-eye">
            <ellipse cx={x} cy="-10" rx="9" ry="10" fill="#fff" strokeWidth="3" />
            <circle cx={x + 3} cy="-9" r="4.3" fill={INK} stroke="none" />
          </g>
        ))}
      <path d={shut ?? brows} strokeWidth="5" />
      <path d={mouth} fill={mouth.endsWith('Z') ? '#fff' : 'none'} strokeWidth="3.5" />
    </g>
  );
}
