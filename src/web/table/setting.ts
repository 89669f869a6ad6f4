import { createContext, use } from 'react';
import type { PartEntry } from '../../tabletop/shown/manifest.ts';
import type { Player } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import type { Dealer, Laid } from './laid.ts';
import type { Parts } from './parts.ts';
import type { Choosing } from './use-choosing.ts';

/** A zone by its key, or a seat's whole mat. */
export type Opened = { readonly zone: string } | { readonly seat: number };

/** What every part of the table is drawn from. */
export interface Setting {
  readonly parts: Parts;
  readonly dealer: Dealer;
  readonly laid: Laid;
  readonly choosing: Choosing;
  readonly players: readonly Player[];
  readonly isOver: boolean;
  /** Shows something large, in a dialog. */
  readonly open: (opened: Opened) => void;
}

export const SettingContext = createContext<Setting | undefined>(undefined);

export function useSetting(): Setting {
  const setting = use(SettingContext);
  if (!setting) throw new Error('A part of a table was drawn outside one.');
  return setting;
}

export const nameOf = ({ you, name }: Player) => (you ? t('You') : name);

/** "Market", or "Hand (Ann)". Each is the only one on the table. */
export function titleOf(
  { parts, players }: Pick<Setting, 'parts' | 'players'>,
  { name, seat }: PartEntry,
): string {
  if (seat === undefined) return parts.label(name);
  const owner = nameOf(players[seat]);
  const hasNamesake = players.filter((player) => nameOf(player) === owner).length > 1;
  return `${parts.label(name)} (${owner}${hasNamesake ? ` ${seat + 1}` : ''})`;
}
