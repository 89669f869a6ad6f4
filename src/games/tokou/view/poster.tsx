import { LOOKS } from './art/looks.ts';
import { starPath } from './art/missiles.tsx';
import { GOLD, INK, PAPER } from './art/palette.ts';
import { Rig } from './art/rig.tsx';
import { Backdrop, Boards } from './art/scenery.tsx';

const { kaen, goro, suzu } = LOOKS;

/** The picture on the arcade's front page. */
export function Poster() {
  return (
    <svg viewBox="0 0 800 600" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <g transform="translate(-200 0) scale(0.75)">
        <Backdrop />
        <g transform="translate(0 640)">
          <Boards />
        </g>
      </g>
      <g transform="translate(415 292) scale(0.66)">
        <Rig build={suzu.build} pose="soar" />
      </g>
      <path
        d={starPath(10, 96, 40)}
        transform="translate(420 385)"
        fill={GOLD}
        stroke={INK}
        strokeWidth="5"
      />
      <path d={starPath(10, 52, 22)} transform="translate(420 385)" fill={PAPER} />
      <g transform="translate(625 560) scale(-1.15 1.15)">
        <Rig build={goro.build} pose="guard" />
      </g>
      <g transform="translate(235 560) scale(1.15)">
        <Rig build={kaen.build} pose="kick" />
      </g>
    </svg>
  );
}
