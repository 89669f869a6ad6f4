import { seatColour } from '../../faces/themes.ts';
import type { TableEvent } from '../../tabletop/index.ts';
import { cssVariables } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { isRoundStart, isTally, phrasesOf } from './sentences.ts';
import { useSetting } from './setting.ts';

export const sentencesOf = (events: readonly TableEvent[]) =>
  events.flatMap((event) => (event.type === 'log' ? event.text : []));

export function Sentence({ text }: { readonly text: string }) {
  const { players, parts } = useSetting();
  return phrasesOf(text, players).map(({ text: words, seat }, at) =>
    seat === undefined ? (
      words
    ) : (
      <span
        key={at}
        className="table-who"
        style={cssVariables({ seat: seatColour(parts.faces.theme, seat) })}
      >
        {words}
      </span>
    ),
  );
}

/** The latest sentence is at the foot, where the list starts its scrolling. */
export function Log({ story }: { readonly story: readonly TableEvent[] }) {
  const sentences = sentencesOf(story);
  return (
    <div className="table-log" role="region" aria-label={t('Log')} tabIndex={0}>
      <ol>
        {sentences.length === 0 && <li data-kind="tally">{t('Nobody has moved yet.')}</li>}
        {sentences.map((text, at) => (
          <li
            key={at}
            data-kind={isTally(text) ? 'tally' : isRoundStart(text) ? 'round' : undefined}
          >
            <Sentence text={text} />
          </li>
        ))}
      </ol>
    </div>
  );
}
