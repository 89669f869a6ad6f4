import { memo, useEffect, useState } from 'react';
import { Prompt, useDevice } from '../../../ui/index.ts';
import { boxAt, overlap, TILE } from '../rules/geometry.ts';
import type { Level } from '../rules/level/level.ts';
import { isPresent } from '../rules/level/things.ts';
import type { State } from '../rules/state.ts';
import { CONTROLS } from './actions.ts';
import { Emblem } from './art/sketch.tsx';
import { ARROW } from './touch-pad.tsx';

const READING_RANGE = { width: 6 * TILE, height: 6 * TILE };
/** Words stay this long after she has run on, so that nobody has to stop for them. */
const LINGER_MS = 2200;
const BY_NAME = new Map(Object.entries(CONTROLS));
const ARROW_TURNS = new Map(Object.entries({ left: '-90deg', right: '90deg', down: '180deg' }));

/** What the storyteller says at this moment, if anything. */
export function narrationOf(state: State, level: Level): string {
  const { kyx, shimmer, turned, bossDead } = state;
  if (state.turning > 0 || state.finished) return '';
  if (kyx.health === 0) return 'But that is not how the story goes.';
  const range = boxAt({ x: kyx.x, y: kyx.y + 3.5 * TILE }, READING_RANGE);
  const [sign] = level
    .near(state.sector)
    .filter((one) => one.kind === 'sign' && isPresent(one, turned) && overlap(one, range))
    .sort((a, b) => Math.abs(a.x - kyx.x) - Math.abs(b.x - kyx.x));
  if (bossDead && !turned && level.hasPower)
    return 'The mountain woke. Above the ashes hung a book, and she leapt for it.';
  if (shimmer && state.deaths.length === 1 && kyx.x === state.checkpoint.x) {
    return 'Where she fell, a shimmer waited. Reaching it would restore her.';
  }
  const secret = level.things[state.secrets.at(-1) ?? -1];
  if (secret && overlap(secret, range))
    return 'A lost page! Her story grew longer, and her heart stronger.';
  return sign?.text ?? '';
}

/** Text in which `{jump}` and its kin become the player's own keys or buttons. */
export function WithPrompts({ text }: { readonly text: string }) {
  const isTouch = useDevice() === 'touch';
  return text.split(/\{(\w+)\}/).map((part, at) => {
    const action = at % 2 ? BY_NAME.get(part) : undefined;
    if (!action) return at % 2 ? `{${part}}` : part;
    // The pad's arrows have no words on them, so they are shown as they look.
    const turn = isTouch ? ARROW_TURNS.get(part) : undefined;
    return (
      <span key={at}>
        <b className={isTouch && !turn ? undefined : 'visually-hidden'}>{action.label}</b>
        {turn && (
          <span className="sb-arrow" style={{ rotate: turn }}>
            <Emblem of={ARROW} />
          </span>
        )}
        <Prompt action={action} />
      </span>
    );
  });
}

export const Narration = memo(function Narration({ text: said }: { readonly text: string }) {
  const [text, setText] = useState(said);
  if (said !== '' && said !== text) setText(said);
  useEffect(() => {
    if (said !== '') return undefined;
    const timer = setTimeout(() => setText(''), LINGER_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div className="sb-narration" role="status">
      {text && (
        <p key={text}>
          <WithPrompts text={text} />
        </p>
      )}
    </div>
  );
});
