// The plan that a player is arranging. The rules hear of it only at End Turn.
import { z } from 'zod';
import { KINDS, kindsIn, pileOf, type Kind } from '../../rules/kinds.ts';
import type { View } from '../../rules/view.ts';

const heldSchema = z.object({ id: z.int(), kind: z.literal(KINDS) });

export const draftSchema = z.object({
  turn: z.int(),
  hand: z.array(heldSchema),
  plan: z.array(heldSchema),
  /** Whether End Turn was pressed, and the rules don't have all of the plan yet. */
  sending: z.boolean(),
  /** How many cards have had an id. */
  dealt: z.int(),
});

export type Held = z.infer<typeof heldSchema>;
export type Draft = z.infer<typeof draftSchema>;
export type Zone = 'hand' | 'plan';

export const NO_DRAFT: Draft = { turn: 0, hand: [], plan: [], sending: false, dealt: 0 };

export const kindsOf = (cards: readonly Held[]): Kind[] => cards.map(({ kind }) => kind);

export function zoneOf(draft: Draft, card: Held): Zone {
  return draft.plan.some(({ id }) => id === card.id) ? 'plan' : 'hand';
}

export function moved(draft: Draft, card: Held, zone: Zone, place: number): Draft {
  const without = (cards: readonly Held[]) => cards.filter(({ id }) => id !== card.id);
  const rest = { hand: without(draft.hand), plan: without(draft.plan) };
  return { ...draft, ...rest, [zone]: rest[zone].toSpliced(place, 0, card) };
}

/**
 * Brings a draft into line with the match, and keeps what it can of the player's order. `open`:
 * the plan may go on beyond the cards that the rules have. It is the same draft if it fits.
 */
export function reconciled(draft: Draft, { turn, own }: View, open: boolean): Draft {
  if (!own) return draft;
  const sameTurn = draft.turn === turn;
  const missing = pileOf([...kindsIn(own.hand), ...own.plan]);
  const stillHeld = (cards: readonly Held[]) =>
    cards.filter(({ kind }) => missing[kind] > 0 && missing[kind]--);
  let plan = sameTurn ? stillHeld(draft.plan) : [];
  const kept = stillHeld(draft.hand);
  const drawn = kindsIn(missing).map((kind, index) => ({ id: draft.dealt + index, kind }));
  let hand = [...kept, ...drawn];
  const agrees =
    own.plan.every((kind, place) => plan.at(place)?.kind === kind) &&
    (open || plan.length === own.plan.length);
  if (!agrees) {
    const pool = [...plan, ...hand];
    plan = own.plan.flatMap((kind) => pool.splice(kindsOf(pool).indexOf(kind), 1));
    hand = pool;
  }
  const sending = draft.sending && sameTurn && open && agrees;
  const next = { turn, hand, plan, sending, dealt: draft.dealt + drawn.length };
  return JSON.stringify(next) === JSON.stringify(draft) ? draft : next;
}
