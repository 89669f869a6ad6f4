import type { Lesson } from '../../../ui/index.ts';

export const tutorial: readonly Lesson[] = [
  {
    title: 'Spot it, or lose it',
    opening: ['0:-1,0', '1:0,-1', '0:0,0', '1:1,1'],
    steps: [
      { text: 'You are X. Make three in a row.', move: '1,0', replies: ['1:-1,1'] },
      {
        text: 'No point yet! A line counts only if you claim it before your next mark. Drag across it, or pick its two ends.',
        move: '-1,0..1,0',
      },
    ],
    closing: 'A point. In a real match nothing lights up: you must see your lines yourself.',
  },
  {
    title: 'No more draws',
    opening: ['0:0,0', '1:-1,-1', '0:1,-1', '1:-1,1', '0:-1,0', '1:1,0'],
    steps: [
      {
        text: 'Three tiles left, and no line. Take the top one. When only one is left, the board grows, so you both get as many marks.',
        move: '0,-1',
        replies: ['1:0,1'],
      },
      {
        text: 'The board grew, and old marks still count. Carry your pair into the new ring.',
        move: '-2,0',
        replies: ['1:-2,-2'],
      },
      { text: 'Claim it.', move: '-2,0..0,0' },
    ],
    closing:
      'One mark can make several lines, so look in every direction. Take care: a false claim costs you the rest of that turn’s claims.',
  },
];
