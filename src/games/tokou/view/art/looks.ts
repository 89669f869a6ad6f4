import type { ReactNode } from 'react';
import type { Options } from '../../rules/options.ts';
import { GORO } from './goro.tsx';
import { KAEN } from './kaen.tsx';
import { BOULDER, FEATHER, FIREBALL } from './missiles.tsx';
import type { PoseName } from './poses.ts';
import type { Build } from './rig.tsx';
import { SUZU } from './suzu.tsx';

export interface Look {
  readonly build: Build;
  readonly missile: ReactNode;
  readonly colour: string;
  readonly epithet: string;
  /** By kind. */
  readonly attacks: readonly PoseName[];
  /** A CSS filter that tells apart two fighters with one body. */
  readonly dye?: string;
}

const attacksWith = (heavy: PoseName): PoseName[] => [
  'punch',
  heavy,
  'flick',
  'hurl',
  'focus',
  'rouse',
  'soar',
];

export const LOOKS: Readonly<Record<string, Look>> = {
  kaen: {
    build: KAEN,
    missile: FIREBALL,
    colour: '#f58a33',
    epithet: 'The lantern fox',
    attacks: attacksWith('kick'),
  },
  goro: {
    build: GORO,
    missile: BOULDER,
    colour: '#4a8fd0',
    epithet: 'The mountain ogre',
    attacks: attacksWith('slash'),
  },
  suzu: {
    build: SUZU,
    missile: FEATHER,
    colour: '#8a7fe0',
    epithet: 'The storm crow',
    attacks: attacksWith('slash'),
  },
};

/** A fighter from a designer's table borrows a body, in other colours. */
export function lookOf(options: Options, fighter: string): Look {
  if (Object.hasOwn(LOOKS, fighter)) return LOOKS[fighter];
  const bodies = Object.values(LOOKS);
  const place = Object.keys(options.cards).indexOf(fighter);
  const dye = `hue-rotate(${70 + ((place * 47) % 220)}deg)`;
  return { ...bodies[place % bodies.length], epithet: 'The challenger', dye };
}

export function looksOf(options: Options): Look[] {
  const [left, right] = options.fighters.map((fighter) => lookOf(options, fighter));
  const mirror = options.fighters[0] === options.fighters[1];
  return [left, mirror ? { ...right, dye: `${right.dye ?? ''} hue-rotate(150deg)` } : right];
}
