import { useState } from 'react';
import { ACTIONS, playSound, useAction, useDevice, useSettings } from '../../../ui/index.ts';
import type { ViewProps } from '../../../ui/index.ts';
import { cellOf, moveOf, powerCodeOf, type Move } from '../rules/move.ts';
import { preview, type Preview } from '../rules/preview.ts';
import type { State } from '../rules/state.ts';
import type { Power, Table } from '../rules/table.ts';
import { NEXT_POWER, PREVIOUS_POWER } from './actions.ts';
import { PICK_CARD } from './sounds.ts';

export interface Card {
  readonly seat: number;
  readonly power: Power;
}

/** The move that the player is putting together. */
export interface Aim {
  /** The card that was picked. One that can't be played now is only being read. */
  readonly picked?: Card;
  /** The power that the next mark will carry. */
  readonly armed?: Power;
  /** The viewer's powers that some legal move carries. */
  readonly playable: readonly Power[];
  /** Where the mark may go, given the armed power. */
  readonly cells: readonly number[];
  readonly cell?: number;
  readonly preview?: Preview;
  /** Whether one more tap makes the previewed move. */
  readonly awaitsTap: boolean;
  readonly point: (cell: number) => void;
  readonly leave: () => void;
  readonly press: (cell: number) => void;
  /** Picks a card up, or puts it back. */
  readonly pick: (card: Card) => void;
}

export function useAim(table: Table, { frame, step, play }: ViewProps<Move, State>): Aim {
  const { view: state, moves } = frame;
  const touch = useDevice() === 'touch';
  const { confirmTaps } = useSettings();
  const [pointed, setPointed] = useState<number>();
  const [draft, setDraft] = useState<{ step: number; picked?: Card; tapped?: number }>();
  const { picked, tapped } = draft?.step === step ? draft : {};

  const playable = table.hands[state.turn].filter(({ code }) =>
    moves.some((move) => powerCodeOf(move) === code),
  );
  const armed =
    picked?.seat === state.turn ? playable.find(({ id }) => id === picked.power.id) : undefined;
  const cells = moves.filter((move) => powerCodeOf(move) === (armed?.code ?? 0)).map(cellOf);
  const wanted = touch ? tapped : pointed;
  const cell = cells.find((legal) => legal === wanted);

  const hold = (card: Card | undefined) => {
    playSound(PICK_CARD);
    setDraft({ step, picked: card, tapped });
  };
  const cycle = (by: number) => () => {
    const choices = [undefined, ...playable];
    const power = choices.at((choices.indexOf(armed) + by) % choices.length);
    hold(power && { seat: state.turn, power });
  };
  useAction(NEXT_POWER, cycle(1), playable.length > 0);
  useAction(PREVIOUS_POWER, cycle(-1), playable.length > 0);
  useAction(ACTIONS.back, () => hold(undefined), picked !== undefined);

  return {
    picked,
    armed,
    playable,
    cells,
    cell,
    preview: cell === undefined ? undefined : preview(table, state, moveOf(cell, armed?.code)),
    awaitsTap: touch && cell !== undefined,
    point: setPointed,
    leave: () => setPointed(undefined),
    press(pressed) {
      if (touch && confirmTaps && pressed !== tapped && cells.includes(pressed)) {
        setDraft({ step, picked: armed && picked, tapped: pressed });
      } else {
        play(moveOf(pressed, armed?.code));
      }
    },
    pick(card) {
      const same = card.seat === picked?.seat && card.power.id === picked.power.id;
      hold(same ? undefined : card);
    },
  };
}
