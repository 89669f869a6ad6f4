import { useEffect, useState } from 'react';
import { fromMatchFile, InputError, type Game } from '../../engine/index.ts';
import type { Playtest } from '../../lab/playtests/playtest.ts';
import type { Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

/** Each match is replayed to be plotted, which takes a moment if it is long. */
const MOST_MATCHES = 50;

type Ending = { readonly view: unknown; readonly options: unknown } | 'unreadable';

function endingOf(game: Game, { match: file }: Playtest): Ending {
  if (!file) return 'unreadable';
  try {
    const match = fromMatchFile(game, file);
    return { view: match.view('spectator'), options: match.options };
  } catch (error) {
    if (error instanceof InputError) return 'unreadable';
    throw error;
  }
}

interface GamePlotProps {
  readonly presentation: Presentation;
  /** Newest first. */
  readonly entries: readonly Playtest[];
}

/** A game's own picture of its playtests, if it has one. */
export function GamePlot({ presentation: { game, PlaytestPlot }, entries }: GamePlotProps) {
  const [known, setKnown] = useState<ReadonlyMap<Playtest, Ending>>(new Map());
  const recorded = entries.filter(({ match }) => match);
  const plotted = PlaytestPlot ? recorded.slice(0, MOST_MATCHES) : [];
  const next = plotted.find((entry) => !known.has(entry));
  useEffect(() => {
    if (!next) return undefined;
    const timer = setTimeout(() => setKnown(new Map(known).set(next, endingOf(game, next))));
    return () => clearTimeout(timer);
  }, [game, known, next]);
  const matches = plotted
    .map((entry) => known.get(entry))
    .filter((ending) => typeof ending === 'object');
  if (!PlaytestPlot || matches.length === 0) return null;
  return (
    <section className="panel" aria-busy={next !== undefined}>
      <PlaytestPlot matches={matches} />
      {matches.length < recorded.length && (
        <p className="muted">
          {t('This shows {n} of {n2} recorded games, from the newest.', {
            n: matches.length,
            n2: recorded.length,
          })}
        </p>
      )}
    </section>
  );
}
