// The shrine stage at dusk, as a woodblock print.
import { memo, useId } from 'react';
import { GOLD, INDIGO, INK, PAPER, VERMILION } from './palette.ts';

const count = (length: number) => Array.from({ length }, (_, index) => index);

function waves(y: number, shift: number, fill: string) {
  return count(22).map((index) => (
    <g key={index} transform={`translate(${index * 80 - shift} ${y})`}>
      <circle r="44" fill={fill} />
      <path
        d="M-43 0A43 43 0 0 1 43 0M-29 0A29 29 0 0 1 29 0M-15 0A15 15 0 0 1 15 0"
        fill="none"
        stroke="#c9e2df"
        strokeWidth="2.5"
        opacity="0.6"
      />
    </g>
  ));
}

function cloud(x: number, y: number, scale: number) {
  return (
    <path
      transform={`translate(${x} ${y}) scale(${scale})`}
      d="M0 0H210a16 16 0 0 1 0 32H170a10 10 0 0 0 0 20H290a16 16 0 0 1 0 32H70a16 16 0 0 1 0-32H96a10 10 0 0 0 0-20H0a16 16 0 0 1 0-32Z"
      fill={PAPER}
      opacity="0.5"
    />
  );
}

function pine(transform: string) {
  const crowns = [
    'translate(150 -380)',
    'translate(30 -450) scale(1.2)',
    'translate(-10 -300) scale(0.9)',
  ];
  return (
    <g transform={transform} opacity="0.92">
      <path
        d="M0 0C50-110-20-190 36-290C56-330 30-390 34-450M34-286C70-340 120-330 150-380"
        fill="none"
        stroke="#3a3550"
        strokeWidth="24"
        strokeLinecap="round"
      />
      {crowns.map((place) => (
        <g key={place} transform={place}>
          <path
            d="M-100 10Q-104-22-66-24Q-56-56-16-46Q20-68 50-36Q98-38 100 8Q0 26-100 10Z"
            fill="#2b5a5e"
          />
          <path
            d="M-70-2Q-52-22-30-8M-16-20Q8-40 30-16M36 0Q56-20 76-2"
            fill="none"
            stroke="#5c9484"
            strokeWidth="4"
            strokeLinecap="round"
          />
        </g>
      ))}
    </g>
  );
}

/** All that is behind the stage, in a box of 1600 by 640. */
export const Backdrop = memo(function Backdrop() {
  const sky = useId();
  return (
    <>
      <linearGradient id={sky} x2="0" y2="1">
        <stop offset="0.05" stopColor={INDIGO} />
        <stop offset="0.34" stopColor="#6f86a0" />
        <stop offset="0.6" stopColor="#f3c9a0" />
        <stop offset="0.8" stopColor="#f7a877" />
      </linearGradient>
      <rect width="1600" height="640" fill={`url(#${sky})`} />
      <circle cx="800" cy="330" r="178" fill="#e8593c" />
      {cloud(380, 230, 1)}
      {cloud(930, 290, 1.15)}
      <path d="M380 520Q640 440 760 312H842Q960 440 1220 520Z" fill="#55699a" />
      <path
        d="M700 369Q736 338 760 312H842Q866 338 902 369L862 358L850 388L820 360L798 394L776 360L748 384L740 356Z"
        fill={PAPER}
      />
      <path
        d="M0 520V450Q110 400 230 462Q330 430 500 520ZM1100 520Q1260 420 1380 460Q1490 390 1600 440V520Z"
        fill="#8a8aa8"
      />
      {cloud(520, 430, 0.8)}
      <rect y="506" width="1600" height="134" fill="#5f93ab" />
      <g fill="#c8452f" transform="translate(1075 524) scale(0.85)">
        <path d="M-44 0L-38-96H-27L-30 0ZM44 0L38-96H27L30 0ZM-58-76H58V-66H-58ZM-70-112Q0-100 70-112L64-96Q0-88-64-96Z" />
      </g>
      {waves(580, 0, '#4a80a0')}
      {waves(606, 40, '#38698f')}
      {pine('translate(30 640)')}
      {pine('translate(1570 640) scale(-1 1)')}
      <path d="M0 588H1600M0 616H1600" stroke={INK} strokeWidth="14" />
      <path d="M0 588H1600M0 616H1600" stroke="#b93a28" strokeWidth="8" />
      {count(8).map((index) => (
        <g
          key={index}
          transform={`translate(${100 + index * 200} 640)`}
          stroke={INK}
          strokeWidth="3"
        >
          <path d="M-9 2V-70H9V2Z" fill={VERMILION} />
          <path d="M-9-70Q-16-84 0-98Q16-84 9-70Z" fill={GOLD} />
        </g>
      ))}
    </>
  );
});

/** The boards, in a box of 1600 by 400 that may be stretched. */
export const Boards = memo(function Boards() {
  const shade = useId();
  const seams = count(25).map((index) => `M${index * 90 - 280} 0L${index * 190 - 1480} 400`);
  return (
    <>
      <linearGradient id={shade} x2="0" y2="1">
        <stop offset="0" stopColor="#d9a566" />
        <stop offset="0.3" stopColor="#a86d45" />
        <stop offset="0.62" stopColor="#3d3040" />
        <stop offset="1" stopColor="#111b30" />
      </linearGradient>
      <rect width="1600" height="400" fill={`url(#${shade})`} />
      <path d={seams.join('')} stroke={INK} strokeWidth="2" opacity="0.22" />
      <path d="M0 1H1600" stroke={INK} strokeWidth="5" />
    </>
  );
});
