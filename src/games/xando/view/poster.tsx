import { Fighter } from './art/fighter.tsx';
import { CANVAS, GOLD, INK, SEAT_COLOURS } from './art/palette.ts';
import { burstPoints, raysPath } from './art/shapes.tsx';

const [RED, BLUE] = SEAT_COLOURS;

/** The ring's floor in perspective: `across` runs from -1 to 1, and `depth` from 0 at the back. */
function floor(across: number, depth: number): string {
  return `${400 + across * (290 + depth * 250)} ${400 + depth * 130 + depth * depth * 80}`;
}

function gridLines(parts: number): string {
  return Array.from({ length: parts - 1 }, (_, index) => {
    const share = (index + 1) / parts;
    const across = share * 2 - 1;
    return `M${floor(across, 0)}L${floor(across, 1)}M${floor(-1, share)}L${floor(1, share)}`;
  }).join('');
}

/** The picture on the arcade's front page. */
export function Poster() {
  return (
    <svg viewBox="0 0 800 600" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <rect width="800" height="600" fill="#34195c" />
      <g transform="translate(400 250)">
        <path d={raysPath(700, 16)} fill="#4a2380" />
        <circle r="230" fill="#ff8a5c" opacity="0.14" />
        <circle r="150" fill={GOLD} opacity="0.14" />
      </g>
      <rect y="400" width="800" height="200" fill={INK} />
      {[RED, CANVAS, BLUE].map((colour, rope) => (
        <path
          key={colour}
          d={`M-20 ${290 + rope * 62}L110 ${262 + rope * 44}Q400 ${278 + rope * 44} 690 ${262 + rope * 44}L820 ${290 + rope * 62}`}
          fill="none"
          stroke={colour}
          strokeWidth="8"
          opacity="0.75"
        />
      ))}
      <g stroke={INK} strokeWidth="5">
        <rect x="96" y="236" width="28" height="172" rx="12" fill={RED} />
        <rect x="676" y="236" width="28" height="172" rx="12" fill={BLUE} />
      </g>
      <path d={`M${floor(-1, 0)}L${floor(1, 0)}L${floor(1, 1)}L${floor(-1, 1)}Z`} fill={CANVAS} />
      <path d={gridLines(9)} stroke="#dcc7a1" strokeWidth="2.5" />
      <path d={gridLines(3)} stroke="#4a2380" strokeWidth="7" />
      <g fill="none" strokeWidth="6" strokeLinecap="round">
        <path d="M377 560l46 16m0-16l-46 16M481 534l42 13m-6-13l-33 13" stroke={RED} />
        <ellipse cx="290" cy="568" rx="27" ry="9" stroke={BLUE} />
        <ellipse cx="400" cy="485" rx="22" ry="6" stroke={BLUE} />
      </g>
      <g transform="translate(412 222)" stroke={INK} strokeWidth="6" strokeLinejoin="round">
        <polygon points={burstPoints(128)} fill={GOLD} />
        <polygon points={burstPoints(70)} fill={CANVAS} stroke="none" />
      </g>
      <g transform="translate(205 325) scale(1.85)">
        <Fighter seat={0} pose="punch" />
      </g>
      <g transform="translate(598 325) scale(-1.85 1.85)">
        <Fighter seat={1} pose="guard" />
      </g>
    </svg>
  );
}
