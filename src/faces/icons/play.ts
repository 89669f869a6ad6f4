// Icons for what games count and do.
import { disc, dot, type IconShape } from './shape.ts';

export const PLAY_ICONS: Record<string, IconShape> = {
  coin: {
    colour: '#f2bd3c',
    body: disc(12, 12, 10),
    lines: `${disc(12, 12, 7)}M12 8.5l2.5 3.5-2.5 3.5-2.5-3.5z`,
    words: 'gold money cash credit penny copper silver dollar income buy 🪙 💰',
  },
  card: {
    colour: '#6c9fe0',
    body: 'M2.5 6.5l9.5-3 4.5 15-9.5 3z',
    light: 'M11 3.5l10.5 2-2.8 15.5-10.5-2z',
    lines: 'M15.4 8.8l1.8 3.9-3 3.1-1.8-3.9z',
    words: 'draw deck hand 🃏',
  },
  star: {
    colour: '#f7a738',
    body: 'M12 1.8l3.1 6.6 7.2.9-5.3 5 1.4 7.2-6.4-3.5-6.4 3.5 1.4-7.2-5.3-5 7.2-.9z',
    words: 'point vp victory score glory fame prestige worth honour honor ★ ⭐',
  },
  heart: {
    colour: '#de4450',
    body: 'M12 21.5C5 16 2 12.5 2 8.3 2 2.7 9.5 1.3 12 6.8 14.5 1.3 22 2.7 22 8.3c0 4.2-3 7.7-10 13.2z',
    words: 'health life lives hp heal healer love ♥ ❤',
  },
  spade: {
    colour: '#39405a',
    body: 'M12 2c5 5 9.5 7.5 9.5 11.7 0 4.6-5.8 5.7-8.3 2.2.2 2.6 1 4.4 2.6 6.1H8.2c1.6-1.7 2.4-3.5 2.6-6.1-2.5 3.5-8.3 2.4-8.3-2.2C2.5 9.5 7 7 12 2z',
    words: '♠',
  },
  diamond: {
    colour: '#e2612f',
    body: 'M12 1.5Q15.5 7.5 20 12q-4.5 4.5-8 10.5Q8.5 16.5 4 12q4.5-4.5 8-10.5z',
    words: '♦',
  },
  club: {
    colour: '#2f6b55',
    body: 'M8.6 9.7a4.6 4.6 0 1 1 6.8 0 4.6 4.6 0 1 1-2.3 6.4c.2 2.5 1 4.2 2.6 5.9H8.3c1.6-1.7 2.4-3.4 2.6-5.9a4.6 4.6 0 1 1-2.3-6.4z',
    words: 'clover luck ♣',
  },
  sword: {
    colour: '#c9803c',
    body: 'M5.5 11.5l7 7-1.8 1.8-2.5-2.5-4 4.2L2 19.8l4.2-4-2.5-2.5z',
    light: 'M21.8 2.2l-.8 5.3-9.8 9.7-4.4-4.4L16.5 3z',
    lines: 'M10 14l7.5-7.5',
    words:
      'attack damage power strength raid strike fight knight soldier warrior blade dagger slash atk ⚔ 🗡',
  },
  shield: {
    colour: '#4f86d1',
    body: 'M12 2q4 2.5 9 2.7C21 13.5 18.5 19 12 22.3 5.5 19 3 13.5 3 4.7Q8 4.5 12 2z',
    light: 'M12 5.5q2.8 1.4 6 1.8c-.3 5.4-2 9.1-6 11.6z',
    words: 'defence defense defend guard block armour armor toughness def 🛡',
  },
  bolt: {
    colour: '#f7d343',
    body: 'M14.5 1.5L4 13.8h6.3L8.5 22.5 20 9.5h-6.6z',
    words: 'energy lightning action speed spark shock ⚡',
  },
  skull: {
    colour: '#ece6d6',
    body: 'M12 2c5.5 0 9 3.5 9 8.5 0 3.2-1.5 5-4 6V21.5H7V16.5c-2.5-1-4-2.8-4-6C3 5.5 6.5 2 12 2z',
    lines: `${disc(8.3, 11, 1.9)}${disc(15.7, 11, 1.9)}${disc(8.3, 11, 0.7)}${disc(15.7, 11, 0.7)}M10.3 18.5v3M13.7 18.5v3M11.3 15.5l.7-1.2.7 1.2z`,
    words: 'death curse pirate corsair poison skeleton assassin ghost 💀 ☠',
  },
  crown: {
    colour: '#f2bd3c',
    body: 'M4 17L2 6.5l5.8 4.3L12 3.5l4.2 7.3L22 6.5 20 17z',
    light: `M4 17h16v3.5H4z${disc(12, 12.8, 1.5)}`,
    words: 'king queen prince princess royal duke duchy noble emperor leader 👑',
  },
  gem: {
    colour: '#a56be0',
    body: 'M6.5 3.5h11L22.5 9 12 21.5 1.5 9z',
    light: 'M12 3.5L16 9H8z',
    lines: 'M1.5 9h21M8 9l4 12.5L16 9',
    words: 'mana crystal jewel magic treasure ruby relic 💎',
  },
  die: {
    colour: '#f5f0e4',
    body: 'M6.5 3h11Q21 3 21 6.5v11q0 3.5-3.5 3.5h-11Q3 21 3 17.5v-11Q3 3 6.5 3z',
    lines: [[8, 8], [16, 8], [12, 12], [8, 16], [16, 16]].map(([x, y]) => disc(x, y, 0.7)).join(''), // prettier-ignore
    words: 'dice roll reroll 🎲',
  },
  hourglass: {
    colour: '#d9a05b',
    body: 'M5 2h14v2.5H5zM5 19.5h14V22H5z',
    light: 'M7 4.5h10c0 4.5-3.7 5.5-3.7 7.5S17 15 17 19.5H7c0-4.5 3.7-5.5 3.7-7.5S7 9 7 4.5z',
    lines: 'M9 8h6M9.5 19.5l2.5-3 2.5 3',
    words: 'time turn round wait ⏳',
  },
  arrow: {
    colour: '#58b368',
    body: 'M2 9h10.5V3.5L22.3 12l-9.8 8.5V15H2z',
    words: 'move step range archer advance',
  },
  cross: {
    colour: '#d9574a',
    body: 'M6.5 3L12 8.5 17.5 3 21 6.5 15.5 12l5.5 5.5-3.5 3.5-5.5-5.5L6.5 21 3 17.5 8.5 12 3 6.5z',
    words: 'scrap trash discard destroy cancel remove ❌',
  },
  eye: {
    colour: '#f5f0e4',
    body: 'M1.3 12C6 3.7 18 3.7 22.7 12 18 20.3 6 20.3 1.3 12z',
    lines: `${disc(12, 12, 4.3)}${disc(12, 12, 1.7)}${disc(12, 12, 0.6)}`,
    words: 'lookout scout spy peek look watch seer oracle 👁',
  },
  person: {
    colour: '#e0884a',
    body: 'M12 2c3.7 0 4.4 3.5 3.2 6 3 1 6.8 2.2 6.8 4.2 0 1.7-3 1.8-4.8 1.6 1.3 3 3.8 5.4 3.8 7.7h-6.2L12 17.3l-2.8 4.2H3c0-2.3 2.5-4.7 3.8-7.7C5 14 2 13.9 2 12.2c0-2 3.8-3.2 6.8-4.2C7.6 5.5 8.3 2 12 2z',
    words: 'worker meeple pawn people villager player crew hero ally settler',
  },
  flag: {
    colour: '#de4450',
    body: 'M5.5 3.5c5-3 9 3 15.5 0l-2.5 5.3L21 14c-6.5 3-10.5-3-15.5 0z',
    light: 'M3.5 2h2v20h-2z',
    words: 'banner regatta race goal army 🚩',
  },
  key: {
    colour: '#f2bd3c',
    body: 'M10 10.7a5.6 5.6 0 1 1 3.3 3.3L11 16.3H8.7v2.4H6.3V21.5H2.2v-3z',
    light: disc(16.7, 7.3, 1.7),
    lines: dot(16.7, 7.3),
    words: 'lock thief secret 🔑',
  },
};
