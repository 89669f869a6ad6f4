import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Seat } from '../../../../engine/index.ts';
import { announce, playSound, type ViewProps } from '../../../../ui/index.ts';
import { combosIn } from '../../rules/combos.ts';
import { costOf, whyTooDear } from '../../rules/energy.ts';
import { COMMIT, type Move } from '../../rules/move.ts';
import type { Table } from '../../rules/table.ts';
import type { TokouScene } from '../playback.ts';
import { COMBO, placed, REFUSE, SEAL, SLIDE } from '../sounds.ts';
import { kindsOf, moved, NO_DRAFT, reconciled, zoneOf } from './draft.ts';
import type { Draft, Held, Zone } from './draft.ts';
import { useStoredPlan } from './stored-plan.ts';

/** If a move is refused or lost, the cards unlock after this long. */
const PATIENCE_MS = 6000;

export interface PlanningProps {
  readonly table: Table;
  readonly scene: TokouScene;
  readonly seat: Seat;
  readonly fighting: boolean;
  readonly play: (move: Move) => void;
  readonly prepare: ViewProps<Move>['prepare'];
}

export interface Planning {
  readonly draft: Draft;
  /** How many of the plan's first cards the rules already have. They can't be moved. */
  readonly sealed: number;
  readonly locked: boolean;
  /** The last card that was sent back, and why. */
  readonly refusal?: { readonly id: number; readonly reason: string; readonly count: number };
  readonly move: (card: Held, zone: Zone, place: number) => void;
  readonly endTurn: () => void;
}

export function usePlanning(props: PlanningProps): Planning {
  const { table, scene, seat, fighting, play, prepare } = props;
  const { view, moves } = scene.frame;
  const cards = table.cards[seat];
  const open = moves.length > 0;
  const [kept, setKept] = useState(NO_DRAFT);
  const [stored, store, loaded] = useStoredPlan(seat, scene.frame.outcome !== null);
  const hasRestored = useRef(false);
  const [refusal, setRefusal] = useState<Planning['refusal']>();
  // The next turn's cards are dealt once the fight has been shown.
  const draft = fighting ? kept : reconciled(kept, view, open);
  if (draft !== kept) setKept(draft);
  const sealed = view.own?.plan.length ?? 0;
  const energyLeft = view.corners[seat].energy - costOf(cards, kindsOf(draft.plan));
  const locked = fighting || !open || draft.sending;
  // A lesson follows each card as it is played, so there none waits for End Turn.
  const inLesson = scene.hint !== undefined && !scene.stopwatch;

  const change = (next: Draft) => {
    setKept(next);
    setRefusal(undefined);
    if (!inLesson) store(next);
  };

  // A plan from before a reload, or from another tab, which then does any sending itself.
  const restore = useEffectEvent((saved: Draft | undefined) => {
    const isFirst = !hasRestored.current;
    hasRestored.current = true;
    if (!saved || saved === kept || saved.turn !== view.turn || locked) return;
    // Only a plan that stopped halfway goes on by itself: any other may have been taken back.
    setKept({ ...saved, sending: saved.sending && isFirst && sealed > 0 });
  });
  useEffect(() => (loaded ? restore(stored) : undefined), [stored, loaded]);

  const unsent = fighting || !open ? [] : kindsOf(draft.plan.slice(sealed));
  const hasPlan = !fighting && open && draft.plan.length > 0;
  const tellOfPlan = useEffectEvent(() => prepare?.(unsent, hasPlan ? COMMIT : undefined));
  const unsentKinds = unsent.join();
  useEffect(() => tellOfPlan(), [unsentKinds, hasPlan, sealed, view.turn]);

  // Each move waits for the one before, so that none can slip into the next turn.
  const sending = draft.sending && !fighting;
  const sendNext = useEffectEvent(() => play(draft.plan.at(sealed)?.kind ?? COMMIT));
  useEffect(() => {
    if (!sending) return undefined;
    sendNext();
    const timer = setTimeout(() => setKept((old) => ({ ...old, sending: false })), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [sending, sealed]);

  const move = (card: Held, zone: Zone, wanted: number) => {
    if (locked || draft.plan.slice(0, sealed).includes(card)) return;
    const joins = zone === 'plan' && zoneOf(draft, card) === 'hand';
    const reason = joins ? whyTooDear(cards[card.kind], energyLeft) : undefined;
    if (reason !== undefined) {
      playSound(REFUSE);
      return setRefusal({ id: card.id, reason, count: (refusal?.count ?? 0) + 1 });
    }
    if (inLesson && joins) {
      play(card.kind);
      if (card.kind !== scene.hint) return;
    }
    const next = moved(draft, card, zone, Math.max(wanted, zone === 'plan' ? sealed : 0));
    const place = next[zone].indexOf(card);
    const combo = zone === 'plan' ? combosIn(table.combos, kindsOf(next.plan))[place] : undefined;
    playSound(zone === 'plan' ? [...placed(place), ...(combo ? COMBO : [])] : SLIDE);
    announce(
      `${cards[card.kind].name} is card ${place + 1} of your ${zone}.${combo ? ` It finishes ${combo.name}.` : ''}`,
    );
    change(next);
  };

  const endTurn = () => {
    if (locked) return;
    playSound(SEAL);
    if (inLesson) play(COMMIT);
    else change({ ...draft, sending: true });
  };

  return { draft, sealed, locked, refusal, move, endTurn };
}
