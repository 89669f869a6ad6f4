import { NightSky, TowerShape } from './art/tower.tsx';
import { ZulzoShape } from './art/zulzo.tsx';

export function Poster() {
  return (
    <svg viewBox="70 -20 460 345" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <NightSky />
      <g transform="translate(262 28) scale(1.3)">
        <ZulzoShape />
      </g>
      <g transform="translate(-105 12)">
        <TowerShape />
      </g>
    </svg>
  );
}
