import type { Seat } from '../../engine/index.ts';
import { capitalise } from '../../ui/controls/choice.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { seatNameIn, type ScreenProps } from './screen-props.ts';

/** One button for each of the game's difficulties, which gives the seat to that bot. */
export function BotButtons({
  presentation,
  visit,
  news,
  seat,
}: ScreenProps & { readonly seat: Seat }) {
  const presets = news.known.terms.bots.filter((bot) => bot !== 'random');
  return (
    <div
      className="bot-buttons"
      role="group"
      aria-label={t('Give {seat} to a bot', { seat: seatNameIn({ presentation, news }, seat) })}
    >
      {presets.map((bot) => (
        <Button key={bot} onPress={() => void visit.send({ type: 'bot', seat, bot })}>
          {t(capitalise(bot))}
        </Button>
      ))}
    </div>
  );
}
