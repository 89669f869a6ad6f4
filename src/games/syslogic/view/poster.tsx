import { INK } from './art/face.tsx';
import { MachineArt } from './art/machines.tsx';

const WOOL = 'M40 232C90 300 130 180 200 252S300 290 330 236';

export function Poster() {
  return (
    <svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <path d="M0 0h400v300H0z" fill="#fbe3c0" />
      <path
        d="M25 0v190M75 0v190M125 0v190M175 0v190M225 0v190M275 0v190M325 0v190M375 0v190"
        stroke="#f7d5a8"
        strokeWidth={18}
      />
      <path d="M0 190h400v110H0z" fill="#dfa971" />
      <path
        d="M250 36h100v84H250zM300 36v84M250 78h100"
        fill="#bfe3f5"
        stroke="#fff6e6"
        strokeWidth={7}
      />
      <circle cx={88} cy={112} r={96} fill="#fff3a8" opacity={0.65} />
      <g fill="none" strokeLinecap="round">
        <path d={WOOL} stroke={INK} strokeWidth={13} />
        <path d={WOOL} stroke="#ff9d2e" strokeWidth={8} />
        <path d={WOOL} stroke="#fff" strokeWidth={4} strokeDasharray="0 14" />
      </g>
      <g transform="translate(88 156) scale(1.45)">
        <MachineArt id="lamp" mood="happy" effort={{ light: 1 }} />
      </g>
      <g transform="translate(208 200) scale(1.3)">
        <MachineArt id="vacuum" mood="awake" />
      </g>
      <g transform="translate(322 196) scale(1.2)">
        <MachineArt id="gardener" mood="asleep" />
      </g>
    </svg>
  );
}
