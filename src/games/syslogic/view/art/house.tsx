// What never moves. Drawn in centimetres.
import { memo } from 'react';
import { CAT, FENCES, FURNITURE, ROOMS, WALLS, type Box } from '../../content/home.ts';
import { OUTLINE } from './face.tsx';

const cm = ({ x, y, width, height }: Box) => ({
  x: x * 100,
  y: y * 100,
  width: width * 100,
  height: height * 100,
});

function Floors() {
  return (
    <>
      <defs>
        <pattern id="sl-living" width={240} height={100} patternUnits="userSpaceOnUse">
          <path d="M0 0h240v100H0z" fill="#ecc48f" />
          <path d="M0 1h240M0 51h240M60 0v50M180 50v50" stroke="#dbac72" strokeWidth={3} />
        </pattern>
        <pattern id="sl-kitchen" width={110} height={110} patternUnits="userSpaceOnUse">
          <path d="M0 0h110v110H0z" fill="#fdf1dc" />
          <path d="M0 0h55v110h55V55H0z" fill="#f3cdb0" />
        </pattern>
        <pattern id="sl-laundry" width={60} height={60} patternUnits="userSpaceOnUse">
          <path d="M0 0h60v60H0z" fill="#d5ebe8" stroke="#bcdad6" strokeWidth={4} />
        </pattern>
        <pattern id="sl-bedroom" width={70} height={70} patternUnits="userSpaceOnUse">
          <path d="M0 0h70v70H0z" fill="#e5cfe0" />
          <path d="M17 17h1M52 52h1" stroke="#d4b7cf" strokeWidth={9} strokeLinecap="round" />
        </pattern>
        <pattern id="sl-garden" width={130} height={120} patternUnits="userSpaceOnUse">
          <path d="M0 0h130v120H0z" fill="#b4d884" />
          <path
            d="M20 30l4 10 5-12 3 12M85 90l4 10 5-12 3 12"
            stroke="#8fbd62"
            strokeWidth={3}
            fill="none"
          />
        </pattern>
        <radialGradient id="sl-glow">
          <stop stopColor="#fff3a8" stopOpacity={0.95} />
          <stop offset={1} stopColor="#ffe27a" stopOpacity={0} />
        </radialGradient>
        <radialGradient id="sl-smoke">
          <stop offset={0.3} stopColor="#6f6660" />
          <stop offset={1} stopColor="#6f6660" stopOpacity={0} />
        </radialGradient>
      </defs>
      <rect x={-900} y={-500} width={3400} height={2000} fill="url(#sl-garden)" />
      {Object.entries(ROOMS).map(([id, room]) => (
        <rect key={id} {...cm(room)} fill={`url(#sl-${id})`} />
      ))}
    </>
  );
}

function LivingRoom() {
  return (
    <>
      <ellipse
        cx={350}
        cy={335}
        rx={215}
        ry={135}
        fill="#f7e3c0"
        stroke="#e08e6d"
        strokeWidth={16}
      />
      <ellipse
        cx={350}
        cy={335}
        rx={165}
        ry={92}
        fill="none"
        stroke="#efc9a0"
        strokeWidth={8}
        strokeDasharray="2 22"
      />
      <rect {...cm(FURNITURE.sofa)} rx={26} fill="#d96f57" />
      <path d="M225 48h125v70H225zM350 48h125v70H350z" fill="#ee9179" />
      <path d="M236 36l52-8 8 48-52 8z" fill="#f6c445" />
      <path d="M418 28l50 10-10 48-50-10z" fill="#8fd0c6" />
      <rect {...cm(FURNITURE.shelf)} rx={6} fill="#b27c4c" />
      {['#6f93e0', '#f6c445', '#e8705a', '#7fbf5a', '#c7a4e8', '#fff6e6'].map((fill, book) => (
        <rect
          key={fill}
          x={640 + (book % 3) * 4}
          y={26 + book * 27}
          width={40 - (book % 3) * 4}
          height={22}
          rx={3}
          fill={fill}
          strokeWidth={3}
        />
      ))}
      <circle cx={55} cy={55} r={38} fill="#cf7f56" />
      {[0, 72, 144, 216, 288].map((angle) => (
        <path
          key={angle}
          d="M0 0q-24-26 0-52 24 26 0 52"
          transform={`translate(55 55) rotate(${angle})`}
          fill="#6fb05a"
          strokeWidth={3}
        />
      ))}
    </>
  );
}

