import { useState } from 'react';
import { Button, Editor, LanguageChoice, useArcade, type Draft } from '../../../ui/index.ts';
import { FINDINGS, TOOL_WORDS } from '../content/tool-words.ts';
import { audit } from '../rules/quests/audit.ts';
import { LIMITS, type Quest } from '../rules/quests/quest.ts';
import { useWording } from '../view/language.ts';
import { QuestForm } from './editor/quest-form.tsx';
import { QuestGraph } from './editor/quest-graph.tsx';
import { BUILT_IN, questAfter, questSets, revised } from './editor/quest-sets.ts';
import { QuestTrial } from './editor/quest-trial.tsx';
import './tools.css';

function QuestBench({ draft }: { readonly draft: Draft<Quest[]> }) {
  const { say } = useWording();
  const { query } = useArcade();
  const { value: quests, change: save } = draft;
  const [wanted, choose] = useState(
    Math.max(
      0,
      quests.findIndex(({ id }) => id === query.quest),
    ),
  );
  const chosen = Math.min(wanted, quests.length - 1);
  const quest = quests[chosen];
  const findings = audit(quests);
  const isBuiltIn = draft.example === BUILT_IN;
  const change = (changes: Partial<Quest>) => save(revised(quests, chosen, changes));
  const add = () => {
    save([...quests, questAfter(quest, quests)]);
    choose(quests.length);
  };

  return (
    <>
      <div className="sl-row">
        <Button icon="plus" disabled={quests.length >= LIMITS.quests} onPress={add}>
          {say(TOOL_WORDS.add)}
        </Button>
        <Button look="quiet" disabled={isBuiltIn} onPress={() => draft.open(BUILT_IN)}>
          {say(TOOL_WORDS.restore)}
        </Button>
        <LanguageChoice />
      </div>
      {isBuiltIn && <p role="status">{say(TOOL_WORDS.restored)}</p>}
      <QuestGraph {...{ quests, findings, chosen, choose }} />
      <div className="sl-columns">
        <section className="sl-sheet">
          <h2>{say(quest.title) || quest.id}</h2>
          <QuestForm key={chosen} {...{ quest, quests, change }} />
        </section>
        <section className="sl-sheet">
          <QuestTrial key={chosen} {...{ quest, draft, change }} />
          <Button
            icon="bin"
            disabled={quests.length === 1}
            onPress={() => save(quests.toSpliced(chosen, 1))}
          >
            {say(TOOL_WORDS.remove)}
          </Button>
          <h2>{say(TOOL_WORDS.findings)}</h2>
          {findings.length === 0 && <p>{say(TOOL_WORDS.sound)}</p>}
          {findings.map(({ index, kind, name }, place) => (
            <button key={place} type="button" className="sl-finding" onClick={() => choose(index)}>
              <b>{say(quests[index].title) || quests[index].id}</b> {say(FINDINGS[kind], { name })}
            </button>
          ))}
        </section>
      </div>
    </>
  );
}

const WORKSHOP_WORDS = {
  draft: 'Quest set',
  examples: 'Built in',
  new: 'New set',
  openFile: 'Import quests',
  saveFile: 'Export quests',
};

export default function EditorPage() {
  const { say } = useWording();
  const warn = (quests: readonly Quest[]) => {
    const { length: count } = audit(quests);
    return count > 0 ? say(TOOL_WORDS.faulty, { count }) : undefined;
  };
  return (
    <div className="sl-page">
      <Editor workshop={questSets} words={WORKSHOP_WORDS} warn={warn}>
        {(draft) => <QuestBench draft={draft} />}
      </Editor>
    </div>
  );
}
