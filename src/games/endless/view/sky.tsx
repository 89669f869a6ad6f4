const CLOUD = 'M-62 0a18 18 0 0 1 8-35a30 30 0 0 1 55-14a24 24 0 0 1 38 15a17 17 0 0 1 16 34z';

/** Place, size and opacity. */
const CLOUDS = [
  [90, 150, 1.1, 0.45],
  [690, 110, 0.8, 0.4],
  [770, 300, 1.3, 0.5],
  [20, 380, 1.5, 0.55],
  [150, 540, 2.6, 0.6],
  [420, 570, 2.4, 0.5],
  [700, 545, 2.9, 0.65],
];

/** Each ring takes the sun a little lower, for as long as it has sky to sink through. */
export function Sky({ radius }: { readonly radius: number }) {
  const sunk = 170 * (1 - 1 / radius);
  return (
    <svg className="en-sky" viewBox="0 0 800 500" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <linearGradient id="en-dusk" x2={0} y2={1}>
        <stop stopColor="#8f6bb3" />
        <stop offset={0.45} stopColor="#f39a8f" />
        <stop offset={1} stopColor="#ffcf8f" />
      </linearGradient>
      <rect width={800} height={500} fill="url(#en-dusk)" />
      <g
        className="en-sun"
        style={{ transform: `translate(150px, ${190 + sunk}px)` }}
        fill="#fff3c9"
      >
        <circle r={110} opacity={0.12} />
        <circle r={72} opacity={0.2} />
        <circle r={42} />
      </g>
      {CLOUDS.map(([x, y, size, opacity]) => (
        <path
          key={x}
          d={CLOUD}
          transform={`translate(${x} ${y}) scale(${size})`}
          fill="#fff1e6"
          opacity={opacity}
        />
      ))}
    </svg>
  );
}