function Kitchen() {
  return (
    <>
      <rect {...cm(FURNITURE.counter)} rx={8} fill="#8fc7b2" />
      <rect x={730} y={24} width={150} height={82} rx={10} fill="#fff6e6" />
      <path d="M822 64h50" strokeWidth={10} />
      <circle cx={790} cy={64} r={33} fill="#6b5142" />
      <circle cx={790} cy={64} r={21} fill="#e9b25c" strokeWidth={2} />
      <rect x={1030} y={34} width={92} height={64} rx={18} fill="#dcecf2" />
      <path d="M1076 22v32" strokeWidth={8} />
      <circle cx={810} cy={370} r={34} fill="#e8705a" />
      <circle cx={1050} cy={370} r={34} fill="#e8705a" />
      <rect {...cm(FURNITURE.table)} rx={28} fill="#d9a066" />
      <path d="M895 300h70v140h-70z" fill="#fff6e6" strokeWidth={3} />
      <circle cx={930} cy={370} r={26} fill="#9db8f0" strokeWidth={3} />
      <path d="M921 366h1M938 364h1M930 379h1" stroke="#e8503c" strokeWidth={16} />
    </>
  );
}

function Bedroom() {
  return (
    <>
      <rect {...cm(FURNITURE.bed)} rx={16} fill="#fff6e6" />
      <rect x={995} y={576} width={110} height={46} rx={18} fill="#fff" />
      <path d="M960 640h180v154q0 16-16 16H976q-16 0-16-16z" fill="#7fa3dd" />
      <path
        d="M964 690h172M964 750h172M1020 644v162M1080 644v162"
        stroke="#a9c3ee"
        strokeWidth={8}
        strokeLinecap="butt"
      />
      <ellipse
        cx={CAT.rug.x * 100}
        cy={CAT.rug.y * 100 + 8}
        rx={78}
        ry={50}
        fill="#f3dfae"
        stroke="#d9b878"
        strokeWidth={8}
      />
      <ellipse
        cx={CAT.cushion.x * 100 + 8}
        cy={CAT.cushion.y * 100 + 12}
        rx={50}
        ry={36}
        fill="#e8705a"
      />
      <path
        d="M880 760q-6-40 12-40t12 40q-12 10-24 0M912 770q-6-40 12-40t12 40q-12 10-24 0"
        fill="#f5a3c7"
        strokeWidth={3}
      />
    </>
  );
}

function Garden() {
  return (
    <>
      <path d="M1230 220v520M1520 320v360" stroke="#a9805a" strokeWidth={104} />
      <rect {...cm(FURNITURE.pond)} rx={38} fill="#8fd0e6" stroke="#d8d0bf" strokeWidth={12} />
      <path
        d="M1370 430a17 17 0 1 1 12 6l-10-14zM1378 590a14 14 0 1 1 10 4l-8-12z"
        fill="#6fb05a"
        strokeWidth={3}
      />
      <path
        d="M1362 505q12-20 24 0-4 12-12 16l8 10h-16l8-10q-8-4-12-16"
        fill="#ff9a55"
        strokeWidth={2}
        className="sl-fish"
      />
      {[
        [1370, 760],
        [1405, 830],
        [1385, 905],
        [1380, 250],
        [1350, 185],
      ].map(([x, y]) => (
        <ellipse key={y} cx={x} cy={y} rx={28} ry={19} fill="#e2dccb" stroke="none" />
      ))}
      {FENCES.map((fence, index) => (
        <rect key={index} {...cm(fence)} rx={8} fill="#fff6e6" />
      ))}
    </>
  );
}

export const House = memo(function House() {
  return (
    <>
      <Floors />
      <g {...OUTLINE}>
        <LivingRoom />
        <Kitchen />
        <Bedroom />
        <Garden />
        <rect x={14} y={570} width={96} height={104} rx={14} fill="#fff" />
        <circle cx={62} cy={626} r={31} fill="#8fd0e6" />
        <path d="M40 628q11-10 22 0t22 0M28 585h14" fill="none" strokeWidth={3} />
      </g>
      {WALLS.map((wall, index) => (
        <rect key={index} {...cm(wall)} rx={6} fill="#8a5a3c" />
      ))}
      <path
        d="M700 250v120M250 550h120M600 790v90M1150 210v120"
        stroke="#e2b278"
        strokeWidth={12}
      />
      <path d="M0 230v160M110 1000h160M820 1000h160M900 0h110" stroke="#cdeaf6" strokeWidth={10} />
    </>
  );
});
