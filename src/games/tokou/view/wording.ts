import { EFFECTS, type Card, type Effect, type Effects } from '../rules/designs.ts';
import { SLOTS, titleOf, type Kind } from '../rules/kinds.ts';

export const KEYWORDS: Readonly<
  Record<Effect, { readonly name: string; readonly meaning: string }>
> = {
  damage: { name: 'Damage', meaning: 'Takes health from the opponent.' },
  pierce: { name: 'Pierce', meaning: 'Ignores guard.' },
  stun: { name: 'Stun', meaning: 'The next card this turn is lost, and its combo breaks.' },
  burn: { name: 'Burn', meaning: 'Hurts at the end of each turn, and then halves.' },
  drain: { name: 'Drain', meaning: 'Steals energy that the opponent has not spent.' },
  guard: {
    name: 'Guard',
    meaning: 'Absorbs damage until the turn ends. A blow that it stops has no other effect on you.',
  },
  parry: {
    name: 'Parry',
    meaning: 'Stops the next Melee card this turn, and deals this much back.',
  },
  dodge: { name: 'Dodge', meaning: 'The next Range card this turn misses.' },
  charge: { name: 'Charge', meaning: 'Adds to the next card that deals damage, in any turn.' },
  heal: { name: 'Heal', meaning: 'Restores health.' },
  draw: { name: 'Draw', meaning: 'Draws cards, for the next turn.' },
};

export function effectsOf(effects: Effects): Effect[] {
  return EFFECTS.filter((effect) => effects[effect] > 0);
}

export function phrase(effect: Effect, amount: number): string {
  const { name } = KEYWORDS[effect];
  if (effect === 'damage') return `${amount} damage`;
  const isSwitch = effect === 'pierce' || effect === 'stun' || (effect === 'dodge' && amount === 1);
  return isSwitch ? name : `${name} ${amount}`;
}

export function describeCard(card: Card, kind: Kind): string {
  const effects = effectsOf(card).map((effect) => phrase(effect, card[effect]));
  return [card.name, titleOf(SLOTS[kind]), `costs ${card.cost}`, ...effects].join(', ');
}
