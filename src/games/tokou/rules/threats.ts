// Rough guesses at the damage that a fighter could deal in one turn.
import type { Combo } from './combos.ts';
import type { Card } from './designs.ts';
import { KINDS, sizeOf, type Kind } from './kinds.ts';
import type { Player } from './state.ts';

/** Combos overlap and cost energy, so only this share of their bonuses counts, and only so much. */
const BONUS = { share: 0.6, perEnergy: 0.9 };
/** What an unseen hand deals for each point of energy, and how much energy it can use for each card. */
const UNSEEN = { perEnergy: 3.3, energyPerCard: 1.8, cardsToCome: 3 };

const harmOf = ({ damage, burn, charge }: Pick<Card, 'damage' | 'burn' | 'charge'>) =>
  damage + burn + charge;

export class Threats {
  /** A bit for each combo that the hand held, when `known` was last asked. */
  combos = 0;
  /** The kinds that do harm, the most for their cost first. */
  private readonly thriftiest: readonly Kind[];
  /** By how many of each kind a hand has, up to the longest run. */
  private readonly held = new Map<number, { combos: number; bonus: number }>();

  constructor(
    private readonly cards: readonly Card[],
    private readonly book: readonly Combo[],
  ) {
    const yieldOf = (kind: Kind) => harmOf(cards[kind]) / cards[kind].cost;
    this.thriftiest = KINDS.filter((kind) => yieldOf(kind) > 0).sort(
      (a, b) => yieldOf(b) - yieldOf(a) || cards[b].cost - cards[a].cost,
    );
  }

  /** With the cards in the hand. */
  known({ hand, energy, charge }: Player): number {
    let harm = charge;
    let left = energy;
    for (const kind of this.thriftiest) {
      const card = this.cards[kind];
      for (let count = hand[kind]; count > 0 && card.cost <= left; count--) {
        harm += harmOf(card);
        left -= card.cost;
      }
    }
    const { combos, bonus } = this.combosOf(hand);
    this.combos = combos;
    return harm + Math.min(BONUS.share * bonus, BONUS.perEnergy * energy);
  }

  /** By what everyone can see. */
  likely({ hand, energy, charge }: Player): number {
    const usable = UNSEEN.energyPerCard * (sizeOf(hand) + UNSEEN.cardsToCome);
    return charge + UNSEEN.perEnergy * Math.min(energy, usable);
  }

  private combosOf(hand: readonly number[]): { combos: number; bonus: number } {
    let key = 0;
    for (const count of hand) key = 4 * key + Math.min(count, 3);
    let found = this.held.get(key);
    if (found) return found;
    found = { combos: 0, bonus: 0 };
    for (const { index, masks, bonus } of this.book) {
      if (!fills(hand, masks)) continue;
      found.combos |= 1 << index;
      found.bonus += harmOf(bonus);
    }
    this.held.set(key, found);
    return found;
  }
}

/** Whether the hand has a card for each place of a run. */
function fills(hand: readonly number[], masks: readonly number[]): boolean {
  const left = [...hand];
  return masks.every((mask) => {
    const kind = left.findIndex((count, kind) => count > 0 && (mask >> kind) & 1);
    return kind >= 0 && left[kind]-- > 0;
  });
}
