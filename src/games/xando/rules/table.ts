import { cardText } from './card-text.ts';
import type { Options, PowerDesign } from './options.ts';

export interface Power extends PowerDesign {
  readonly id: string;
  /** What a move that carries it holds; plain marks hold 0. */
  readonly code: number;
}

/** What is fixed for a whole match. */
export interface Table {
  readonly classic: boolean;
  readonly health: number;
  readonly boardDamage: number;
  /** Whether the first power that O plays spends no use. */
  readonly freePower: boolean;
  /** Every known power, at `code - 1`. */
  readonly powers: readonly Power[];
  /** By seat: its deck's powers. A power's place here is its slot. */
  readonly hands: readonly (readonly Power[])[];
}

export function layTable(options: Options): Table {
  const classic = options.mode === 'classic';
  const powers = Object.entries(options.powers).map(([id, design], index) => ({
    id,
    code: index + 1,
    ...design,
    text: cardText(design),
  }));
  const hands = options.decks.map((deck) => {
    const ids = classic ? [] : options.library[deck].powers;
    return ids.flatMap((id) => powers.filter((power) => power.id === id));
  });
  const boardDamage = classic ? 0 : options.boardDamage;
  const freePower = options.freePower && !classic;
  return { classic, health: options.health, boardDamage, freePower, powers, hands };
}
