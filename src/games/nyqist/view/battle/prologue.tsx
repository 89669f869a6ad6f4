import { useState } from 'react';
import { ACTIONS, Choice, Prompt, useAction, useArcade } from '../../../../ui/index.ts';
import { HEROES } from '../../rules/armoury.ts';
import type { Cast } from '../../rules/cast.ts';
import type { Options } from '../../rules/options.ts';
import { Portrait } from '../art/heroes.tsx';
import { MonsterFigure } from '../art/monster.tsx';
import { useCamp } from '../campaign.ts';
import type { Tale } from '../story.ts';
import { MODES } from '../wording.ts';
import { MenuItem } from './menu-item.tsx';

interface PrologueProps {
  readonly cast: Cast;
  readonly tale: Tale;
  readonly onDone: () => void;
}

/** What is said before a battle. */
export function Prologue({ cast, tale: { before }, onDone }: PrologueProps) {
  const [page, setPage] = useState(0);
  const [who, line] = before[page];
  const hero = HEROES.findIndex((id) => id === who);
  const [leader] = [...cast.enemies].sort((a, b) => b.level - a.level);
  const { name, sheet } = hero < 0 ? leader : cast.heroes[hero];
  const isLast = page === before.length - 1;
  useAction(ACTIONS.back, onDone);
  const { start, origin } = useArcade();
  const [, changeCamp] = useCamp();
  const restartIn = (mode: Options['mode']) => {
    if (mode === cast.options.mode || mode === 'table') return;
    changeCamp({ mode });
    start({ changes: { ...cast.options, mode }, origin });
  };
  return (
    <section className="ny-window ny-prologue" aria-label="Story">
      <div className="ny-speaker">
        {sheet ? (
          <MonsterFigure look={sheet.look} pose="idle" held={[]} />
        ) : (
          <Portrait hero={hero} />
        )}
      </div>
      <div aria-live="polite">
        <h2>{name}</h2>
        <p key={page}>{line}</p>
      </div>
      <footer>
        <Choice label="Time" value={cast.options.mode} choices={MODES} onChange={restartIn} />
        <button type="button" className="ny-aside" onClick={onDone}>
          Skip the story <Prompt action={ACTIONS.back} />
        </button>
        <MenuItem first onPress={isLast ? onDone : () => setPage(page + 1)}>
          {isLast ? 'Fight!' : 'Next'}
        </MenuItem>
      </footer>
    </section>
  );
}
