import type { Card } from './designs.ts';
import type { Kind } from './kinds.ts';
import type { Options } from './options.ts';

export function gainOn(turn: number, { energy, energyGrowth }: Options): number {
  return energy + (turn - 1) * energyGrowth;
}

export function costOf(cards: readonly Card[], plan: readonly Kind[]): number {
  let cost = 0;
  for (const kind of plan) cost += cards[kind].cost;
  return cost;
}

/** Why a card can't be paid for from this much energy, if it can't. */
export function whyTooDear({ name, cost }: Card, energy: number): string | undefined {
  return affords(energy, cost)
    ? undefined
    : `${name} costs ${cost} energy, and you have ${energy} left.`;
}

export function affords(energy: number, cost: number): boolean {
  return cost <= energy;
}
