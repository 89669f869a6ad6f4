import type { Seat } from '../../../engine/index.ts';
import { sizeOf, type Kind, type Pile } from './kinds.ts';

/** What everyone can see on a fighter. Guard, parry, dodge and stun end with the turn. */
export interface Condition {
  health: number;
  burn: number;
  charge: number;
  guard: number;
  parry: number;
  dodge: number;
  stun: number;
}

export interface Player extends Condition {
  /** What is left after paying for the plan. */
  energy: number;
  /** It has no order: each draw is at random, which is the same as a shuffle. */
  deck: Pile;
  hand: Pile;
  plan: Kind[];
  discard: Pile;
  ready: boolean;
  /** The plan of the turn before. */
  lastPlan: Kind[];
  /** How often each combo was finished. */
  combos: number[];
}

export type Ending = 'ko' | 'burn' | 'parry';

export interface State {
  /** From 1. */
  turn: number;
  initiative: Seat;
  players: Player[];
  fall: { seat: Seat; by: Ending } | null;
}

export interface Standing extends Condition {
  energy: number;
  /** How many cards. */
  held: number;
}

/** It gives away what a plan cost, so it is public only while no plan is secret. */
export function standingOf(player: Player): Standing {
  const { health, burn, charge, guard, parry, dodge, stun, energy } = player;
  return { health, burn, charge, guard, parry, dodge, stun, energy, held: sizeOf(player.hand) };
}
