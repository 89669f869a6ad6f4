import { Button, LanguageChoice, Unreadable, useCampaign, type Stage } from '../../../ui/index.ts';
import { WORDS } from '../content/words.ts';
import { QUESTS } from '../rules/quests/campaign.ts';
import type { Quest } from '../rules/quests/quest.ts';
import { Portrait } from './art/machines.tsx';
import { campaign, SANDBOX } from './campaign.ts';
import { useWording } from './language.ts';

export default function QuestsPage() {
  const { say } = useWording();
  const journey = useCampaign(campaign);
  if (!journey) return null;
  const { stages, problems, play } = journey;
  const done = stages.filter(({ standing }) => standing === 'won');
  const noteOn = (quest: Quest, { standing, needs }: Stage) => {
    if (standing === 'won') return `✓ ${say(WORDS.done)}`;
    const missing = QUESTS.filter(({ id }) => needs.includes(id));
    return missing.length > 0
      ? say(WORDS.needs, { titles: missing.map(({ title }) => say(title)).join(', ') })
      : say(quest.story);
  };
  return (
    <div className="sl-page">
      <div className="sl-row">
        <h2>{say(WORDS.progress, { done: done.length, all: QUESTS.length })}</h2>
        <Button onPress={() => play(SANDBOX)}>{say(WORDS.sandbox)}</Button>
        <LanguageChoice />
      </div>
      <Unreadable problems={problems} />
      <ol className="sl-notes">
        {QUESTS.map((quest, index) => {
          const stage = stages[index];
          const isDone = stage.standing === 'won';
          const canPlay = stage.standing !== 'locked';
          return (
            <li key={quest.id}>
              <button
                type="button"
                disabled={!canPlay}
                data-done={isDone}
                onClick={() => play(quest.id)}
              >
                <Portrait
                  id={quest.entity}
                  mood={isDone ? 'happy' : canPlay ? 'awake' : 'asleep'}
                  effort={{ light: Number(isDone) }}
                />
                <b>{say(quest.title)}</b>
                <small>{noteOn(quest, stage)}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
