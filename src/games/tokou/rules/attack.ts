import type { Rng } from '../../../engine/index.ts';
import { draw } from './deck.ts';
import type { Card } from './designs.ts';
import type { Result } from './events.ts';
import type { Family } from './kinds.ts';
import type { Player } from './state.ts';

export function hurt(player: Player, damage: number): void {
  player.health = Math.max(0, player.health - damage);
}

export function isHostile({ damage, burn, stun, drain }: Card): boolean {
  return damage + burn + stun + drain > 0;
}

/** What a card does to the opponent. Stun, burn and drain need the blow to get through. */
export function strike(card: Card, family: Family, attacker: Player, target: Player): Result {
  if (!isHostile(card)) return 'landed';
  let { damage } = card;
  if (damage > 0) {
    damage += attacker.charge;
    attacker.charge = 0;
  }
  if (family === 'melee' && target.parry > 0) {
    hurt(attacker, target.parry);
    target.parry = 0;
    return 'parried';
  }
  if (family === 'range' && target.dodge > 0) {
    target.dodge--;
    return 'dodged';
  }
  const absorbed = card.pierce > 0 ? 0 : Math.min(target.guard, damage);
  target.guard -= absorbed;
  if (damage > 0 && absorbed === damage) return 'blocked';
  hurt(target, damage - absorbed);
  if (card.stun > 0) target.stun = 1;
  target.burn += card.burn;
  const stolen = Math.min(card.drain, target.energy);
  target.energy -= stolen;
  attacker.energy += stolen;
  return 'landed';
}

/** What a card does for its own fighter, whether or not it lands. */
export function brace(card: Card, player: Player, fullHealth: number, rng: Rng): void {
  player.guard += card.guard;
  player.parry += card.parry;
  player.dodge += card.dodge;
  player.charge += card.charge;
  player.health = Math.min(fullHealth, player.health + card.heal);
  if (card.draw > 0) draw(player, card.draw, rng);
}
