import type { z } from 'zod';
import { botSpecSchema, type BotSpec } from '../../ai/bot-spec.ts';
import { capitalise } from '../../ui/controls/choice.tsx';
import type { Player } from '../../ui/index.ts';

/** Who has a seat in a local match: a bot, or `null` for a person at this device. */
export const occupantSchema = botSpecSchema.nullable();

export type Occupant = z.infer<typeof occupantSchema>;

export function playersOf(seats: readonly Occupant[]): Player[] {
  const alone = seats.filter((bot) => bot === null).length === 1;
  const nameOf = ({ name }: BotSpec, seat: number) => {
    const hasNamesake = seats.filter((other) => other?.name === name).length > 1;
    return `${capitalise(name.slice(0, 60))} bot${hasNamesake ? ` ${seat + 1}` : ''}`;
  };
  return seats.map((bot, seat) =>
    bot
      ? { name: nameOf(bot, seat), bot: true, you: false }
      : { name: alone ? 'Player' : `Player ${seat + 1}`, bot: false, you: alone, here: true },
  );
}
