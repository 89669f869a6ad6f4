type Drawing = readonly (readonly [fill: string, path: string])[];

const WHITE = '#f4f7f2';
const RED = '#ff6b5e';
const GOLD = '#ffcf5c';
const GREEN = '#74d67e';
const BLUE = '#7cc4ff';
const WOOD = '#d99a5b';
const INK = '#101a1f';

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
const ring = (x: number, y: number, outer: number, inner: number) =>
  disc(x, y, outer) + disc(x, y, inner);

/** Each in a box of 24. */
const DRAWINGS = new Map<string, Drawing>([
  [
    'cactus',
    [
      [
        GREEN,
        'M9 23v-7H6q-3 0-3-3V8a2 2 0 0 1 4 0v4h2V4a3 3 0 0 1 6 0v6h2V6a2 2 0 0 1 4 0v5q0 3-3 3h-3v9z',
      ],
    ],
  ],
  [
    'piano',
    [
      [WHITE, 'M1 5h22v15H1z'],
      [INK, 'M5 5h3v9H7v6H6v-6H5zM10.5 5h3v9h-1v6h-1v-6h-1zM16 5h3v9h-1v6h-1v-6h-1z'],
    ],
  ],
  [
    'anchor',
    [
      [
        BLUE,
        `${ring(12, 4, 3.4, 1.3)}M10.5 7h3v2H17v2.5h-3.5V19q4-1 5-4H16l4.5-4L23 15h-1.5Q20 22 12 23 4 22 2.5 15H1l2.5-4L8 15H5.5q1 3 5 4v-7.5H7V9h3.5z`,
      ],
    ],
  ],
  [
    'bathtub',
    [
      [
        WHITE,
        'M1 11h2V5a3.5 3.5 0 0 1 7 0H8a1.5 1.5 0 0 0-3 0v6h18v2q-1 6-4 7v2h-2v-2H7v2H5v-2q-3-1-4-7z',
      ],
      [BLUE, disc(13, 8, 2.5) + disc(19, 7, 2)],
    ],
  ],
  [
    'bicycle',
    [
      [WHITE, ring(5.5, 16, 5, 3.3) + ring(18.5, 16, 5, 3.3)],
      [RED, 'M5 16L8 8H6V6h5v2h-1v1h5l-1-5h5v2h-3l3 10h-2l-1.5-4-4 5z'],
    ],
  ],
  [
    'lighthouse',
    [
      [WHITE, 'M6 23L9 8h6l3 15z'],
      [RED, 'M8.3 11h7.4l.8 4h-9zM6.7 19h10.6l.7 4H6zM8 4l4-3.5L16 4z'],
      [GOLD, 'M9.5 4h5v4h-5zM1 2l7 4-7 3zM23 2l-7 4 7 3z'],
    ],
  ],
  [
    'teapot',
    [
      [
        BLUE,
        `M7 21q-3-3-3-6L0 8h3l3 3q2-4 6-4t6 3q6-2 6 3t-5 5l-2 3zM19.5 12v4q2.5-.5 2.5-2.5T19.5 12z${disc(12, 5, 1.8)}`,
      ],
    ],
  ],
  [
    'umbrella',
    [
      [WHITE, 'M11 11h2v9a3.5 3.5 0 0 1-7 0h2a1.5 1.5 0 0 0 3 0z'],
      [RED, 'M1 13a11 11 0 0 1 22 0q-4-3-7.3 0Q12 10 8.3 13 5 10 1 13z'],
    ],
  ],
  [
    'rocket',
    [
      [RED, 'M8 11l-5 6v3l6-2zM16 11l5 6v3l-6-2z'],
      [WHITE, 'M12 0q7 7 3.5 18h-7Q5 7 12 0z'],
      [INK, disc(12, 9, 2)],
      [GOLD, 'M9.5 19h5L12 24z'],
    ],
  ],
  [
    'snowman',
    [
      [WHITE, disc(12, 17.5, 6.3)],
      [WHITE, disc(12, 8.5, 4.4)],
      [INK, `M9 0h6v4h2v1.5H7V4h2z${disc(12, 16, 0.9)}${disc(12, 19.5, 0.9)}`],
      [RED, 'M12 8l7 1-7 1.5z'],
    ],
  ],
  [
    'guitar',
    [
      [WOOD, 'M20 0l4 4-3 1-6 6q2 4-2 6 0 7-6 6t-6-6q0-6 6-6 2-4 6-2l6-6z'],
      [INK, disc(9.5, 14.5, 2.2)],
    ],
  ],
  [
    'cake',
    [
      [WOOD, 'M2 12h20v10H2z'],
      [WHITE, 'M2 10h20v5q-2.5 3-5 0-2.5 3-5 0-2.5 3-5 0-2.5 3-5 0zM11 5h2v5h-2z'],
      [GOLD, 'M12 0q3 4 0 4.5Q9 4 12 0z'],
    ],
  ],
  [
    'telescope',
    [
      [WHITE, 'M11 12h2l5 11h-2.3L12 15l-3.7 8H6z'],
      [GOLD, 'M1 12l6-4 9-5 4-2 3.5 8-4.5 1-10 3-6.5 2z'],
    ],
  ],
  [
    'duck',
    [
      [GOLD, 'M1 10q4 4 11 2a5 5 0 1 1 7 0q5 9-7 10Q2 22 1 10z'],
      [RED, 'M20 6l4 2-4 2z'],
      [INK, disc(16.5, 7, 1)],
    ],
  ],
  [
    'crown',
    [
      [GOLD, 'M3 20L1 6l6 5 5-8 5 8 6-5-2 14z'],
      [RED, disc(12, 15, 2.2)],
    ],
  ],
  [
    'mushroom',
    [
      [WHITE, 'M9 12h6l1.5 11h-9z'],
      [RED, 'M1 14a11 12 0 0 1 22 0z'],
      [WHITE, disc(7, 10, 1.8) + disc(12.5, 6, 1.8) + disc(17.5, 10.5, 1.8)],
    ],
  ],
  [
    'kite',
    [
      [RED, 'M21 1l1 10-14 5L11 2z'],
      [GOLD, 'M21 1l-4.5 5.5L11 2zM8 16l8.5-9.5L22 11z'],
      [WHITE, 'M8 15q1 6-3 5t-3 4H.5q-1-7 4.5-5.5 2 .5 2-3z'],
    ],
  ],
  [
    'trophy',
    [
      [
        GOLD,
        'M6 2h12v2h5q0 8-7 9l-2.5 2v4H18v3H6v-3h4.5v-4L8 13Q1 12 1 4h5zM3.5 6q.5 3 3 4L6 6zM18 6l-.5 4q2.5-1 3-4z',
      ],
    ],
  ],
]);

interface LandmarkProps {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** Fills a cell. A custom prefab's landmark that has no drawing shows its first letters. */
export function Landmark({ name, x, y }: LandmarkProps) {
  const drawing = DRAWINGS.get(name);
  return (
    <g transform={`translate(${x + 0.12} ${y + 0.12}) scale(${0.76 / 24})`} fillRule="evenodd">
      {drawing?.map(([fill, path]) => <path key={path} d={path} fill={fill} />) ?? (
        <text x={12} y={18} fill={WHITE} fontSize={16} textAnchor="middle">
          {name.slice(0, 2)}
        </text>
      )}
    </g>
  );
}
