import { Button, Unreadable, useArcade, useListing } from '../../../ui/index.ts';
import { WORDS } from '../content/words.ts';
import { isOpen, QUESTS } from '../rules/quests/campaign.ts';
import type { Quest } from '../rules/quests/quest.ts';
import { Portrait } from './art/machines.tsx';
import { LanguageChoice, useWording } from './language.tsx';
import { keysOf, requestFor, wins } from './progress.ts';

export default function QuestsPage() {
  const { say, language } = useWording();
  const { start } = useArcade();
  const [listing] = useListing(wins);
  if (!listing) return null;
  const done = keysOf(listing);
  const open = (quest?: Quest) => void requestFor(quest, done).then(start);
  const noteOn = (quest: Quest) => {
    if (done.includes(quest.id)) return `✓ ${say(WORDS.done)}`;
    const missing = QUESTS.filter(({ id }) => quest.after.includes(id) && !done.includes(id));
    return missing.length > 0
      ? say(WORDS.needs, { titles: missing.map(({ title }) => say(title)).join(', ') })
      : say(quest.story);
  };
  return (
    <div className="sl-page" lang={language}>
      <div className="sl-row">
        <h2>{say(WORDS.progress, { done: done.length, all: QUESTS.length })}</h2>
        <Button onPress={() => open()}>{say(WORDS.sandbox)}</Button>
        <LanguageChoice />
      </div>
      <Unreadable problems={listing.problems} />
      <ol className="sl-notes">
        {QUESTS.map((quest) => {
          const isDone = done.includes(quest.id);
          const canPlay = isOpen(quest, done);
          return (
            <li key={quest.id}>
              <button
                type="button"
                disabled={!canPlay}
                data-done={isDone}
                onClick={() => open(quest)}
              >
                <Portrait
                  id={quest.entity}
                  mood={isDone ? 'happy' : canPlay ? 'awake' : 'asleep'}
                  effort={{ light: Number(isDone) }}
                />
                <b>{say(quest.title)}</b>
                <small>{noteOn(quest)}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
