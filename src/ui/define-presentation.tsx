import type { Game } from '../engine/index.ts';
import { t } from './language/words.ts';
import type { Presentation } from './presentation.ts';

type Definition<Whole extends { View: unknown }> = Pick<Whole, 'View'> &
  Partial<Omit<Whole, 'game'>>;

/** Fills in what a small game leaves out: its seats' names, its rules page and its ending's words. */
export function definePresentation<Move, View, Options, Event>(
  definition: { readonly game: Game<unknown, Move, View, Options, Event> } & NoInfer<
    Definition<Presentation<Move, View, Options, Event>>
  >,
): Presentation<Move, View, Options, Event> {
  return {
    seatName: (seat) => t('Player {seat}', { seat: seat + 1 }),
    Rules: () => (
      <p>{t('The rules of {title} are not written down yet.', { title: definition.game.title })}</p>
    ),
    explain: () => undefined,
    ...definition,
  };
}
