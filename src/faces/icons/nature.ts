// Icons of the land, the sea and the sky.
import { disc, dot, type IconShape } from './shape.ts';

export const NATURE_ICONS: Record<string, IconShape> = {
  sun: {
    colour: '#f5a623',
    body: 'M12 1l2.4 4.3 4.7-1.4-.9 4.7L23 12l-4.8 3 .9 5-4.8-1.3L12 23l-2.3-4.3L4.9 20l.9-5L1 12l4.8-3.4-.9-4.7 4.7 1.4z',
    light: disc(12, 12, 4.6),
    words: 'day light desert summer ☀',
  },
  moon: {
    colour: '#8f93e0',
    body: 'M11 2.2A10 10 0 1 0 21.7 14.5 8 8 0 0 1 11 2.2z',
    light: 'M17.5 3.5l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5L14 7l2.5-1z',
    words: 'night dark shadow dream 🌙',
  },
  storm: {
    colour: '#7472b8',
    body: 'M6 15a4.3 4.3 0 0 1-.3-8.5 6 6 0 0 1 11.4-.6A4.6 4.6 0 1 1 18 15z',
    light: 'M12.5 9.5L8 16.5h3.2L10 22.8l6.3-8.5H13l2-4.8z',
    words: 'thunder cloud rain weather wind air ⛈',
  },
  fire: {
    colour: '#ea5b32',
    body: 'M12 1.5c1 5 8 7.5 8 13.3C20 19.5 16.5 22.3 12 22.3S4 19.5 4 15c0-2.8 1.5-4.7 3-6.3.3 1.5.8 2.4 1.7 3C8.7 7.5 9.5 4 12 1.5z',
    light: 'M12.3 13c1.2 2 3.2 3.2 3.2 5.4 0 3.8-7 3.8-7 0 0-2.2 2.5-3 3.8-5.4z',
    words: 'flame burn dragon fireball firework lava heat smokehouse 🔥',
  },
  water: {
    colour: '#3f9bdc',
    body: 'M12 1.8c3 5 7.5 8.7 7.5 13.2a7.5 7.3 0 0 1-15 0c0-4.5 4.5-8.2 7.5-13.2z',
    lines: 'M8 15.3q.4 3 3.3 3.6',
    words: 'drop spring well ice 💧',
  },
  wave: {
    colour: '#3f9bdc',
    body: 'M2 20.5V15C5.5 14 6 4 14.5 4c3.5 0 6 2 6.5 5-3.5-1.5-6.5 0-6.5 3 0 3.3 4 4.5 7.5 3v5.5z',
    lines: 'M5.5 17.5c3.5-2 3.3-8 7-10',
    words: 'sea ocean river lake pond tide flood 🌊',
  },
  grass: {
    colour: '#8cbf45',
    body: 'M6 21Q5.5 14 1.8 9.5q5 1.5 7 6Q8.5 8 12 2.5q2.8 6 2.5 13Q17 9 22.2 7.5 18.5 13 18 21z',
    words: 'meadow plain field pasture',
  },
  tree: {
    colour: '#3d9457',
    body: 'M7 17a4.7 4.7 0 0 1-1.3-9 6.4 6.4 0 0 1 12.6 0A4.7 4.7 0 0 1 17 17z',
    light: 'M9.5 22q1.3-3.5 1-6.5L8.3 12l3.7 1.7 3.7-2.7-2.2 4.5q-.3 3 1 6.5z',
    words: 'oak 🌳',
  },
  pine: {
    colour: '#2f7d52',
    body: 'M12 1.5l5 6.5h-2.3l4.5 5.5h-2.7l4.5 5.5H3l4.5-5.5H4.8L9.3 8H7z',
    light: 'M10.3 19h3.4v3.3h-3.4z',
    words: 'forest grove 🌲',
  },
  wood: {
    colour: '#a8703c',
    body: 'M4.5 11.5L15 4c4.5-2 9 4.5 5.5 8.3L10 20z',
    light: disc(7, 16, 5),
    lines: `${disc(7, 16, 1.8)}M12.5 10.5l4.5-3.2M14.5 13.5l4-3`,
    words: 'log lumber timber woodcutter 🪵',
  },
  apple: {
    colour: '#dc4b45',
    body: 'M12 7.5c5-3 9.5 0 9 5.5-.5 5.5-4.5 10.5-9 8.3C7.5 23.5 3.5 18.5 3 13 2.5 7.5 7 4.5 12 7.5z',
    light: 'M12 6.5q.5-5 5.5-4.7-.5 4.5-5.5 4.7z',
    words: 'orchard fruit 🍎',
  },
  leaf: {
    colour: '#58b368',
    body: 'M21 3C9 2.5 2 9 5.5 18.5 15 22 21.5 15 21 3z',
    lines: 'M2.5 21.5L16 8M9.5 14.5V10M12 12h4.5',
    words: 'nature herb plant tea 🍃',
  },
  wheat: {
    colour: '#e3b341',
    body: 'M12 1.5q3.5 3.5 0 7-3.5-3.5 0-7zM12 13q0-5.5 6.5-6 0 5.5-6.5 6 0-5.5-6.5-6 0 5.5 6.5 6zM12 19q0-5.5 6.5-6 0 5.5-6.5 6 0-5.5-6.5-6 0 5.5 6.5 6z',
    lines: 'M12 8.5v14',
    words: 'grain corn farm farmer harvest mill 🌾',
  },
  stone: {
    colour: '#9aa0ab',
    body: 'M2 16l3-8.5L12.5 4l7 3.5L22 16l-4 4.5H6.5z',
    lines: 'M5 7.5l5.5 4 9-4M10.5 11.5l-1 9',
    words: 'rock ore iron brick clay earth quarry mine ballast 🪨',
  },
  mountain: {
    colour: '#8a8f9e',
    body: 'M1.3 20.5L9.5 3.5l5 9.5 2.5-4 5.7 11.5z',
    light: 'M9.5 3.5l3.6 6.9-2.1-1-1.5 2-1.5-2-1.9 1.1z',
    words: 'crag hill peak cliff ⛰',
  },
  fish: {
    colour: '#4aa8d8',
    body: 'M1.5 12C5 5 13 4.5 17.5 10.5L22.5 6.5q-1.5 5.5 0 11l-5-4C13 19.5 5 19 1.5 12z',
    lines: `${dot(6, 11)}M9 8.5q2 3.5 0 7`,
    words: 'catch 🐟',
  },
  crab: {
    colour: '#e5603f',
    body: 'M5 15c0-6.5 14-6.5 14 0s-14 6.5-14 0zM5.5 10C0 9 1 2.5 5.5 2.5L5 6l3.3-2C9.5 7 8 9.5 5.5 10zM18.5 10C24 9 23 2.5 18.5 2.5L19 6l-3.3-2c-1.2 3 .3 5.5 2.8 6z',
    lines: `M5.5 10L7 11.7M18.5 10L17 11.7M5 15l-3.3 1M6 17.5l-3 3M19 15l3.3 1M18 17.5l3 3${dot(10, 13.5)}${dot(14, 13.5)}M10.5 16.3q1.5 1 3 0`,
    words: 'lobster 🦀',
  },
  shark: {
    colour: '#66788f',
    body: 'M4 18C5.5 9 11 3.5 18.5 2.5 16 8 16.5 13 19.5 18z',
    light: 'M1.5 17q2.6-2.5 5.2 0t5.3 0 5.3 0 5.2 0v4.5h-21z',
    words: 'fin 🦈',
  },
  gull: {
    colour: '#eef1f5',
    body: 'M1.2 8C6 4 10.5 6 12 11.5 13.5 6 18 4 22.8 8c-4.5 0-7 2.5-8.3 7.5L12 19.5l-2.5-4C8.2 10.5 5.7 8 1.2 8z',
    lines: 'M4.5 6.3l.7 2.3M19.5 6.3l-.7 2.3',
    words: 'bird seagull eagle raven wing fly 🐦',
  },
  shell: {
    colour: '#e8a94e',
    body: 'M9 18L2 11.5q-.3-4 3.2-4.5Q6 3.2 9.5 4q2.5-2.5 5 0 3.5-.8 4.3 3 3.5.5 3.2 4.5L15 18l1.5 3.3h-9z',
    lines: 'M5.2 7l5.3 10.5M9.5 4l2 13M14.5 4l-2 13M18.8 7l-5.3 10.5',
    words: 'clam sand beach 🐚',
  },
  kelp: {
    colour: '#3da069',
    body: 'M10.5 22C6 16 13 13 9.5 8.5 7.5 5.5 10 2.5 13 1.5c-1 4 4.5 5.5 2.5 10.5-1.3 3.5-3.5 5-2 10zM8.5 22C2 20 5.5 15 2 10.5c6 1 5 7 6.5 11.5zM15.5 22c-.5-5.5 3-6 3.5-9l3-3.5c1 6-1 10.5-6.5 12.5z',
    words: 'seaweed weed algae',
  },
  coral: {
    colour: '#e85d75',
    body: 'M10 22v-4.5C5 17 2.5 14 2.5 9.5c0-2.2 3.2-2.2 3.2 0 0 3 1.5 4.4 4.3 4.8V10C7.5 9 6.8 7 6.8 4.5c0-2 2.9-2 2.9 0q0 2.3 1.8 2.7 2-.9 2-3.9c0-2.1 3-2.1 3 0q0 4.7-3 6.5v5.5c3.5-.5 5-2.5 5-6.3 0-2.2 3.1-2.2 3.1 0 0 5.5-2.6 8.8-7.6 9.5V22z',
    words: 'reef 🪸',
  },
  pearl: {
    colour: '#d9cdec',
    body: disc(12, 12, 8.5),
    light: disc(9.5, 9.3, 2.4),
    lines: 'M17.3 12.5q-.6 4-4.5 4.8',
    words: 'orb egg bead',
  },
  paw: {
    colour: '#b07d4f',
    body: `M12 11.5c3.5 0 7 5 6 8-1 2.7-4 1-6 1s-5 1.7-6-1c-1-3 2.5-8 6-8z${disc(4.2, 11, 2.4)}${disc(8.8, 5.8, 2.6)}${disc(15.2, 5.8, 2.6)}${disc(19.8, 11, 2.4)}`,
    words: 'beast animal creature monster wolf bear fox cat dog 🐾',
  },
};
